//! The repairs that have one reading and lose no digit.

use super::draft::Draft;
use super::{align, cells};
use crate::record::{Board, ID_START, MAX_LINE_BYTES, fields};
use crate::sudoku::{Solutions, solve};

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
    let [pattern, types, state, id] = fields::split(line)?;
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
