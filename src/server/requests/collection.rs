//! `sudoku/list` and `sudoku/print`.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::TextDocumentIdentifier;

use super::refusal;
use crate::ide::list::{self, BoardList};
use crate::ide::print::{self, Page};
use crate::server::snapshot::{Snapshot, Work};

const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ListParams {
    pub text_document: TextDocumentIdentifier,
    /// The milliseconds that may go into ratings which are not known yet.
    wait: Option<u64>,
    query: Option<String>,
    limit: Option<usize>,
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
    pub text_document: TextDocumentIdentifier,
    ids: Option<String>,
    #[serde(default)]
    solutions: bool,
}

pub fn list(file: &Snapshot, params: &ListParams) -> impl Work<VersionedList> + use<> {
    let (text, rater) = (file.text.clone(), file.rater.clone());
    let deadline =
        Instant::now() + Duration::from_millis(params.wait.unwrap_or(0)).min(LONGEST_WAIT);
    let (query, limit) =
        (params.query.clone().unwrap_or_default(), params.limit.unwrap_or(usize::MAX));
    move |cancelled| {
        let has_time = || Instant::now() < deadline && !cancelled.load(Ordering::Relaxed);
        let list = list::list(&text.buffer, &query, limit, &rater.ratings, has_time);
        VersionedList { version: text.version, list }
    }
}

pub fn print(file: &Snapshot, params: &PrintParams) -> impl Work<Result<Page>> + use<> {
    let lines = print::chosen(file.analysis, params.ids.as_deref());
    let (buffer, solutions) = (file.buffer.clone(), params.solutions);
    move |cancelled| {
        lines.and_then(|it| print::page(&buffer, it, solutions, cancelled)).map_err(refusal)
    }
}
