//! Pattern, Type or State without one character for each cell.

use valuable::Valuable;

use crate::record::{Field, chars};
use crate::rules::fixes::REPAIRS;
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};

pub static RULE: Rule = Rule {
    code: "field-length",
    severity: Severity::Error,
    check: Check::Damage(check),
    fixes: REPAIRS,
};

#[derive(Debug, Valuable)]
struct FieldLength {
    field: Field,
    length: usize,
    is_short: bool,
    difference: usize,
}

fn check(line: &Subject) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (field, span) in line.record.damaged_fields().into_iter().flatten() {
        let length = chars::count(&line.record.damaged[span.clone()]);
        if length != 81 {
            // An empty field is shown by the separators around it.
            let span = if length == 0 { span.start.saturating_sub(1)..span.end + 1 } else { span };
            let (is_short, difference) = (length < 81, length.abs_diff(81));
            findings.push(RULE.at(
                line.index,
                span,
                FieldLength { field, length, is_short, difference },
            ));
        }
    }
    findings
}
