//! An id that several lines have.

use std::sync::Arc;

use valuable::Valuable;

use super::invalid_id::FREE_ID;
use crate::facts::ShortList;
use crate::record::Id;
use crate::rules::fixes::REPAIR;
use crate::rules::rule::{Check, Finding, Related, Rule, Severity, Subject};

pub static RULE: Rule = Rule {
    code: "duplicate-id",
    severity: Severity::Error,
    check: Check::Line(check),
    fixes: &[&FREE_ID, &REPAIR],
};

const TWINS_NAMED: usize = 3;

#[derive(Debug, Valuable)]
struct DuplicateId {
    id: Id,
    twins: usize,
    lines: ShortList<usize>,
}

#[derive(Debug, Valuable)]
struct SameId;

fn check(line: &Subject) -> Vec<Finding> {
    let Subject { document, record, .. } = line;
    let Some(id) = record.id.as_ref().filter(|id| document.holder_count(id) > 1) else {
        return Vec::new();
    };
    // Both sides of a conflict have the same boards.
    if document.continues_conflict(line.index) {
        return Vec::new();
    }
    let others = document.lines_with_id(id).filter(|&twin| twin != line.index).take(TWINS_NAMED);
    let related: Vec<Related> = others
        .filter_map(|twin| {
            let span = document.line(twin)?.record.id_span();
            Some(Related { line: twin, span, facts: Arc::new(SameId) })
        })
        .collect();
    let twins = document.holder_count(id) - 1;
    let lines = ShortList {
        named: related.iter().map(|it| it.line + 1).collect(),
        more: twins - related.len(),
    };
    let facts = DuplicateId { id: id.clone(), twins, lines };
    vec![Finding { related, ..RULE.at(line.index, record.id_span(), facts) }]
}
