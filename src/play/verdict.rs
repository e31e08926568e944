//! The solver's verdict on a Pattern.

use valuable::Valuable;

use crate::record::Board;
use crate::sudoku::{FEWEST_GIVENS, Grid, Solutions, solve};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Valuable)]
pub enum Verdict<Solution: Valuable = Grid> {
    Unique(Solution),
    RowOrder,
    GivenConflict,
    NoSolution,
    Multiple,
    Undecided,
}

impl<A: Valuable> Verdict<A> {
    /// The same, with the solution in another form.
    pub fn map<B: Valuable>(self, convert: impl FnOnce(A) -> B) -> Verdict<B> {
        match self {
            Verdict::Unique(solution) => Verdict::Unique(convert(solution)),
            Verdict::RowOrder => Verdict::RowOrder,
            Verdict::GivenConflict => Verdict::GivenConflict,
            Verdict::NoSolution => Verdict::NoSolution,
            Verdict::Multiple => Verdict::Multiple,
            Verdict::Undecided => Verdict::Undecided,
        }
    }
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
