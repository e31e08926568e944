//! What kind of line this is, by its look alone.

use valuable::Valuable;

use super::chars::{has_type_letters, is_type_letter};
use super::{MAX_LINE_BYTES, chars, field_spans, fields};
use crate::sudoku::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// It has exactly three `|`, whatever lies between them.
    FourFields,
    TooLong,
    Blank,
    /// Shorter than a field, and with no digit.
    Words {
        is_piece_of_board: bool,
    },
    Marker(Marker),
    Misshapen(Shape),
}

/// What git and sync tools write around two versions of some lines, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marker {
    Ours,
    Base,
    Theirs,
    End,
}

impl Marker {
    pub fn of(line: &[u8]) -> Option<Marker> {
        let (signs, label) = line.split_at_checked(7)?;
        match (signs, label) {
            (b"=======", _) if label.trim_ascii().is_empty() => Some(Marker::Theirs),
            (b"<<<<<<<", [] | [b' ', ..]) => Some(Marker::Ours),
            (b"|||||||", [] | [b' ', ..]) => Some(Marker::Base),
            (b">>>>>>>", [] | [b' ', ..]) => Some(Marker::End),
            _ => None,
        }
    }
}

impl LineKind {
    pub fn of(line: &[u8]) -> LineKind {
        if line.len() > MAX_LINE_BYTES {
            LineKind::TooLong
        } else if chars::is_blank(line) {
            LineKind::Blank
        } else if let Some(marker) = Marker::of(line) {
            LineKind::Marker(marker)
        } else if chars::count(line) < 81 && !line.iter().any(u8::is_ascii_digit) {
            LineKind::Words { is_piece_of_board: is_piece_of_board(line) }
        } else if field_spans(line).is_some() && !is_grid_row(line) {
            LineKind::FourFields
        } else {
            LineKind::Misshapen(Shape::of(line))
        }
    }
}

/// Why a line does not have exactly three `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Valuable)]
pub enum Shape {
    OtherSeparator(chars::Character),
    BarAfterId,
    /// This many boards, with no line break between them.
    RunTogether(usize),
    /// A puzzle of 81 characters, as other programs write it.
    BarePuzzle,
    /// One row of a drawn or typed grid.
    GridRow,
    Title,
    /// Nothing tells the cause; the line has this many separators.
    Separators(usize),
}

impl Shape {
    fn of(line: &[u8]) -> Shape {
        let bars = memchr::memchr_iter(b'|', line).count();
        match fields::separator(line) {
            Some(b'|') if !is_grid_row(line) => Shape::BarAfterId,
            Some(separator) if has_type_letters(line) => {
                Shape::OtherSeparator(chars::name(separator.into()))
            }
            _ if bars >= 6 && bars.is_multiple_of(3) && has_type_letters(line) => {
                Shape::RunTogether(bars / 3)
            }
            _ if has_type_letters(line) => Shape::Separators(bars),
            _ if bare_puzzle(line).is_some() => Shape::BarePuzzle,
            _ if is_grid_row(line) => Shape::GridRow,
            _ if is_title(line) => Shape::Title,
            _ => Shape::Separators(bars),
        }
    }
}

fn is_puzzle_cell(byte: &u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.' | b'_' | b'x' | b'X' | b'*')
}

/// The puzzle on a line that is just 81 cells in row order.
pub fn bare_puzzle(line: &[u8]) -> Option<Grid> {
    let word = line.split(|byte| !is_puzzle_cell(byte)).find(|word| word.len() == 81)?;
    Some(Grid::from_fn(|cell| char::from(word[cell.index()]).to_digit(10).unwrap_or(0) as u8))
}

fn is_grid_row(line: &[u8]) -> bool {
    let cells = line.iter().filter(|byte| is_puzzle_cell(byte)).count();
    let commas = line.iter().filter(|byte| b",;\t".contains(byte)).count();
    // A long stretch of spaces means empty cells of a Pattern, not the gaps in a row.
    (cells == 9 && line.len() <= 40 || commas == 8 && cells <= 9)
        && line.iter().all(|byte| is_puzzle_cell(byte) || b" ,;\t|\"".contains(byte))
}

/// Words, with too few digits to be a puzzle.
fn is_title(line: &[u8]) -> bool {
    let letters = chars::of(line)
        .filter(|&character| character.is_alphabetic() && !is_type_letter(character));
    letters.count() >= 2 && line.iter().filter(|byte| byte.is_ascii_digit()).count() < 17
}

/// Whether the line could be a stretch of a board that was broken over several lines.
pub fn is_piece_of_board(line: &[u8]) -> bool {
    let belongs = |character: char| {
        is_type_letter(character) || matches!(character, '1'..='9' | '|' | ' ' | '\u{a0}')
    };
    // Dots and underscores alone are a rule between boards; beside a separator they are empty cells.
    let is_empty_cell = |character| matches!(character, '0' | '.' | '_') && line.contains(&b'|');
    has_type_letters(line)
        || !chars::is_blank(line) && chars::of(line).all(|it| belongs(it) || is_empty_cell(it))
}
