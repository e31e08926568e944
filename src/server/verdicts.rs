//! Running the solver over a file's Patterns that have no verdict yet.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use tower_lsp::lsp_types::{MessageType, Url};

use super::progress::{Button, LONG_TIME, Progress};
use super::session::{Session, SharedFile, in_background, lock_in_order};
use crate::document::Document;
use crate::messages::say;
use crate::play::Verdict;
use crate::sudoku::Grid;

const BATCH: usize = 16_384;
/// A batch ends by then, so that a board which was just typed soon gets its turn.
const BATCH_TIME: Duration = Duration::from_millis(25);
/// Work on more boards than this shows its progress at once.
const MANY: usize = 50_000;
const PUBLISH_EVERY: Duration = Duration::from_millis(250);

/// Ends when none is left, when the user cancels, or when the file is closed.
pub async fn judge(session: Arc<Session>, uri: Url, shared: SharedFile) {
    let (started, mut published) = (Instant::now(), Instant::now());
    let (mut progress, mut done, mut judged) = (None::<Progress>, 0, Vec::new());
    while session.file(&uri).is_some_and(|open| Arc::ptr_eq(&open, &shared)) {
        let mut file = lock_in_order(shared.clone()).await;
        done += file.analysis.update(|document| record(document, judged));
        let left = file.analysis.unjudged_count();
        if left == 0 || progress.as_ref().is_some_and(Progress::is_cancelled) {
            file.is_being_judged = false;
            if left > 0 {
                file.analysis.update(Document::abandon_unjudged);
            }
            drop(file);
            session.republish(uri);
            if left > 0 {
                let message = say!("solving-stopped", left);
                session.client.show_message(MessageType::INFO, message).await;
            }
            return;
        }
        let patterns = file.analysis.update(|document| document.take_unjudged(BATCH));
        drop(file);
        if progress.is_none() && (left > MANY || started.elapsed() > LONG_TIME) {
            progress = Progress::begin(&session, say!("solving"), Button::Cancel, Some(0));
        }
        progress.as_ref().inspect(|progress| progress.report(done, left));
        if published.elapsed() > PUBLISH_EVERY {
            published = Instant::now();
            session.republish(uri.clone());
        }
        judged = in_background(move |_| solve_some(patterns)).await.unwrap_or_default();
    }
}

/// From the end, where the latest Patterns are.
fn solve_some(patterns: Vec<Grid>) -> Vec<(Grid, Option<Verdict>)> {
    let deadline = Instant::now() + BATCH_TIME;
    let judge = |givens: Grid| (givens, (Instant::now() < deadline).then(|| Verdict::of(&givens)));
    patterns.into_par_iter().rev().map(judge).collect()
}

/// Says how many were judged; the others wait again.
fn record(document: &mut Document, judged: Vec<(Grid, Option<Verdict>)>) -> usize {
    let (count, mut postponed) = (judged.len(), Vec::new());
    for (givens, verdict) in judged.into_iter().rev() {
        match verdict {
            Some(verdict) => document.set_verdict(&givens, verdict),
            None => postponed.push(givens),
        }
    }
    let done = count - postponed.len();
    document.postpone(postponed);
    done
}
