//! An empty line, which the game counts as a board.

use valuable::Valuable;

use crate::record::LineKind;
use crate::rules::fixes::{CONVERT, DELETE_LINE, FIX_ALL, JOIN, RENORMALIZE, REPAIR};
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};

pub static RULE: Rule = Rule {
    code: "blank-line",
    severity: Severity::Error,
    check: Check::Damage(check),
    fixes: &[&JOIN, &CONVERT, &RENORMALIZE, &FIX_ALL, &REPAIR, &DELETE_LINE],
};

#[derive(Debug, Valuable)]
struct BlankLine;

fn check(line: &Subject) -> Vec<Finding> {
    if line.record.kind != LineKind::Blank {
        return Vec::new();
    }
    vec![RULE.at(line.index, 0..line.record.len, BlankLine)]
}
