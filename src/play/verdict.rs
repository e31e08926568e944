//! The solver's verdict on a Pattern.

use valuable::Valuable;

use crate::record::Board;
use crate::sudoku::{FEWEST_GIVENS, Grid, Solutions, solve};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Valuable)]
pub enum Verdict {
    Unique(Grid),
    RowOrder,
    GivenConflict,
    NoSolution,
    Multiple,
    Undecided,
}

impl Verdict {
    pub fn of(givens: &Grid) -> Verdict {
        let by_rows = || *Board::new(*givens).read_by_rows().givens();
        let is_row_order =
            || givens.count() >= FEWEST_GIVENS && matches!(solve(&by_rows()), Solutions::Unique(_));
        match solve(givens) {
            Solutions::Unique(solution) => Verdict::Unique(solution),
            Solutions::Undecided => Verdict::Undecided,
            _ if is_row_order() => Verdict::RowOrder,
            Solutions::Multiple(_) => Verdict::Multiple,
            Solutions::None if givens.conflicts().is_empty() => Verdict::NoSolution,
            Solutions::None => Verdict::GivenConflict,
        }
    }
}
