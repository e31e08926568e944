//! A given that repeats in a row, column or box.

use crate::play::Verdict;
use crate::record::Field;
use crate::rules::cells::{self};
use crate::rules::fixes::TYPO;
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};

pub static RULE: Rule = Rule {
    code: "given-conflict",
    severity: Severity::Warning,
    check: Check::Line(check),
    fixes: &[&TYPO],
};

fn check(line: &Subject) -> Vec<Finding> {
    let (Some(Verdict::GivenConflict), Some(board)) = (line.verdict, &line.record.board) else {
        return Vec::new();
    };
    cells::findings(&RULE, line, Field::Pattern, board.givens().conflicts(), |clash| clash)
}
