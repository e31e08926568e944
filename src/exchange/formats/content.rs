//! What the reader of a format finds in its lines.

use crate::exchange::found::{Doubt, Origin};
use crate::record::{Board, Kind};
use crate::sudoku::{Cell, Grid};

pub enum Content {
    Board(Board, Origin),
    /// All the digits of the puzzle before it.
    State(Grid),
    /// Made on the puzzle before it. The digit 0 clears.
    Moves(Vec<(Cell, u8)>),
    Notes,
    Refused(Doubt),
}

/// From each cell's digit, row by row, and whether the player put it there.
pub fn board_of(cells: &[(u8, bool)], origin: Origin) -> Option<Content> {
    let content = |cell: Cell| match cells[cell.index()] {
        (digit, true) => (Kind::Entry, digit),
        (digit, false) => (Kind::Given, digit),
    };
    (cells.len() == 81).then(|| Content::Board(Board::from_fn(content), origin))
}
