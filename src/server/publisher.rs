//! The one place that sends diagnostics. It reads each file as it is now, so nothing stale goes out.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use tower_lsp::lsp_types::{self as lsp, Url};

use super::open_file::OpenFile;
use super::session::{Session, State};
use crate::document::Text;
use crate::facts::AnyFacts;
use crate::messages::words;
use crate::rules::codes::line_ending;
use crate::rules::{Finding, Severity, report};

/// Each keystroke sends all of a file's diagnostics again, and nearly all of them as they were.
#[derive(Default)]
struct Worded(FxHashMap<String, String>);

impl Worded {
    fn words(&mut self, facts: &AnyFacts) -> String {
        if self.0.len() > 8 * report::MOST_FOR_EDITOR {
            self.0.clear();
        }
        self.0.entry(format!("{facts:?}")).or_insert_with(|| words(facts)).clone()
    }
}

pub async fn run(session: Arc<Session>) {
    let mut worded = Worded::default();
    loop {
        session.wake_publisher.notified().await;
        while let Some((uri, diagnostics, version)) = next(&session, &mut worded) {
            session.client.publish_diagnostics(uri, diagnostics, version).await;
        }
    }
}

fn next(
    session: &Session,
    worded: &mut Worded,
) -> Option<(Url, Vec<lsp::Diagnostic>, Option<i32>)> {
    let mut state = session.state();
    let uri = state.stale.pop_first()?;
    let Some(file) = state.files.get_mut(&uri) else { return Some((uri, Vec::new(), None)) };
    file.judge_few();
    if file.analysis.unjudged_count() > 0 {
        session.wake_solver.notify_one();
    }
    let file = &state.files[&uri];
    let diagnostics = findings(file, &state)
        .iter()
        .map(|finding| convert(finding, file, &state, worded))
        .collect();
    Some((uri, diagnostics, Some(file.text.version)))
}

fn findings(file: &OpenFile, state: &State) -> Vec<Finding> {
    let buffer = &file.text.buffer;
    if let Some(refusal) = &file.refusal {
        return vec![report::of_refusal(refusal.clone())];
    }
    // Neovim sends a line end for an empty buffer, and saves none.
    if file.saved.is_empty() && buffer.line_count() == 1 && buffer.line(0).is_empty() {
        return Vec::new();
    }
    let in_buffer = |saved: &Finding| {
        // The buffer may have changed since it was saved.
        let line = saved.line.min(buffer.line_count().saturating_sub(1));
        let end = buffer.line(line).len();
        Finding {
            line,
            span: if saved.rule == &line_ending::RULE { end..end } else { 0..0 },
            ..saved.clone()
        }
    };
    let of_file = file.saved.findings.iter().map(in_buffer).collect();
    report::for_editor(
        &file.analysis,
        of_file,
        file.last_edited.clone(),
        &state.settings.severities,
    )
}

fn convert(
    finding: &Finding,
    file: &OpenFile,
    state: &State,
    worded: &mut Worded,
) -> lsp::Diagnostic {
    let message = worded.words(&finding.facts);
    let buffer = &file.text.buffer;
    let related = finding.related.iter().map(|related| lsp::DiagnosticRelatedInformation {
        location: lsp::Location::new(
            file.text.uri.clone(),
            buffer.range(related.line, related.span.clone()),
        ),
        message: worded.words(&related.facts),
    });
    let has_related = state.abilities.related_information && related.len() > 0;
    lsp::Diagnostic {
        range: buffer.range(finding.line, finding.span.clone()),
        severity: state.settings.severities.of(finding.rule).map(|severity| match severity {
            Severity::Error => lsp::DiagnosticSeverity::ERROR,
            Severity::Warning => lsp::DiagnosticSeverity::WARNING,
            Severity::Information => lsp::DiagnosticSeverity::INFORMATION,
            Severity::Hint => lsp::DiagnosticSeverity::HINT,
        }),
        code: Some(lsp::NumberOrString::String(finding.rule.code.into())),
        source: Some("sudoku".into()),
        message,
        related_information: if has_related { Some(related.collect()) } else { None },
        ..Default::default()
    }
}
