//! Findings as the protocol's diagnostics.

use std::borrow::Borrow;
use std::fs;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde_json::value::{RawValue, to_raw_value};
use tower_lsp::lsp_types::{self as lsp, Url};

use super::abilities::Abilities;
use super::buffer::Buffer;
use super::settings::Settings;
use crate::ide::guide;
use crate::messages::{language, words};
use crate::rules::report::MOST_FOR_EDITOR;
use crate::rules::{Analysis, Finding, Severity};

/// A finding, and its JSON.
#[derive(Clone)]
pub struct Diagnostic(Arc<(Finding, Box<RawValue>)>);

impl Diagnostic {
    pub fn json(&self) -> &RawValue {
        &self.0.1
    }
}

impl Borrow<Finding> for Diagnostic {
    fn borrow(&self) -> &Finding {
        &self.0.0
    }
}

/// The page that a code links to, by language and code.
pub type Links = FxHashMap<(&'static str, &'static str), Option<Url>>;

/// All that a diagnostic depends on, but for its finding.
pub struct Wording<'a> {
    pub uri: &'a Url,
    pub buffer: &'a Buffer,
    pub is_ours: bool,
    pub abilities: &'a Abilities,
    pub settings: &'a Arc<Settings>,
    pub door: &'static str,
    pub links: &'a mut Links,
}

impl Wording<'_> {
    pub fn of(&mut self, finding: Finding) -> Diagnostic {
        let (buffer, code) = (self.buffer, finding.rule.code);
        let link = match self.abilities.code_links {
            true => {
                self.links.entry((language(), code)).or_insert_with(|| write_page(code)).clone()
            }
            false => None,
        };
        let related = finding.related.iter().map(|related| lsp::DiagnosticRelatedInformation {
            location: lsp::Location::new(
                self.uri.clone(),
                buffer.range(related.line, related.span.clone()),
            ),
            message: words(&related.facts),
        });
        let has_related = self.abilities.related_information && related.len() > 0;
        let diagnostic = lsp::Diagnostic {
            range: buffer.range(finding.line, finding.span.clone()),
            severity: self.settings.severities.of(finding.rule).map(|severity| match severity {
                Severity::Error => lsp::DiagnosticSeverity::ERROR,
                Severity::Warning => lsp::DiagnosticSeverity::WARNING,
                Severity::Information => lsp::DiagnosticSeverity::INFORMATION,
                Severity::Hint => lsp::DiagnosticSeverity::HINT,
            }),
            code: Some(lsp::NumberOrString::String(code.into())),
            code_description: link.map(|href| lsp::CodeDescription { href }),
            source: Some("sudoku".into()),
            message: guide::with_remedy(&finding, self.is_ours, self.door),
            related_information: has_related.then(|| related.collect()),
            ..Default::default()
        };
        let json = to_raw_value(&diagnostic).expect("a diagnostic has only strings as keys");
        Diagnostic(Arc::new((finding, json)))
    }
}

/// There may be no network, so it is a file in the user's cache. `None` if it cannot be written.
fn write_page(code: &str) -> Option<Url> {
    let (name, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
    let folder = dirs::cache_dir()?.join(name).join(version).join(language());
    let (path, page) = (folder.join(format!("{code}.html")), guide::explanation_page(code)?);
    if fs::read_to_string(&path).ok().as_ref() != Some(&page) {
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, page));
        written.inspect_err(|error| tracing::warn!(%error, "no link for {code}")).ok()?;
    }
    Url::from_file_path(path).ok()
}

/// Each keystroke sends all of a file's diagnostics again, and nearly all of them as they were.
#[derive(Default)]
pub struct WordedLines {
    worded_for: (&'static str, bool, Arc<Settings>),
    /// Each with the line's `Analysis::stamp_of`.
    by_line: FxHashMap<usize, (u64, Vec<Diagnostic>)>,
}

impl WordedLines {
    pub fn drop_if_outdated(&mut self, wording: &Wording) {
        let worded_for = (language(), wording.is_ours, wording.settings.clone());
        if worded_for != self.worded_for || self.by_line.len() > 4 * MOST_FOR_EDITOR {
            *self = WordedLines { worded_for, by_line: FxHashMap::default() };
        }
    }

    pub fn of_line(
        &mut self,
        analysis: &Analysis,
        line: usize,
        wording: &mut Wording,
    ) -> Vec<Diagnostic> {
        let Some(stamp) = analysis.stamp_of(line) else { return Vec::new() };
        if let Some((_, known)) = self.by_line.get(&line).filter(|known| known.0 == stamp) {
            return known.clone();
        }
        let findings = analysis.findings(line);
        // What a finding says of other lines can change while its own line stays as it is.
        let is_of_one_line = findings.iter().flat_map(|it| &it.related).all(|it| it.line == line);
        let worded = Vec::from_iter(findings.into_iter().map(|finding| wording.of(finding)));
        if is_of_one_line {
            self.by_line.insert(line, (stamp, worded.clone()));
        }
        worded
    }
}
