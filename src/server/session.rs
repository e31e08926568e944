//! The server's state: the open files and what is known of the client. Snapshots are taken, and work
//! is scheduled, here alone.

use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::Value;
use tokio::sync::Notify;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{self as lsp, Url};

use super::abilities::Abilities;
use super::open_file::OpenFile;
use super::rater::Rater;
use super::settings::Settings;
use super::snapshot::{Snapshot, Work};
use crate::render::svg::Theme;

pub struct Session {
    pub client: Client,
    state: Mutex<State>,
    rater: Arc<Rater>,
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
            rater: Arc::default(),
            wake_publisher: Notify::new(),
            wake_solver: Notify::new(),
        }
    }

    /// A handler that panicked has had its error reply; the others go on.
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` for a file that is not open, or is not read.
    pub fn answer<T>(&self, uri: &Url, handler: impl FnOnce(&Snapshot) -> T) -> Option<T> {
        let mut state = self.state();
        state.files.get_mut(uri)?.judge_few();
        let file = state.files.get(uri).filter(|file| file.refusal.is_none())?;
        let (State { abilities, settings, theme, .. }, rater) = (&*state, &self.rater);
        let OpenFile { text, analysis, saved, journal, .. } = file;
        let (buffer, theme) = (&text.buffer, *theme);
        Some(handler(&Snapshot {
            text,
            buffer,
            analysis,
            saved,
            journal,
            abilities,
            settings,
            theme,
            rater,
        }))
    }

    /// The same for a handler that leaves work to be done on another thread.
    pub async fn answer_later<T: Send + 'static, W: Work<T>>(
        &self,
        uri: &Url,
        handler: impl FnOnce(&Snapshot) -> W,
    ) -> Result<Option<T>> {
        match self.answer(uri, handler) {
            Some(work) => in_background(work).await.map(Some),
            None => Ok(None),
        }
    }

    /// Changes an open file, and sees to its diagnostics.
    pub fn update(&self, uri: Url, change: impl FnOnce(&mut OpenFile)) {
        if self.state().files.get_mut(&uri).map(change).is_none() {
            return tracing::warn!(%uri, "dropped a change: the file is not open");
        }
        self.republish(uri);
    }

    pub fn republish(&self, uri: Url) {
        self.state().stale.insert(uri);
        self.wake_publisher.notify_one();
    }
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
