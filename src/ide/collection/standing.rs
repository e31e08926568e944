//! How far a board has been played.

use valuable::Valuable;

use crate::record::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Valuable, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    New,
    Started,
    Solved,
}

impl Stage {
    pub const ALL: [Stage; 3] = [Stage::New, Stage::Started, Stage::Solved];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Standing {
    pub status: Stage,
    /// The percentage of the cells to fill that are filled, rounded down.
    pub progress: usize,
    pub filled: usize,
    pub givens: usize,
}

impl Standing {
    pub fn of(board: &Board) -> Standing {
        let (filled, givens) = (board.state().count(), board.givens().count());
        let status = match board.is_solved() {
            true => Stage::Solved,
            false if filled == givens => Stage::New,
            false => Stage::Started,
        };
        let progress = ((filled - givens) * 100).checked_div(81 - givens).unwrap_or(100);
        Standing { status, progress, filled, givens }
    }
}
