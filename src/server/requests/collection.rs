//! `sudoku/list`, `sudoku/print` and `sudoku/arrange`.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::TextEdit;

use super::call::refusal;
use crate::disk;
use crate::document::{Document, Text};
use crate::ide::collection::arrange::{Arranged, Arrangement};
use crate::ide::collection::list::{self, BoardList, ListRequest};
use crate::ide::collection::print::{self, Layout};
use crate::ide::collection::{Query, Study, with_safe_repairs};
use crate::messages::say;
use crate::server::buffer::Buffer;
use crate::server::snapshot::{Snapshot, Work};

const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ListParams {
    /// The milliseconds that may go into ratings which are not known yet.
    wait: Option<u64>,
    #[serde(flatten)]
    request: ListRequest,
}

#[derive(Serialize)]
pub struct VersionedList {
    version: i32,
    #[serde(flatten)]
    list: BoardList,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PrintParams {
    #[serde(flatten)]
    query: Query,
    #[serde(flatten)]
    layout: Layout,
    #[serde(default)]
    save: bool,
}

#[derive(Serialize)]
pub struct Page {
    html: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<PathBuf>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ArrangeParams {
    #[serde(flatten)]
    query: Query,
    change: Arrangement,
}

#[derive(Serialize)]
pub struct ArrangeResult {
    version: i32,
    edits: Vec<TextEdit>,
    message: String,
}

fn lines_of(buffer: &Buffer) -> Vec<Cow<'_, [u8]>> {
    (0..buffer.line_count()).map(|line| buffer.line(line)).collect()
}

fn goes_on(cancelled: &AtomicBool) -> impl Fn(usize) -> bool {
    |_| !cancelled.load(Ordering::Relaxed)
}

pub fn list(file: &Snapshot, params: ListParams) -> impl Work<VersionedList> + use<> {
    let (text, rater) = (file.text.clone(), file.rater.clone());
    move |cancelled| {
        let document = &Document::new(&text.buffer);
        let deadline =
            Instant::now() + Duration::from_millis(params.wait.unwrap_or(0)).min(LONGEST_WAIT);
        let has_time = &|_| Instant::now() < deadline && !cancelled.load(Ordering::Relaxed);
        let list =
            list::list(&Study { document, ratings: &rater.ratings, has_time }, &params.request);
        VersionedList { version: text.version, list }
    }
}

pub fn print(file: &Snapshot, params: PrintParams) -> impl Work<Result<Page>> + use<> {
    let (buffer, rater) = (file.buffer.clone(), file.rater.clone());
    move |cancelled| {
        let (mut text, document) = (lines_of(&buffer), Document::new(&buffer));
        let document = &with_safe_repairs(&mut text, &document).unwrap_or(document);
        let study = Study { document, ratings: &rater.ratings, has_time: &goes_on(cancelled) };
        let (_, lines) = params.query.find(&study).map_err(refusal)?;
        let page = print::page(&study, &text, &lines, params.layout);
        let message = page.remarks().map_err(refusal)?;
        let path = params.save.then(|| disk::save_for_browser(&page.html)).transpose();
        let path =
            path.map_err(|error| refusal(say!("page-not-saved", cause = disk::cause(&error))))?;
        Ok(Page { html: page.html, message, path })
    }
}

pub fn arrange(file: &Snapshot, params: ArrangeParams) -> impl Work<Result<ArrangeResult>> + use<> {
    let (text, rater, desk) = (file.text.clone(), file.rater.clone(), file.desk.clone());
    move |cancelled| {
        let document = &Document::new(&text.buffer);
        let study = Study { document, ratings: &rater.ratings, has_time: &goes_on(cancelled) };
        let (selection, selected) = params.query.find(&study).map_err(refusal)?;
        params.change.objection(&selection).map_or(Ok(()), |why| Err(refusal(why)))?;
        let Arranged { lines, changed, summary } =
            params.change.apply(&study, &lines_of(&text.buffer), &selected);
        if params.change == Arrangement::Reset && !changed.is_empty() {
            desk.lock().await_reset(changed, document);
        }
        let edits = text.buffer.edits_to(&Vec::from_iter(lines.iter().map(|line| &**line)));
        Ok(ArrangeResult { version: text.version, edits, message: summary })
    }
}
