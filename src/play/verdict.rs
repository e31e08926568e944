//! The solver's verdict on a Pattern.

use crate::record::Board;
use crate::sudoku::{Grid, Verdict, solve};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assessment {
    Unique(Grid),
    RowOrder,
    GivenConflict,
    NoSolution,
    Multiple,
    Undecided,
}

impl Assessment {
    pub fn of(givens: &Grid) -> Assessment {
        let by_rows = || *Board::new(*givens).read_by_rows().givens();
        // No puzzle with fewer givens has just one solution.
        let is_row_order =
            || givens.count() >= 17 && matches!(solve(&by_rows()), Verdict::Unique(_));
        match solve(givens) {
            Verdict::Unique(solution) => Assessment::Unique(solution),
            Verdict::Undecided => Assessment::Undecided,
            _ if is_row_order() => Assessment::RowOrder,
            Verdict::Multiple(_) => Assessment::Multiple,
            Verdict::NoSolution if givens.conflicts().is_empty() => Assessment::NoSolution,
            Verdict::NoSolution => Assessment::GivenConflict,
        }
    }

    pub fn summary(&self) -> &'static str {
        match self {
            Assessment::Unique(_) => "one solution",
            Assessment::RowOrder => "stored in row order",
            Assessment::GivenConflict => "no solution: the givens clash",
            Assessment::NoSolution => "no solution",
            Assessment::Multiple => "several solutions",
            Assessment::Undecided => "too hard to decide",
        }
    }
}
