//! Conflict markers that git or a sync tool left in the file: one finding for each block.

use std::sync::Arc;

use valuable::Valuable;

use crate::document::Edit;
use crate::play::Refusal;
use crate::play::merge::{NoteAbout, Taken, There};
use crate::record::LineKind;
use crate::rules::action::{Action, Change, Outcome, Target};
use crate::rules::fixes::{REPAIR, conflict};
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};

pub static RULE: Rule = Rule {
    code: "merge-conflict",
    severity: Severity::Error,
    check: Check::Damage(check),
    fixes: &[&MERGE, &REPAIR],
};

pub static MERGE: Action =
    Action { id: "merge", kind: "quickfix", rank: 0, run: merge, choices: None };

#[derive(Debug, Valuable)]
struct MergeConflict;

#[derive(Debug, Valuable)]
struct MergeBlock;

#[derive(Debug, Valuable)]
struct MergedBlock {
    taken: Taken,
    notes: Vec<NoteAbout>,
}

fn check(line: &Subject) -> Vec<Finding> {
    if !matches!(line.record.kind, LineKind::Marker(_))
        || line.document.continues_conflict(line.index)
    {
        return Vec::new();
    }
    vec![RULE.at(line.index, 0..line.record.len, MergeConflict)]
}

fn merge(&Target { text, index, ids, .. }: &Target) -> Outcome {
    let block = conflict::merged(text, index, ids).ok_or(Refusal::FixDoesNotApply)?;
    let change = Change::new(MergeBlock, [Edit::replacing_lines(text, block.lines, &block.result)]);
    let notes = block.report.notes.iter().map(|note| note.about(&There::Unnamed)).collect();
    Ok(Change {
        message: Some(Arc::new(MergedBlock { taken: block.report.taken, notes })),
        ..change
    })
}
