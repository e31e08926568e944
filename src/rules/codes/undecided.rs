//! A puzzle that the solver gave up on.

use valuable::Valuable;

use crate::play::Verdict;
use crate::record::Field;
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};

pub static RULE: Rule = Rule {
    code: "undecided",
    severity: Severity::Information,
    check: Check::Line(check),
    fixes: &[],
};

#[derive(Debug, Valuable)]
struct Undecided;

fn check(line: &Subject) -> Vec<Finding> {
    if line.verdict != Some(Verdict::Undecided) {
        return Vec::new();
    }
    vec![RULE.at(line.index, Field::Pattern.span(), Undecided)]
}
