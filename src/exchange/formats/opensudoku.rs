//! OpenSudoku's XML: a `game` element for each puzzle.
//!
//! Its cells are in `data`, or from version 3 of the file in `cells_data`. They are 81 digits, or a saved game.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::content::{Content, board_of};
use crate::exchange::collector::Collector;
use crate::exchange::found::{Doubt, Origin};
use crate::exchange::lines::Lines;
use crate::exchange::loose::Loose;
use crate::record::Board;
use crate::sudoku::Grid;

pub fn is_it(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<opensudoku")
}

pub fn read(text: &str, collector: &mut Collector) {
    let (mut reader, mut lines, mut other) =
        (Reader::from_str(text), Lines::of(text), Loose::default());
    // A slip in a title is no reason to lose the puzzles after it.
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    reader.config_mut().allow_dangling_amp = true;
    while !collector.is_full() {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        let Some(part) = text.get(start..reader.buffer_position() as usize) else { break };
        let line = lines.reach(part);
        match event {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.name().0 == "game" => {
                other.finish(collector);
                let game = game(&tag).unwrap_or(Content::Refused(Doubt::SavedGame));
                collector.enter(line..line + Lines::of(part).count(), game);
            }
            Ok(Event::Eof) => break,
            // A puzzle may also stand in a description, or in a `game` whose tag is damaged.
            Ok(event) => {
                collector.origin =
                    if let Event::Comment(_) = event { Origin::Comment } else { Origin::Loose };
                Lines::of(part)
                    .zip(line..)
                    .for_each(|(text, line)| other.read(line, text, collector));
            }
            Err(error) => {
                collector.refuse(line, Doubt::Broken { format: "XML", cause: error.to_string() });
                break;
            }
        }
    }
    other.finish(collector);
}

fn game(tag: &BytesStart) -> Option<Content> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let data = attributes.find(|it| matches!(it.key.0, "data" | "cells_data"))?.value;
    match data.trim() {
        data if data.contains('|') => saved_game(data),
        data if data.len() != 81 => Some(Content::Refused(Doubt::length(data.chars().count()))),
        data => Some(Content::Board(Board::new(Grid::parse(data)?), Origin::Declared)),
    }
}

/// After the version and a line break, a cell is `digit|notes|editable|`, and givens are not editable.
/// Version 4 adds a second kind of notes before the last field, and version 5 also a colour.
fn saved_game(data: &str) -> Option<Content> {
    let (size, cells) = match data.strip_prefix("version: ").map(|rest| rest.split_at_checked(1)) {
        Some(Some(("1" | "2" | "3", cells))) => (3, cells),
        Some(Some(("4", cells))) => (4, cells),
        Some(Some(("5", cells))) => (5, cells),
        Some(_) => return None,
        None => (3, data),
    };
    let cells = ["&#10;", "&#xA;", "&#xa;"].iter().fold(cells, |c, end| c.trim_start_matches(end));
    // Version 2 wrote a second bar after notes.
    let fields = cells.trim().split('|').filter(|field| !field.is_empty());
    let fields: Vec<&str> = fields.take(81 * size + 1).collect();
    let cell = |fields: &[&str]| match (fields[0].as_bytes(), *fields.get(size - 1)?) {
        (&[digit @ b'0'..=b'9'], editable @ ("0" | "1")) => Some((digit - b'0', editable == "1")),
        _ => None,
    };
    board_of(&fields.chunks(size).map(cell).collect::<Option<Vec<_>>>()?, Origin::Declared)
}
