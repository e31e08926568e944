//! Plain text: puzzles on a line each and grids, among titles and comments.

use super::found::Doubt;
use super::grids::Passage;
use super::row::{self, Content};
use super::{Found, Puzzle, Unreadable, one_line, solutions};
use crate::record::{MAX_LINE_BYTES, repair};

pub fn read(lines: &[&[u8]]) -> Found {
    let (mut found, mut passage) = (Found::default(), Passage::default());
    let (mut is_skipping, is_own) = (false, repair::games_lines(lines));
    for (index, bytes) in lines.iter().enumerate() {
        if bytes.len() > MAX_LINE_BYTES {
            passage.finish(&mut found);
            found.unreadable.push(Unreadable::new(index, Doubt::LongLine));
            continue;
        }
        let line = String::from_utf8_lossy(bytes);
        let section = section(&line);
        is_skipping = section.map_or(is_skipping, is_about_play);
        if is_own[index] {
            passage.finish(&mut found);
            found.own_lines.push(index);
        } else if is_skipping || section.is_some() {
            passage.finish(&mut found);
        } else if is_comment(&line) {
            passage.push(index, &line, Content::Text);
        } else if let Some(puzzles) = one_line::read(&line) {
            passage.finish(&mut found);
            let puzzle = |givens| Puzzle { lines: index..index + 1, givens };
            match puzzles {
                Ok(grids) => found.puzzles.extend(grids.into_iter().map(puzzle)),
                Err(reason) => found.unreadable.push(Unreadable::new(index, reason)),
            }
        } else {
            match row::read(&line) {
                Content::Text => passage.finish(&mut found),
                content => passage.push(index, &line, content),
            }
        }
    }
    passage.finish(&mut found);
    solutions::drop_from(&mut found);
    found
}

/// `#12` numbers a puzzle, if a break follows it.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"']);
    let is_numbered = |rest: &str| {
        let (number, after) = rest.split_once([' ', '\t', ',', ';', ':']).unwrap_or_default();
        number.parse::<u32>().is_ok() && after.len() >= 81
    };
    line.starts_with("//") || line.strip_prefix('#').is_some_and(|rest| !is_numbered(rest))
}

/// The name in a heading like SadMan Sudoku's `[Puzzle]`.
fn section(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    name.starts_with(|symbol: char| symbol.is_alphabetic() && !"xX".contains(symbol))
        .then_some(name)
}

fn is_about_play(section: &str) -> bool {
    ["State", "Solution", "PencilMarks", "Colours", "Colors"]
        .iter()
        .any(|name| name.eq_ignore_ascii_case(section))
}
