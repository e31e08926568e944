//! An entry that clashes with nothing, but is not in the solution.

use valuable::Valuable;

use crate::play::{Verdict, differing};
use crate::record::Field;
use crate::rules::cells::{self, Clash, Digit};
use crate::rules::rule::{Check, Few, Finding, Rule, Severity, Subject};
use crate::sudoku::Cell;

pub static RULE: Rule = Rule {
    code: "wrong-entry",
    severity: Severity::Information,
    check: Check::Line(check),
    fixes: &[],
};

#[derive(Debug, Valuable)]
struct WrongEntry {
    place: Digit,
    others: Option<Few<Cell>>,
}

fn check(line: &Subject) -> Vec<Finding> {
    let (Some(Verdict::Unique(solution)), Some(board)) = (&line.verdict, &line.record.board) else {
        return Vec::new();
    };
    if board.is_fresh() {
        return Vec::new();
    }
    let wrong = differing(board, solution) - board.state().conflicts();
    cells::findings(&RULE, line, Field::State, wrong, |Clash { place, others, .. }| WrongEntry {
        place,
        others,
    })
}
