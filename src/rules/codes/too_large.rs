//! A line past the limit. `report::of_refusal` gives a whole file this code too.

use valuable::Valuable;

use crate::record::{LineKind, MAX_LINE_BYTES};
use crate::rules::fixes::REPAIR;
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};

pub static RULE: Rule = Rule {
    code: "too-large",
    severity: Severity::Error,
    check: Check::Damage(check),
    fixes: &[&REPAIR],
};

#[derive(Debug, Valuable)]
struct LineTooLong {
    kibibytes: usize,
}

fn check(line: &Subject) -> Vec<Finding> {
    if line.record.kind != LineKind::TooLong {
        return Vec::new();
    }
    vec![RULE.at(line.index, 0..1, LineTooLong { kibibytes: MAX_LINE_BYTES / 1024 })]
}
