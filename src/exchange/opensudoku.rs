//! OpenSudoku's XML: a `game` element for each puzzle.
//!
//! Its cells are in `data`, or from version 3 of the file in `cells_data`. They are 81 digits, or a saved game.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::found::Doubt;
use super::labels::Role;
use super::ledger::Ledger;
use super::lines::LineCounter;
use super::slots::{self, Cells, Slot};
use super::text::Text;
use crate::sudoku::Grid;

pub fn is_it(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<opensudoku")
}

pub fn read(text: &str, ledger: &mut Ledger) {
    let (mut reader, mut lines) = (Reader::from_str(text), LineCounter::new(text, 0));
    // A slip in a title is no reason to lose the puzzles after it.
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut other = Text::default();
    while !ledger.is_full() {
        let start = reader.buffer_position() as usize;
        let (line, event) = (lines.line_at(start), reader.read_event());
        let end = reader.buffer_position() as usize;
        match event {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.name().0 == "game" => {
                other.finish(ledger);
                ledger.start_record(Role::Declared, false);
                match game(&tag) {
                    Ok((givens, state)) => {
                        ledger.add_played(line..lines.line_at(end - 1) + 1, givens, &state);
                    }
                    Err(reason) => ledger.refuse(line, reason),
                }
            }
            Ok(Event::Eof) => break,
            // A puzzle may also stand in a description, or in a `game` whose tag is damaged.
            Ok(event) => {
                if matches!(event, Event::Comment(_)) {
                    ledger.start_record(Role::Comment, true);
                }
                for (index, part) in text.get(start..end).unwrap_or_default().lines().enumerate() {
                    other.read(line + index, part, ledger);
                }
            }
            Err(error) => {
                ledger.refuse(line, Doubt::BrokenXml(error.to_string()));
                break;
            }
        }
    }
    other.finish(ledger);
}

/// Its givens, and all its digits.
fn game(tag: &BytesStart) -> Result<(Grid, Grid), Doubt> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let data = attributes.find(|it| matches!(it.key.0, "data" | "cells_data"));
    let data = data.ok_or(Doubt::NoData)?.value;
    if data.contains('|') {
        return saved_game(data.trim()).ok_or(Doubt::UnknownLayout);
    }
    let cells = data.trim().chars().count();
    if cells != 81 {
        return Err(Doubt::PuzzleLength { cells, may_have_lost_zeros: false });
    }
    match slots::cells(&Vec::from_iter(data.trim().chars().map(Slot::of_symbol))) {
        Ok(Cells::Digits(grid) | Cells::Marks(grid)) => Ok((grid, grid)),
        Err((_, reason)) => Err(reason),
    }
}

/// After the version and a line break, a cell is `digit|notes|editable|`, and givens are not editable.
/// Version 4 adds a second kind of notes before the last field, and version 5 also a colour.
fn saved_game(data: &str) -> Option<(Grid, Grid)> {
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
    if fields.len() != 81 * size {
        return None;
    }
    let cell = |fields: &[&str]| match (fields[0].as_bytes(), fields[size - 1]) {
        (&[digit @ b'0'..=b'9'], "0") => Some((digit - b'0', digit - b'0')),
        (&[digit @ b'0'..=b'9'], "1") => Some((0, digit - b'0')),
        _ => None,
    };
    let cells: Vec<(u8, u8)> = fields.chunks(size).map(cell).collect::<Option<_>>()?;
    Some((Grid::from_fn(|at| cells[at.index()].0), Grid::from_fn(|at| cells[at.index()].1)))
}
