//! What the solver finds out about a board.

use crate::sudoku::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    Unique(Grid),
    /// Holds one of the solutions.
    Multiple(Grid),
    /// The step budget ran out.
    Undecided,
}
