//! Running the solver over Patterns that have no verdict yet.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use tower_lsp::lsp_types::{MessageType, ProgressToken, Url};

use super::open_file::OpenFile;
use super::progress::Progress;
use super::session::{Session, in_background};
use crate::document::Document;
use crate::messages::say;
use crate::play::Verdict;

const BATCH: usize = 4096;
/// A batch ends by then, so that a board which was just typed soon gets its turn.
const BATCH_TIME: Duration = Duration::from_millis(25);
/// Work on more boards than this, or that has already taken this long, shows its progress.
const MANY: usize = 50_000;
const LONG_TIME: Duration = Duration::from_millis(200);
const PUBLISH_EVERY: Duration = Duration::from_millis(250);

pub async fn run(session: Arc<Session>) {
    for round in 0.. {
        session.wake_solver.notified().await;
        work_off(&session, ProgressToken::String(format!("sudoku/solving/{round}"))).await;
    }
}

async fn work_off(session: &Arc<Session>, token: ProgressToken) {
    let (started, mut published) = (Instant::now(), Instant::now());
    let (mut progress, total) = (None, waiting(session));
    while let Some(uri) = next_file(session) {
        if session.state().cancelled_progress.as_ref() == Some(&token) {
            return abandon(session).await;
        }
        let is_long = total > MANY || started.elapsed() > LONG_TIME;
        if progress.is_none() && is_long && session.state().abilities.shows_progress {
            progress = Some(Progress::begin(session, token.clone(), &say!("solving")));
        }
        let finished = judge_batch(session, &uri).await;
        if finished || published.elapsed() > PUBLISH_EVERY {
            published = Instant::now();
            session.republish(uri);
        }
        let left = waiting(session);
        progress.as_ref().inspect(|progress| progress.report(total.saturating_sub(left), left));
    }
}

fn waiting(session: &Session) -> usize {
    session.state().files.values().map(|file| file.analysis.unjudged_count()).sum()
}

async fn abandon(session: &Session) {
    let abandon = |(uri, file): (&Url, &mut OpenFile)| {
        (uri.clone(), file.analysis.update(Document::abandon_unjudged))
    };
    let (uris, counts): (Vec<Url>, Vec<usize>) =
        session.state().files.iter_mut().map(abandon).unzip();
    uris.into_iter().for_each(|uri| session.republish(uri));
    let message = say!("solving-stopped", left = counts.into_iter().sum::<usize>());
    session.client.show_message(MessageType::INFO, message).await;
}

/// The one nearest to done, so that a small file does not wait for a large one.
fn next_file(session: &Session) -> Option<Url> {
    let state = session.state();
    let waiting = state.files.iter().map(|(uri, file)| (file.analysis.unjudged_count(), uri));
    waiting.filter(|(count, _)| *count > 0).min().map(|(_, uri)| uri.clone())
}

/// Whether that was the file's last batch.
async fn judge_batch(session: &Session, uri: &Url) -> bool {
    let patterns = session
        .state()
        .files
        .get_mut(uri)
        .map(|file| file.analysis.update(|it| it.take_unjudged(BATCH)));
    let results = in_background(move |_| {
        let deadline = Instant::now() + BATCH_TIME;
        let patterns = patterns.unwrap_or_default();
        let judge =
            |givens| if Instant::now() < deadline { Some(Verdict::of(givens)) } else { None };
        let mut verdicts: Vec<_> = patterns.par_iter().rev().map(judge).collect();
        verdicts.reverse();
        (patterns, verdicts)
    });
    let (patterns, verdicts) = results.await.unwrap_or_default();
    let mut state = session.state();
    let Some(file) = state.files.get_mut(uri) else { return false };
    file.analysis.update(|document| {
        let mut postponed = Vec::new();
        for (givens, verdict) in patterns.into_iter().zip(verdicts) {
            match verdict {
                Some(verdict) => document.set_verdict(&givens, verdict),
                None => postponed.push(givens),
            }
        }
        document.postpone(postponed);
    });
    file.analysis.unjudged_count() == 0
}
