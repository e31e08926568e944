//! `sudoku/mend` and formatting: typed text lands in its cells, and damaged lines get their safe repairs.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{Position, Range, TextEdit};

use super::call::At;
use crate::document::{Edit, Point, Text};
use crate::ide::keys;
use crate::ide::keys::Keystroke;
use crate::messages::{say, words};
use crate::rules::fixes::tidy;
use crate::server::buffer::Buffer;
use crate::server::open_file::FileText;
use crate::server::snapshot::{Snapshot, Work};

/// More text than this in the edits of one request is taken as plain, unread.
const MOST_BYTES: usize = 4 << 20;

#[derive(Deserialize)]
pub struct Formatted {
    /// Without it, the whole file.
    range: Option<Range>,
}

#[derive(Deserialize)]
pub struct Typed {
    steps: Vec<Vec<TextChange>>,
    cursors: Vec<Position>,
}

#[derive(Deserialize)]
struct TextChange {
    start: Position,
    removed: String,
    inserted: String,
    from: Option<Position>,
}

#[derive(Serialize)]
pub struct Mended {
    version: i32,
    edits: Vec<TextEdit>,
    cursors: Vec<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

pub fn mend(file: &Snapshot, Typed { steps, cursors }: Typed) -> impl Work<Result<Mended>> + use<> {
    let FileText { buffer, version, .. } = file.text.clone();
    move |_| {
        if steps.iter().flatten().map(|it| it.removed.len() + it.inserted.len()).sum::<usize>()
            > MOST_BYTES
        {
            return Ok(Mended { version, edits: Vec::new(), cursors, message: None });
        }
        let mut before = buffer.clone();
        let steps = taken_back(&mut before, steps).ok_or_else(|| {
            tracing::warn!("dropped a mend: its steps do not lead to the text");
            Error { message: say!("steps-do-not-fit").into(), ..Error::content_modified() }
        })?;
        let cursors: Vec<Point> = cursors.into_iter().map(|at| buffer.point(at)).collect();
        let mend = keys::mend(&before, &steps, &cursors);
        // No edit may span a cursor, so none are joined.
        let edits: Vec<_> = mend.edits.iter().map(|edit| buffer.text_edit(edit)).collect();
        let mut after = buffer;
        for edit in edits.iter().rev() {
            after.apply(Some(edit.range), &edit.new_text);
        }
        let cursors = mend.cursors.into_iter().map(|point| after.position(point)).collect();
        Ok(Mended { version, edits, cursors, message: mend.remark.as_ref().map(words) })
    }
}

pub fn on_type(file: &Snapshot, At { position: at }: At) -> Option<Vec<TextEdit>> {
    let (cursor, mut before) = (file.buffer.point(at), file.buffer.clone());
    let typed = file.journal.keys_at(cursor, &file.buffer.line(cursor.line));
    for key in typed.iter().rev() {
        take_back(&mut before, key)?;
    }
    let steps: Vec<_> = typed.into_iter().map(|key| vec![key]).collect();
    let mend = keys::mend(&before, &steps, &[cursor]);
    if mend.edits.is_empty() { None } else { Some(file.buffer.text_edits(&mend.edits)) }
}

pub fn format(file: &Snapshot, Formatted { range }: Formatted) -> impl Work<Vec<TextEdit>> + use<> {
    let buffer = file.buffer.clone();
    let lines = range.map_or(0..buffer.line_count(), |range| buffer.lines_in(range));
    let damaged = if file.analysis.is_ours() { file.analysis.damaged(lines) } else { Vec::new() };
    move |cancelled| {
        let edits: Vec<_> = damaged
            .into_iter()
            .take_while(|_| !cancelled.load(Ordering::Relaxed))
            .filter_map(|index| tidy::edit(&buffer, index))
            .collect();
        buffer.text_edits(&edits)
    }
}

/// Leaves `buffer` as it was before the steps. `None` if they do not lead to its text.
fn taken_back(buffer: &mut Buffer, steps: Vec<Vec<TextChange>>) -> Option<Vec<Vec<Keystroke>>> {
    let mut keystrokes = VecDeque::new();
    for step in steps.into_iter().rev() {
        let mut changes = VecDeque::new();
        for change in step.into_iter().rev() {
            let [removed, inserted] = [change.removed, change.inserted]
                .map(|text| text.replace("\r\n", "\n").replace('\r', "\n"));
            let key =
                Keystroke { start: buffer.point(change.start), removed, inserted, origin: None };
            take_back(buffer, &key)?;
            let origin = change.from.and_then(|from| buffer.distance(change.start, from));
            let origin = origin.filter(|&origin| origin <= key.removed.chars().count());
            changes.push_front(Keystroke { origin, ..key });
        }
        keystrokes.push_front(changes.into());
    }
    Some(keystrokes.into())
}

fn take_back(buffer: &mut Buffer, key: &Keystroke) -> Option<()> {
    let (start, end) = (key.start, key.end_of(&key.inserted));
    let lines = (start.line..=end.line).map(|index| buffer.line(index)).collect::<Vec<_>>();
    if !lines.join(&b'\n').get(start.byte..)?.starts_with(key.inserted.as_bytes()) {
        return None;
    }
    let undo = buffer.text_edit(&Edit { start, end, text: key.removed.clone() });
    buffer.apply(Some(undo.range), &undo.new_text);
    Some(())
}
