//! The one place that sends diagnostics. It reads each file as it is now, so nothing stale goes out.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use serde::Serialize;
use serde_json::value::RawValue;
use tower_lsp::lsp_types::Url;

use super::diagnostics::{Diagnostic, Links, Wording};
use super::open_file::OpenFile;
use super::session::{Session, State};
use super::transport::Output;
use super::verdicts;
use crate::document::Text;
use crate::rules::codes::line_ending;
use crate::rules::{Finding, report};

#[derive(Serialize)]
struct Published<'a> {
    uri: &'a Url,
    diagnostics: Vec<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<i32>,
}

pub async fn run(session: Arc<Session>, output: Arc<Output>) {
    let mut links = Links::default();
    loop {
        session.wake_publisher.notified().await;
        while let Some(uri) = next_stale(&session) {
            // A fault with one file must not end the diagnostics of all.
            let found = catch_unwind(AssertUnwindSafe(|| current(&session, &uri, &mut links)));
            if let Ok(Some((diagnostics, version))) = found {
                let diagnostics = diagnostics.iter().map(Diagnostic::json).collect();
                output.notify(
                    "textDocument/publishDiagnostics",
                    Published { uri: &uri, diagnostics, version },
                );
            }
        }
    }
}

fn next_stale(session: &Session) -> Option<Url> {
    session.state().stale.pop_first()
}

/// `None` while the file is busy. It is then stale again once it is free.
fn current(
    session: &Arc<Session>,
    uri: &Url,
    links: &mut Links,
) -> Option<(Vec<Diagnostic>, Option<i32>)> {
    let Some(shared) = session.file(uri) else { return Some((Vec::new(), None)) };
    let Ok(mut file) = shared.try_lock() else {
        session.update(uri.clone(), |_| false, |_| {});
        return None;
    };
    file.judge_few();
    if file.analysis.unjudged_count() > 0 && !std::mem::replace(&mut file.is_being_judged, true) {
        tokio::spawn(verdicts::judge(session.clone(), uri.clone(), shared.clone()));
    }
    Some((diagnostics(&mut file, &session.state(), links), Some(file.text.version)))
}

fn diagnostics(file: &mut OpenFile, state: &State, links: &mut Links) -> Vec<Diagnostic> {
    let OpenFile { text, analysis, refusal, saved, last_edited, worded, .. } = file;
    let State { abilities, settings, door, .. } = state;
    let (buffer, is_ours) = (&text.buffer, analysis.is_ours());
    let mut wording = Wording { uri: &text.uri, buffer, is_ours, abilities, settings, door, links };
    if let Some(refusal) = refusal {
        return vec![wording.of(report::of_refusal(refusal.clone()))];
    }
    // Neovim sends a line end for an empty buffer, and saves none.
    if saved.is_empty() && buffer.line_count() == 1 && buffer.line(0).is_empty() {
        return Vec::new();
    }
    let in_buffer = |saved: &Finding| {
        // The buffer may have changed since it was saved.
        let line = saved.line.min(buffer.line_count().saturating_sub(1));
        let end = buffer.line(line).len();
        let span = if saved.rule == &line_ending::RULE { end..end } else { 0..0 };
        wording.of(Finding { line, span, ..saved.clone() })
    };
    let of_file = saved.findings.iter().map(in_buffer).collect();
    worded.drop_if_outdated(&wording);
    let of_line = |line| worded.of_line(analysis, line, &mut wording);
    let (mut chosen, note) =
        report::for_editor(analysis, of_file, last_edited.clone(), &settings.severities, of_line);
    chosen.extend(note.map(|note| wording.of(note)));
    chosen
}
