//! The server's state: the open files and what is known of the client. Snapshots are taken, and work
//! is scheduled, here alone.
//!
//! Each file has its own lock, which is granted in the order of asking. So the messages about one file
//! keep their order, and long work on it holds up no other.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures::FutureExt;
use serde_json::Value;
use tokio::sync::{Notify, OwnedMutexGuard, watch};
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{Command, ProgressToken, Url};

use super::abilities::Abilities;
use super::desk::SharedDesk;
use super::history::Followers;
use super::open_file::OpenFile;
use super::rater::Rater;
use super::settings::Settings;
use super::snapshot::{Snapshot, Work};
use crate::disk::FormerMarks;
use crate::render::svg::Theme;

pub type SharedFile = Arc<tokio::sync::Mutex<OpenFile>>;

pub struct Session {
    pub client: Client,
    pub followers: Followers,
    state: Mutex<State>,
    pub rater: Arc<Rater>,
    pub wake_publisher: Notify,
    /// The progress bars whose button the user has pressed.
    pub cancelled_progress: watch::Sender<HashSet<ProgressToken>>,
}

#[derive(Default)]
pub struct State {
    pub abilities: Arc<Abilities>,
    /// From `--language`, or else from `initialize`.
    pub locale: Option<String>,
    /// `vscode` or `neovim` with our plugin, whose commands a message may name.
    pub door: &'static str,
    pub initial_settings: Value,
    pub settings: Arc<Settings>,
    pub settings_changes: u64,
    pub theme: Option<Theme>,
    pub files: HashMap<Url, SharedFile>,
    pub desks: HashMap<Url, SharedDesk>,
    pub former_marks: Arc<FormerMarks>,
    /// The files, open or just closed, whose diagnostics the client lacks.
    pub stale: BTreeSet<Url>,
    /// The ticket of the action that was resolved last, and the command that follows its edit.
    pub resolved: Option<(Value, Option<Command>)>,
}

impl Session {
    pub fn new(client: Client, followers: Followers) -> Session {
        Session {
            client,
            followers,
            state: Mutex::default(),
            rater: Arc::default(),
            wake_publisher: Notify::new(),
            cancelled_progress: watch::Sender::default(),
        }
    }

    /// A handler that panicked has had its error reply; the others go on.
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn file(&self, uri: &Url) -> Option<SharedFile> {
        self.state().files.get(uri).cloned()
    }

    pub fn open_uris(&self) -> Vec<Url> {
        self.state().files.keys().cloned().collect()
    }

    /// `None` for a file that is not open, or is not read.
    pub async fn with_snapshot<T>(
        &self,
        uri: &Url,
        handler: impl FnOnce(&Snapshot) -> T,
    ) -> Option<T> {
        let mut file = lock_in_order(self.file(uri)?).await;
        if file.refusal.is_some() {
            return None;
        }
        file.judge_few();
        let (abilities, settings, theme) = {
            let state = self.state();
            (state.abilities.clone(), state.settings.clone(), state.theme)
        };
        let OpenFile { text, analysis, saved, journal, .. } = &*file;
        Some(handler(&Snapshot {
            text,
            buffer: &text.buffer,
            analysis,
            saved,
            journal,
            abilities: &abilities,
            settings: &settings,
            theme,
            rater: &self.rater,
            desk: &file.desk,
        }))
    }

    /// Changes an open file, and sees to its diagnostics. A change that `is_long` goes to another thread.
    pub fn update(
        self: &Arc<Session>,
        uri: Url,
        is_long: impl FnOnce(&OpenFile) -> bool + Send + 'static,
        change: impl FnOnce(&mut OpenFile) + Send + 'static,
    ) {
        let Some(file) = self.file(&uri) else {
            return tracing::warn!(%uri, "dropped a change: the file is not open");
        };
        let session = self.clone();
        let mut task = Box::pin(async move {
            let mut file = lock_in_order(file).await;
            if is_long(&file) {
                let _ = tokio::task::spawn_blocking(move || change(&mut file)).await;
            } else {
                change(&mut file);
                drop(file);
            }
            session.republish(uri);
        });
        // The first poll takes its place in the queue, and is all that a keystroke needs.
        if (&mut task).now_or_never().is_none() {
            tokio::spawn(task);
        }
    }

    pub fn republish(&self, uri: Url) {
        self.state().stale.insert(uri);
        self.wake_publisher.notify_one();
    }
}

/// Joins the file's queue on the first poll. Left to itself, tokio may put that off to be fair to other tasks.
pub async fn lock_in_order(file: SharedFile) -> OwnedMutexGuard<OpenFile> {
    tokio::task::unconstrained(file.lock_owned()).await
}

/// Runs `work` off the thread that serves messages.
pub async fn in_background<T: Send + 'static>(work: impl Work<T>) -> Result<T> {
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
