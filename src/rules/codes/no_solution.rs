//! Givens that do not clash, yet have no solution.

use valuable::Valuable;

use crate::play::Verdict;
use crate::record::Field;
use crate::rules::fixes::TYPO;
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};

pub static RULE: Rule = Rule {
    code: "no-solution",
    severity: Severity::Warning,
    check: Check::Line(check),
    fixes: &[&TYPO],
};

#[derive(Debug, Valuable)]
struct NoSolution;

fn check(line: &Subject) -> Vec<Finding> {
    if line.verdict != Some(Verdict::NoSolution) {
        return Vec::new();
    }
    vec![RULE.at(line.index, Field::Pattern.span(), NoSolution)]
}
