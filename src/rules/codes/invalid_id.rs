//! An id that is missing, or is no number.

use valuable::Valuable;

use crate::document::Edit;
use crate::play::Refusal;
use crate::record::chars::Character;
use crate::record::{Id, LineKind, chars, field_spans};
use crate::rules::action::{Action, Change, Outcome, Target};
use crate::rules::fixes::{CONVERT, FIX_ALL, JOIN, RENORMALIZE, REPAIR};
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};

pub static RULE: Rule = Rule {
    code: "invalid-id",
    severity: Severity::Error,
    check: Check::Damage(check),
    fixes: &[&JOIN, &CONVERT, &RENORMALIZE, &FIX_ALL, &REPAIR, &FREE_ID],
};

pub static FREE_ID: Action =
    Action { id: "free-id", kind: "quickfix", rank: 5, run: give_free_id, choices: None };

#[derive(Debug, Valuable)]
enum InvalidId {
    Missing,
    NotADigit(Character),
}

#[derive(Debug, Valuable)]
struct GiveFreeId(Id);

fn check(line: &Subject) -> Vec<Finding> {
    let record = line.record;
    if record.kind != LineKind::FourFields || record.id.is_some() {
        return Vec::new();
    }
    vec![match chars::of(&record.damaged[record.id_span()]).find(|it| !it.is_ascii_digit()) {
        Some(found) => {
            RULE.at(line.index, record.id_span(), InvalidId::NotADigit(chars::name(found)))
        }
        // The separator stands in for the id.
        None => RULE.at(line.index, record.len - 1..record.len, InvalidId::Missing),
    }]
}

fn give_free_id(target: &Target) -> Outcome {
    let [.., span] = field_spans(&target.line()).ok_or(Refusal::NoId)?;
    let edit = Edit::within(target.index, span, target.free_id.to_string());
    Ok(Change { takes_free_id: true, ..Change::new(GiveFreeId(target.free_id.clone()), [edit]) })
}
