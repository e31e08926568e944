//! Boards as a page to print.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use super::collection;
use crate::document::{Document, Line, Text};
use crate::facts::ShortList;
use crate::messages::{say, words};
use crate::record::{Board, IdList, LineKind};
use crate::render::page;

const NOTES_SHOWN: usize = 5;

#[derive(Serialize)]
pub struct Page {
    html: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

/// The lines with the `ids` that a user typed, or what to tell them.
pub fn chosen(document: &Document, ids: Option<&str>) -> Result<Vec<usize>, String> {
    let ids = ids.map(|ids| IdList::parse(ids).ok_or_else(|| say!("bad-id-list"))).transpose()?;
    collection::choose(document, ids.as_ref()).map_err(|missing| say!("no-such-board", missing))
}

pub fn page(
    text: &dyn Text,
    lines: Vec<usize>,
    solutions: bool,
    cancelled: &AtomicBool,
) -> Result<Page, String> {
    let (mut printed, mut damaged, mut unsolved) = (Vec::new(), Vec::new(), Vec::new());
    for index in lines.into_iter().take_while(|_| !cancelled.load(Ordering::Relaxed)) {
        let Line { record, claimed_id, .. } = Line::parse(&text.line(index));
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
        return Err(say!("nothing-to-print"));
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
