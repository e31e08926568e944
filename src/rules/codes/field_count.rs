//! A line without exactly three separators.

use crate::record::LineKind;
use crate::rules::fixes::{CONVERT, DELETE_LINE, FIX_ALL, JOIN, RENORMALIZE, REPAIR, SPLIT};
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};

pub static RULE: Rule = Rule {
    code: "field-count",
    severity: Severity::Error,
    check: Check::Damage(check),
    fixes: &[&JOIN, &CONVERT, &RENORMALIZE, &FIX_ALL, &REPAIR, &SPLIT, &DELETE_LINE],
};

fn check(line: &Subject) -> Vec<Finding> {
    let LineKind::Misshapen(shape) = line.record.kind else { return Vec::new() };
    vec![RULE.at(line.index, 0..line.record.len, shape)]
}
