//! What the solver finds out about a board, and the bound on its work.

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

/// The steps that a stage has left.
#[derive(Debug, PartialEq, Eq)]
pub struct Budget(pub u32);

pub struct OutOfSteps;

impl Budget {
    #[inline(always)]
    pub fn spend(&mut self) -> Result<(), OutOfSteps> {
        self.0 = self.0.checked_sub(1).ok_or(OutOfSteps)?;
        Ok(())
    }
}
