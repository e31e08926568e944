//! More findings than an editor is sent.

use valuable::Valuable;

use crate::rules::rule::{Check, Finding, Rule, Severity};

pub static RULE: Rule = Rule {
    code: "too-many-problems",
    severity: Severity::Information,
    check: Check::Report,
    fixes: &[],
};

#[derive(Debug, Valuable)]
struct TooManyProblems {
    total: usize,
    shown: usize,
}

pub fn check(total: usize, shown: usize) -> Option<Finding> {
    if total > shown { Some(RULE.at(0, 0..0, TooManyProblems { total, shown })) } else { None }
}
