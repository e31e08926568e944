//! The one place that sends diagnostics. It reads each file as it is now, so nothing stale goes out.

use std::sync::Arc;

use tower_lsp::lsp_types::{self as lsp, Url};

use super::session::{OpenFile, Session, State};
use super::verdicts;
use crate::document::Text;
use crate::rules::{Code, Diagnostic, Severity, report};

pub async fn run(session: Arc<Session>) {
    loop {
        session.wake_publisher.notified().await;
        while let Some((uri, diagnostics, version)) = next(&session) {
            session.client.publish_diagnostics(uri, diagnostics, version).await;
        }
    }
}

fn next(session: &Session) -> Option<(Url, Vec<lsp::Diagnostic>, Option<i32>)> {
    let mut state = session.state();
    let uri = state.stale.pop_first()?;
    let Some(file) = state.files.get_mut(&uri) else { return Some((uri, Vec::new(), None)) };
    verdicts::judge_few(&mut file.document);
    if file.document.unjudged_count() > 0 {
        session.wake_solver.notify_one();
    }
    let file = &state.files[&uri];
    let diagnostics = diagnostics(file, &state)
        .iter()
        .map(|diagnostic| convert(diagnostic, file, &state))
        .collect();
    Some((uri, diagnostics, Some(file.snapshot.version)))
}

fn diagnostics(file: &OpenFile, state: &State) -> Vec<Diagnostic> {
    let buffer = &file.snapshot.buffer;
    if let Some(refusal) = file.refusal {
        return vec![refusal.diagnostic()];
    }
    // Neovim sends a line end for an empty buffer, and saves none.
    if file.saved.is_empty() && buffer.line_count() == 1 && buffer.line(0).is_empty() {
        return Vec::new();
    }
    let in_buffer = |saved: &Diagnostic| {
        // The buffer may have changed since it was saved.
        let line = saved.line.min(buffer.line_count().saturating_sub(1));
        let end = buffer.line(line).len();
        Diagnostic {
            line,
            span: if saved.code == Code::LineEnding { end..end } else { 0..0 },
            ..saved.clone()
        }
    };
    let of_file = file.saved.diagnostics.iter().map(in_buffer).collect();
    report::for_editor(
        &file.document,
        of_file,
        file.last_edited.clone(),
        &state.settings.severities,
    )
}

fn convert(diagnostic: &Diagnostic, file: &OpenFile, state: &State) -> lsp::Diagnostic {
    let buffer = &file.snapshot.buffer;
    let related = diagnostic.related.iter().map(|related| lsp::DiagnosticRelatedInformation {
        location: lsp::Location::new(
            file.snapshot.uri.clone(),
            buffer.range(related.line, related.span.clone()),
        ),
        message: related.message.clone(),
    });
    lsp::Diagnostic {
        range: buffer.range(diagnostic.line, diagnostic.span.clone()),
        severity: state.settings.severities.of(diagnostic.code).map(|severity| match severity {
            Severity::Error => lsp::DiagnosticSeverity::ERROR,
            Severity::Warning => lsp::DiagnosticSeverity::WARNING,
            Severity::Information => lsp::DiagnosticSeverity::INFORMATION,
            Severity::Hint => lsp::DiagnosticSeverity::HINT,
        }),
        code: Some(lsp::NumberOrString::String(diagnostic.code.name().into())),
        source: Some("sudoku".into()),
        message: diagnostic.message.clone(),
        related_information: (state.abilities.related_information && related.len() > 0)
            .then(|| related.collect()),
        ..Default::default()
    }
}
