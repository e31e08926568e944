//! An entry that clashes with nothing, but is not in the solution.

use valuable::Valuable;

use crate::facts::ShortList;
use crate::play::{Verdict, wrong_entries};
use crate::record::Field;
use crate::rules::cells::{self, Clash, Digit};
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};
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
    others: Option<ShortList<Cell>>,
}

fn check(line: &Subject) -> Vec<Finding> {
    let (Some(Verdict::Unique(solution)), Some(board)) = (&line.verdict, &line.record.board) else {
        return Vec::new();
    };
    let wrong = wrong_entries(board, solution);
    if wrong.is_empty() {
        return Vec::new();
    }
    let wrong = wrong - board.state().conflicts();
    cells::findings(&RULE, line, Field::State, wrong, |Clash { place, others, .. }| WrongEntry {
        place,
        others,
    })
}
