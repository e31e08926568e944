//! `sudoku/print`: boards as a page to print.

use std::sync::atomic::Ordering;

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::TextDocumentIdentifier;

use super::refusal;
use crate::document::{Line, Text};
use crate::facts::ShortList;
use crate::ide::collection;
use crate::messages::{say, words};
use crate::record::{Board, IdList, LineKind};
use crate::render::page;
use crate::server::snapshot::{Snapshot, Work};

const NOTES_SHOWN: usize = 5;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PrintParams {
    pub text_document: TextDocumentIdentifier,
    ids: Option<String>,
    #[serde(default)]
    solutions: bool,
}

#[derive(Serialize)]
pub struct Page {
    html: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

pub fn print(file: &Snapshot, params: &PrintParams) -> impl Work<Result<Page>> + use<> {
    let (chosen, buffer, solutions) = (chosen(file, params), file.buffer.clone(), params.solutions);
    move |cancelled| {
        let (mut printed, mut damaged, mut unsolved) = (Vec::new(), Vec::new(), Vec::new());
        for index in chosen?.into_iter().take_while(|_| !cancelled.load(Ordering::Relaxed)) {
            let Line { record, claimed_id, .. } = Line::parse(&buffer.line(index));
            let Some(board) = record.board else {
                damaged.extend(Some(index + 1).filter(|_| record.kind != LineKind::Blank));
                continue;
            };
            let id = claimed_id.map_or("?".into(), |id| id.brief());
            let board = collection::printed(id, Board::new(*board.givens()));
            if solutions && board.solution.is_none() {
                unsolved.push(board.id.clone());
            }
            printed.push(board);
        }
        if printed.is_empty() {
            return Err(refusal(say!("nothing-to-print")));
        }
        let mut notes = Vec::new();
        if !damaged.is_empty() {
            let (count, lines) = (damaged.len(), ShortList::of(NOTES_SHOWN, damaged));
            notes.push(say!("not-printed", count, lines));
        }
        if !unsolved.is_empty() {
            let (count, ids) = (unsolved.len(), ShortList::of(NOTES_SHOWN, unsolved));
            notes.push(say!("printed-unsolved", count, ids));
        }
        let message = if notes.is_empty() { None } else { Some(notes.join(" ")) };
        Ok(Page { html: page::draw(&printed, solutions, words), message })
    }
}

fn chosen(file: &Snapshot, params: &PrintParams) -> Result<Vec<usize>> {
    let parse = |ids: &str| IdList::parse(ids).ok_or_else(|| refusal(say!("bad-id-list")));
    let ids = params.ids.as_deref().map(parse).transpose()?;
    collection::choose(file.analysis, ids.as_ref())
        .map_err(|missing| refusal(say!("no-such-board", missing)))
}
