//! The file's history, and the merge with another copy.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::app::App;
use super::open_file::Answer;
use super::open_file::{Done, OpenFile};
use crate::disk::{Listed, Plan, PlanError};
use crate::history::{Content, Number, Origin, Rewritten};
use crate::ide::comparison::Comparison;
use crate::messages::{say, words};
use crate::play::merge::{Purpose, There};
use crate::record::IdList;

const MOST_NOTES: usize = 100;

#[derive(Serialize)]
pub struct Change {
    number: Number,
    time: String,
    author: String,
    summary: String,
}

#[derive(Deserialize)]
pub struct Version {
    number: Number,
    /// Only this board of it.
    id: Option<String>,
}

pub fn list(app: &App) -> Answer<Vec<Change>> {
    let listed = app
        .file
        .tracked
        .list(None)
        .map_err(|cause| say!("sentence", text = say!("cannot-read-history", cause)))?;
    let change = |it: &Listed| {
        let (row, author) =
            (it.row(), if it.is_by_command() { say!("by-command") } else { it.author() });
        Change {
            number: row.number,
            time: row.time,
            author,
            summary: say!("sentence", text = row.summary),
        }
    };
    Ok(listed.iter().map(change).collect())
}

fn planned(plan: Result<Plan, PlanError>) -> Answer<(Vec<u8>, Origin)> {
    plan.map(|plan| (plan.bytes, plan.origin)).map_err(|text| say!("sentence", text))
}

pub fn version(App { file, .. }: &App, Version { number, .. }: Version) -> Answer<Comparison> {
    let (then, _) = planned(file.tracked.plan_restore(None, number, None))?;
    Ok(Comparison::between(file.bytes().unwrap_or_default(), &then))
}

pub fn undo(app: &mut App, Version { number, .. }: Version) -> Answer<Done> {
    let done =
        app.file.change(|file| planned(file.tracked.plan_undo(file.bytes(), Some(number))))?;
    Ok(Done { message: say!("change-undone", summary = done.message), ..done })
}

pub fn restore(app: &mut App, Version { number, id }: Version) -> Answer<Done> {
    let ids = id.map(|id| IdList::parse(&id).ok_or_else(|| say!("bad-id-list"))).transpose()?;
    app.file.change(|file| planned(file.tracked.plan_restore(file.bytes(), number, ids.as_ref())))
}

fn merged(file: &OpenFile, copy: &[u8]) -> Answer<Rewritten> {
    file.require_sound()?;
    let (ours, theirs) = (
        Content::or_empty(file.bytes().unwrap_or_default()),
        Content::open(copy).map_err(|it| words(&it))?,
    );
    Ok(file.tracked.merge_copy([&ours, &theirs], Purpose::Combine, &AtomicBool::new(false)).0)
}

/// What a merge would do, and whether that is anything.
pub fn offer_copy(app: &mut App, name: &str, copy: Vec<u8>) -> Answer<(Comparison, bool)> {
    let Rewritten { bytes, report } = merged(&app.file, &copy)?;
    let (mut comparison, there) = (
        Comparison::between(app.file.bytes().unwrap_or_default(), &bytes),
        There::File(name.into()),
    );
    comparison.remarks.push(words(&report.taken.preview()));
    comparison.remarks.extend(
        report
            .notes
            .iter()
            .take(MOST_NOTES)
            .map(|note| say!("sentence", text = note.about(&there))),
    );
    app.tab().copy = copy;
    Ok((comparison, !report.taken.is_nothing))
}

pub fn merge(app: &mut App) -> Answer<Done> {
    let copy = app.tab().copy.clone();
    app.file.change(|file| Ok((merged(file, &copy)?.bytes, Origin::default())))
}
