//! The one place that sends diagnostics. It reads each file as it is now, so nothing stale goes out.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use tower_lsp::lsp_types::{self as lsp, Url};

use super::open_file::OpenFile;
use super::session::{Session, State};
use super::{explanations, verdicts};
use crate::document::Text;
use crate::messages::{language, say, usual_words};
use crate::rules::codes::line_ending;
use crate::rules::{Finding, Severity, report};

/// By language and code.
type Links = FxHashMap<(&'static str, &'static str), Option<Url>>;

pub async fn run(session: Arc<Session>) {
    let mut links = Links::default();
    loop {
        session.wake_publisher.notified().await;
        while let Some(uri) = next_stale(&session) {
            if let Some((diagnostics, version)) = current(&session, &uri, &mut links) {
                session.client.publish_diagnostics(uri, diagnostics, version).await;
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
) -> Option<(Vec<lsp::Diagnostic>, Option<i32>)> {
    let Some(shared) = session.file(uri) else { return Some((Vec::new(), None)) };
    let Ok(mut file) = shared.try_lock() else {
        session.update(uri.clone(), |_| false, |_| {});
        return None;
    };
    file.judge_few();
    if file.analysis.unjudged_count() > 0 && !std::mem::replace(&mut file.is_being_judged, true) {
        tokio::spawn(verdicts::judge(session.clone(), uri.clone(), shared.clone()));
    }
    let state = session.state();
    let findings = findings(&file, &state);
    let is_ours = file.analysis.is_ours();
    let remedies =
        [false, true].map(|is_of_bytes| say!("mended-by", is_of_bytes, door = state.door));
    let diagnostics = findings.iter().map(|finding| {
        let mut diagnostic = convert(finding, &file, &state, links);
        if is_ours && finding.rule.is_damage() {
            diagnostic.message += &remedies[usize::from(finding.rule.is_of_bytes())];
        }
        diagnostic
    });
    Some((diagnostics.collect(), Some(file.text.version)))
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
    links: &mut Links,
) -> lsp::Diagnostic {
    // Each keystroke sends all of a file's diagnostics again, and nearly all of them as they were.
    let (message, code) = (usual_words(&finding.facts), finding.rule.code);
    let link = if state.abilities.code_links {
        links.entry((language(), code)).or_insert_with(|| explanations::page(code)).clone()
    } else {
        None
    };
    let buffer = &file.text.buffer;
    let related = finding.related.iter().map(|related| lsp::DiagnosticRelatedInformation {
        location: lsp::Location::new(
            file.text.uri.clone(),
            buffer.range(related.line, related.span.clone()),
        ),
        message: usual_words(&related.facts),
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
        code: Some(lsp::NumberOrString::String(code.into())),
        code_description: link.map(|href| lsp::CodeDescription { href }),
        source: Some("sudoku".into()),
        message,
        related_information: if has_related { Some(related.collect()) } else { None },
        ..Default::default()
    }
}
