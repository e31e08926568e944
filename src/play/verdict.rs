//! The solver's verdict on a Pattern.

use crate::record::Board;
use crate::sudoku::{Grid, Solutions, solve};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        // No puzzle with fewer givens has just one solution.
        let is_row_order =
            || givens.count() >= 17 && matches!(solve(&by_rows()), Solutions::Unique(_));
        match solve(givens) {
            Solutions::Unique(solution) => Verdict::Unique(solution),
            Solutions::Undecided => Verdict::Undecided,
            _ if is_row_order() => Verdict::RowOrder,
            Solutions::Multiple(_) => Verdict::Multiple,
            Solutions::None if givens.conflicts().is_empty() => Verdict::NoSolution,
            Solutions::None => Verdict::GivenConflict,
        }
    }

    pub fn summary(&self) -> &'static str {
        match self {
            Verdict::Unique(_) => "one solution",
            Verdict::RowOrder => "stored in row order",
            Verdict::GivenConflict => "no solution: the givens clash",
            Verdict::NoSolution => "no solution",
            Verdict::Multiple => "several solutions",
            Verdict::Undecided => "too hard to decide",
        }
    }
}
