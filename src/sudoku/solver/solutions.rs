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

impl Solutions {
    /// A solution, whether or not it is the only one.
    pub fn any(self) -> Option<Grid> {
        match self {
            Solutions::Unique(solution) | Solutions::Multiple(solution) => Some(solution),
            Solutions::None | Solutions::Undecided => None,
        }
    }
}
