//! A file that the editor has open, kept in step with its edits.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use ropey::Rope;
use tower_lsp::lsp_types::{self as lsp, TextDocumentContentChangeEvent, Url};

use super::abilities::Abilities;
use super::buffer::{Buffer, PositionEncoding};
use super::desk::SharedDesk;
use super::diagnostics::WordedLines;
use super::saved::Saved;
use crate::document::{Document, Edit, Point, Text};
use crate::ide::keys::{Journal, Keystroke};
use crate::play::{Refusal, Verdict};
use crate::rules::Analysis;

/// So few boards are solved before the diagnostics go out, which spares the client a second round.
const FEW: usize = 64;
const FEW_TIME: Duration = Duration::from_millis(5);
/// So few are solved even if a busy machine has used up that time.
const VERY_FEW: usize = 4;

pub struct OpenFile {
    pub text: FileText,
    /// Empty while there is a refusal.
    pub analysis: Analysis,
    pub refusal: Option<Refusal>,
    pub saved: Saved,
    pub last_edited: Range<usize>,
    pub worded: WordedLines,
    pub journal: Journal,
    /// A task is at work on the verdicts that it lacks.
    pub is_being_judged: bool,
    pub desk: SharedDesk,
}

/// A file's text at one moment.
#[derive(Clone)]
pub struct FileText {
    pub uri: Url,
    pub buffer: Buffer,
    pub version: i32,
    /// Unlike the version, it never repeats, even when the file is opened again.
    pub revision: u64,
}

fn next_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl OpenFile {
    /// It is empty until `load`.
    pub fn new(uri: Url, version: i32, encoding: PositionEncoding, desk: SharedDesk) -> OpenFile {
        let (saved, buffer) = (Saved::at(&uri), Buffer::new(Rope::new(), encoding));
        OpenFile {
            text: FileText { uri, buffer, version, revision: next_revision() },
            analysis: Analysis::new(Document::default()),
            refusal: None,
            saved,
            last_edited: 0..0,
            worded: WordedLines::default(),
            journal: Journal::default(),
            is_being_judged: false,
            desk,
        }
    }

    pub fn load(&mut self, text: Rope) {
        let buffer = &mut self.text.buffer;
        *buffer = Buffer::new(text, buffer.encoding);
        self.refusal = buffer.admit().err();
        std::thread::scope(|scope| {
            scope.spawn(|| self.saved.read());
            if self.refusal.is_none() {
                self.analysis = Analysis::new(Document::new(buffer));
            }
        });
    }

    /// Judges what a keystroke or a small file brings, and leaves anything more to the background.
    pub fn judge_few(&mut self) {
        let deadline = Instant::now() + FEW_TIME;
        let most = || if Instant::now() < deadline { FEW } else { VERY_FEW };
        while (1..=most()).contains(&self.analysis.unjudged_count()) {
            self.analysis.update(|document| {
                for givens in document.take_unjudged(1) {
                    document.set_verdict(&givens, Verdict::of(&givens));
                }
            });
        }
    }

    pub fn change(&mut self, version: i32, changes: Vec<TextDocumentContentChangeEvent>) {
        let buffer = &mut self.text.buffer;
        for change in changes {
            let ends =
                change.range.map(|range| (buffer.point(range.start), buffer.point(range.end)));
            let stays_in_line = |(start, end): &(Point, Point)| {
                start.line == end.line && start <= end && !change.text.contains(['\r', '\n'])
            };
            match ends.filter(stays_in_line) {
                Some((start, end)) => {
                    let old = buffer.line(start.line);
                    let removed = String::from_utf8_lossy(&old[start.byte..end.byte]).into_owned();
                    let inserted = change.text.clone();
                    self.journal.note(&old, Keystroke { start, removed, inserted, origin: None });
                }
                None => self.journal = Journal::default(),
            }
            let splice = buffer.apply(change.range, &change.text);
            self.last_edited = splice.old.start..splice.old.start + splice.count;
            let was_refused = std::mem::replace(&mut self.refusal, buffer.admit().err()).is_some();
            if self.refusal.is_some() {
                self.analysis = Analysis::new(Document::default());
            } else if was_refused {
                self.analysis = Analysis::new(Document::new(buffer));
            } else {
                self.analysis.update(|document| document.splice(splice.old, splice.count, buffer));
            }
        }
        (self.text.version, self.text.revision) = (version, next_revision());
        self.desk.lock().follow(&self.analysis);
        // Not every client reports changes on disk, but one that reloads the file sends an edit.
        self.saved.read_if_changed();
    }
}

/// Whether the changes may be more than typing: many, or large, or over many lines.
pub fn are_large(changes: &[TextDocumentContentChangeEvent]) -> bool {
    const MOST_LINES: usize = 256;
    let lines = |change: &TextDocumentContentChangeEvent| {
        let removed =
            change.range.map_or(MOST_LINES, |it| it.end.line.abs_diff(it.start.line) as usize);
        1 + removed + change.text.len() / 16
    };
    changes.iter().map(lines).sum::<usize>() > MOST_LINES
}

impl FileText {
    pub fn workspace_edit(&self, edits: &[Edit], abilities: &Abilities) -> lsp::WorkspaceEdit {
        let edits = self.buffer.text_edits(edits).into_iter();
        if !abilities.versioned_edits {
            return lsp::WorkspaceEdit::new(HashMap::from([(self.uri.clone(), edits.collect())]));
        }
        let text_document =
            lsp::OptionalVersionedTextDocumentIdentifier::new(self.uri.clone(), self.version);
        let edit =
            lsp::TextDocumentEdit { text_document, edits: edits.map(lsp::OneOf::Left).collect() };
        lsp::WorkspaceEdit {
            document_changes: Some(lsp::DocumentChanges::Edits(vec![edit])),
            ..Default::default()
        }
    }
}
