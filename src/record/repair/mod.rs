//! Mending a damaged line.
//!
//! The format says everything twice, so a field is only ever rebuilt from what the others say. It is
//! never padded or cut to length, which would move digits into other cells.

mod align;
mod cells;
mod draft;
mod lines;
mod one_digit;
mod readings;
mod split;

pub use lines::{join, split_boards};
pub use readings::{Reading, legible, readings};
pub(super) use split::separator;

use super::{Board, ID_START, Id, MAX_LINE_BYTES, chars};
use crate::sudoku::{Solutions, solve};
use draft::Draft;

/// A sound board, and the id as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mended<'a> {
    pub board: Board,
    pub id: &'a [u8],
}

impl Mended<'_> {
    pub fn line(&self) -> Vec<u8> {
        [self.board.fields().as_bytes(), self.id].concat()
    }
}

/// The line after the repairs that have one reading and lose no digit, if they leave its board
/// fields free of errors. A sound line comes back as it is.
pub fn safe(line: &[u8]) -> Option<Mended<'_>> {
    if line.len() > MAX_LINE_BYTES {
        return None;
    }
    if let Some(board) =
        Board::read(line).filter(|_| line[ID_START..].iter().all(u8::is_ascii_digit))
    {
        return Some(Mended { board, id: &line[ID_START..] });
    }
    let [pattern, types, state, id] = split::fields(line)?;
    let board = Draft::spellings(pattern, types, state).find_map(|draft| {
        cells::safely(&align::safely(&draft)?)
            .filter(|board| has_evidence_for_its_cells(&draft, board))
    })?;
    (ID_START + id.len() <= MAX_LINE_BYTES).then_some(Mended { board, id })
}

/// When only Type says where the digits go, a stray in it may have pushed its letters along. Givens
/// in the wrong cells hardly ever have exactly one solution.
fn has_evidence_for_its_cells(draft: &Draft, board: &Board) -> bool {
    let has_witness = draft.pattern.len() == 81 || draft.state.len() == 81;
    has_witness
        || !draft.types.contains(&None)
        || matches!(solve(board.givens()), Solutions::Unique(_))
}

/// The id that a damaged line would have once mended, so that it is not given to another board.
pub fn likely_id(line: &[u8]) -> Option<Id> {
    if line.len() > MAX_LINE_BYTES {
        return None;
    }
    if let Some(boards) = split_boards(line) {
        return boards.iter().filter_map(|board| likely_id(board)).max();
    }
    if let Some([.., id]) = split::fields(line) {
        return Id::parse(
            id.split(|byte| !byte.is_ascii_digit()).find(|digits| !digits.is_empty())?,
        );
    }
    // The last piece of a broken board; anything longer is more likely a field than an id.
    let tail = chars::trim(&line[memchr::memrchr(b'|', line)? + 1..]);
    Id::parse(tail).filter(|_| tail.len() <= 9)
}
