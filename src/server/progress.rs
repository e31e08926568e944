//! A progress bar in the editor, with a button to cancel.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tokio::sync::watch;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::notification::Progress as Notification;
use tower_lsp::lsp_types::request::WorkDoneProgressCreate;
use tower_lsp::lsp_types::{
    ProgressParams, ProgressParamsValue, ProgressToken, WorkDoneProgress, WorkDoneProgressBegin,
    WorkDoneProgressCreateParams, WorkDoneProgressEnd, WorkDoneProgressReport,
};

use super::session::Session;

/// Work that is done sooner shows no bar.
pub const LONG_TIME: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    Cancel,
    /// The work must run to its end.
    None,
}

/// The bar ends when this is dropped.
pub struct Progress {
    token: ProgressToken,
    percentage: watch::Sender<u32>,
    cancelled: watch::Receiver<HashSet<ProgressToken>>,
}

impl Progress {
    /// Without a first `percentage`, the bar only shows that work goes on. `None` if the client has no
    /// bars. A task of its own talks to the client, so the work never waits for it.
    pub fn begin(
        session: &Session,
        title: String,
        button: Button,
        percentage: Option<u32>,
    ) -> Option<Progress> {
        let cancellable = (button == Button::Cancel).then_some(true);
        let begin = WorkDoneProgressBegin { title, cancellable, message: None, percentage };
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        if !session.state().abilities.shows_progress {
            return None;
        }
        let token =
            ProgressToken::String(format!("sudoku/{}", NEXT.fetch_add(1, Ordering::Relaxed)));
        let (sender, mut percentage) = watch::channel(0);
        let cancelled = session.cancelled_progress.subscribe();
        let progress = Progress { token: token.clone(), percentage: sender, cancelled };
        let client = session.client.clone();
        tokio::spawn(async move {
            let create = WorkDoneProgressCreateParams { token: token.clone() };
            if client.send_request::<WorkDoneProgressCreate>(create).await.is_err() {
                return;
            }
            let send = |value| {
                client.send_notification::<Notification>(ProgressParams {
                    token: token.clone(),
                    value: ProgressParamsValue::WorkDone(value),
                })
            };
            send(WorkDoneProgress::Begin(begin)).await;
            while percentage.changed().await.is_ok() {
                let report = WorkDoneProgressReport {
                    percentage: Some(*percentage.borrow()),
                    ..Default::default()
                };
                send(WorkDoneProgress::Report(report)).await;
            }
            send(WorkDoneProgress::End(WorkDoneProgressEnd::default())).await;
        });
        Some(progress)
    }

    pub fn report(&self, done: usize, left: usize) {
        let percentage = (done * 100 / (done + left).max(1)) as u32;
        self.percentage.send_if_modified(|shown| {
            std::mem::replace(shown, percentage.max(*shown)) < percentage
        });
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.borrow().contains(&self.token)
    }
}

/// Shows a bar if `work` takes long. Its button drops the work, which stops it.
pub async fn showing<T>(
    session: &Session,
    title: String,
    button: Button,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    let cancelled = async {
        tokio::time::sleep(LONG_TIME).await;
        if let Some(mut bar) = Progress::begin(session, title, button, None)
            && bar
                .cancelled
                .wait_for(|all| button == Button::Cancel && all.contains(&bar.token))
                .await
                .is_ok()
        {
            return;
        }
        std::future::pending().await
    };
    tokio::select! {
        biased;
        result = work => result,
        () = cancelled => Err(Error::request_cancelled()),
    }
}
