//! The server's state: the open files and what is known of the client.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::Value;
use tokio::sync::Notify;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{self as lsp, TextDocumentContentChangeEvent, TextDocumentItem, Url};

use super::buffer::{Buffer, Encoding};
use super::capabilities::Abilities;
use super::disk::Saved;
use super::grader::Grader;
use super::settings::Settings;
use crate::document::container::{Refusal, lines_of};
use crate::document::{Document, Edit, Point, Text};
use crate::ide::typing::Unmended;
use crate::render::svg::Theme;

pub struct Session {
    pub client: Client,
    state: Mutex<State>,
    pub grader: Arc<Grader>,
    pub wake_publisher: Notify,
    pub wake_solver: Notify,
}

#[derive(Default)]
pub struct State {
    pub abilities: Arc<Abilities>,
    pub initial_settings: Value,
    pub settings: Settings,
    pub settings_changes: u64,
    pub cancelled_progress: Option<lsp::ProgressToken>,
    pub theme: Option<Theme>,
    pub files: HashMap<Url, OpenFile>,
    /// The files, open or just closed, whose diagnostics the client lacks.
    pub stale: BTreeSet<Url>,
}

impl Session {
    pub fn new(client: Client) -> Session {
        Session {
            client,
            state: Mutex::default(),
            grader: Arc::default(),
            wake_publisher: Notify::new(),
            wake_solver: Notify::new(),
        }
    }

    /// A handler that panicked has had its error reply; the others go on.
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` for a file that is not open, or is not read.
    pub fn read<T>(&self, uri: &Url, read: impl FnOnce(&OpenFile, &State) -> T) -> Option<T> {
        let state = self.state();
        state.files.get(uri).filter(|file| file.refusal.is_none()).map(|file| read(file, &state))
    }

    pub fn read_at<T>(
        &self,
        at: &lsp::TextDocumentPositionParams,
        read: impl FnOnce(&OpenFile, Point) -> Option<T>,
    ) -> Option<T> {
        self.read(&at.text_document.uri, |file, _| {
            read(file, file.snapshot.buffer.point(at.position))
        })?
    }

    pub fn republish(&self, uri: Url) {
        self.state().stale.insert(uri);
        self.wake_publisher.notify_one();
    }
}

pub struct OpenFile {
    pub snapshot: Snapshot,
    /// Empty while there is a refusal.
    pub document: Document,
    pub refusal: Option<Refusal>,
    pub saved: Saved,
    pub last_edited: Range<usize>,
    pub unmended: Unmended,
}

/// A file's text at one moment.
#[derive(Clone)]
pub struct Snapshot {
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
    pub fn new(item: TextDocumentItem, encoding: Encoding) -> OpenFile {
        let TextDocumentItem { uri, version, text, .. } = item;
        let (parsed, (buffer, saved)) = std::thread::scope(|scope| {
            let stored = scope.spawn(|| (Buffer::new(&text, encoding), Saved::of(&uri)));
            // Lines come several times faster from the plain text than from the rope.
            let parsed = lines_of(&text).map(|lines| Document::new(&lines));
            (parsed, stored.join().unwrap_or_else(|panic| resume_unwind(panic)))
        });
        let (refusal, document) = (parsed.as_ref().err().copied(), parsed.unwrap_or_default());
        let snapshot = Snapshot { uri, buffer, version, revision: next_revision() };
        OpenFile {
            snapshot,
            document,
            refusal,
            saved,
            last_edited: 0..0,
            unmended: Unmended::default(),
        }
    }

    pub fn change(&mut self, version: i32, changes: Vec<TextDocumentContentChangeEvent>) {
        let buffer = &mut self.snapshot.buffer;
        for change in changes {
            let ends =
                change.range.map(|range| (buffer.point(range.start), buffer.point(range.end)));
            let stays_in_line = |(start, end): &(Point, Point)| {
                start.line == end.line && start <= end && !change.text.contains(['\r', '\n'])
            };
            match ends.filter(stays_in_line) {
                Some((start, end)) => {
                    let (old, text) = (buffer.line(start.line), change.text.as_bytes());
                    self.unmended.note(start.line, &old, start.byte..end.byte, text);
                }
                None => self.unmended = Unmended::default(),
            }
            let splice = buffer.apply(change.range, &change.text);
            self.last_edited = splice.old.start..splice.old.start + splice.count;
            match (std::mem::replace(&mut self.refusal, buffer.refusal()), self.refusal) {
                (None, None) => self.document.splice(splice.old, splice.count, buffer),
                (Some(_), None) => self.document.splice(0..0, buffer.line_count(), buffer),
                (_, Some(_)) => self.document = Document::default(),
            }
        }
        (self.snapshot.version, self.snapshot.revision) = (version, next_revision());
        // Not every client reports changes on disk, but one that reloads the file sends an edit.
        self.saved.read_if_changed();
    }
}

impl Snapshot {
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

/// Runs `work` off the thread that serves messages. Its flag is set once nobody awaits the result.
pub async fn in_background<T: Send + 'static>(
    work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
) -> Result<T> {
    struct CancelOnDrop(Arc<AtomicBool>);

    impl Drop for CancelOnDrop {
        fn drop(&mut self) {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    let cancelled = Arc::new(AtomicBool::new(false));
    let _guard = CancelOnDrop(cancelled.clone());
    tokio::task::spawn_blocking(move || work(&cancelled)).await.map_err(|_| Error::internal_error())
}
