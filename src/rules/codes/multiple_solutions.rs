//! Givens with more than one solution.

use valuable::Valuable;

use crate::play::Verdict;
use crate::record::Field;
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};
use crate::sudoku::FEWEST_GIVENS;

pub static RULE: Rule = Rule {
    code: "multiple-solutions",
    severity: Severity::Warning,
    check: Check::Line(check),
    fixes: &[],
};

#[derive(Debug, Valuable)]
struct MultipleSolutions {
    givens: usize,
    are_too_few: bool,
}

fn check(line: &Subject) -> Vec<Finding> {
    let (Some(Verdict::Multiple), Some(board)) = (line.verdict, &line.record.board) else {
        return Vec::new();
    };
    let givens = board.givens().count();
    let facts = MultipleSolutions { givens, are_too_few: givens < FEWEST_GIVENS };
    vec![RULE.at(line.number(), Field::Pattern.span(), facts)]
}
