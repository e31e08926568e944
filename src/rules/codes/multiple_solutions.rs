//! Givens with more than one solution.

use valuable::Valuable;

use crate::facts::shown_as;
use crate::play::{Verdict, typos};
use crate::record::Field;
use crate::rules::fixes::TYPO;
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};
use crate::sudoku::{CellSet, FEWEST_GIVENS, Grid, some_open_cells};

pub static RULE: Rule = Rule {
    code: "multiple-solutions",
    severity: Severity::Warning,
    check: Check::Line(check),
    fixes: &[&TYPO],
};

const CELLS_NAMED: usize = 12;

/// The solutions are compared only for a finding that is shown.
#[derive(Debug)]
struct Givens(Grid);

#[derive(Valuable)]
enum MultipleSolutions {
    TooFewGivens(usize),
    Differ { missing: CellSet, cells: CellSet, are_all: bool },
}

shown_as!(Givens, |Givens(givens): &Givens| {
    if givens.count() < FEWEST_GIVENS {
        return MultipleSolutions::TooFewGivens(givens.count());
    }
    let (open, are_all) = some_open_cells(givens, CELLS_NAMED);
    let missing = typos::gaps_in_symmetry(givens);
    MultipleSolutions::Differ { missing, cells: open.iter().take(CELLS_NAMED).collect(), are_all }
});

fn check(line: &Subject) -> Vec<Finding> {
    let (Some(Verdict::Multiple), Some(board)) = (line.verdict, &line.record.board) else {
        return Vec::new();
    };
    vec![RULE.at(line.index, Field::Pattern.span(), Givens(*board.givens()))]
}
