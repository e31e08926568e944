//! Diagnostics as text for people, as JSON, and as GitHub annotations.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use rayon::prelude::*;
use serde::Serialize;

use super::terminal::{Out, harmless, visible};
use crate::ide::guide::with_remedy;
use crate::messages::say;
use crate::record::{MAX_LINE_BYTES, chars};
use crate::rules::codes::{byte_order_mark, encoding};
use crate::rules::{Finding, Rule, Severity};

const BATCH: usize = 2048;
const WIDTH: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Github,
}

/// The formats of a command that lists results.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum ListFormat {
    Text,
    Json,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    end_column: usize,
    code: &'static str,
    severity: &'static str,
    message: &'a str,
}

/// Writes one JSON array, an element to a line.
#[derive(Default)]
pub struct JsonArray {
    is_open: bool,
}

impl JsonArray {
    pub fn push(&mut self, out: &mut Out, element: &impl Serialize) -> io::Result<()> {
        self.push_text(out, &serde_json::to_string(element)?)
    }

    fn push_text(&mut self, out: &mut Out, json: &str) -> io::Result<()> {
        out.write_all(if std::mem::replace(&mut self.is_open, true) { b",\n" } else { b"[\n" })?;
        out.write_all(json.as_bytes())
    }

    pub fn close(self, out: &mut Out) -> io::Result<()> {
        out.write_all(if self.is_open { b"\n]\n" } else { b"[]\n" })
    }
}

pub struct Reporter {
    format: Format,
    renderer: Renderer,
    array: JsonArray,
    /// No repair takes up another program's file.
    pub is_ours: bool,
}

impl Reporter {
    pub fn new(format: Format) -> Reporter {
        let renderer = if Out::has_colour() { Renderer::styled() } else { Renderer::plain() };
        Reporter {
            format,
            renderer: renderer.term_width(WIDTH),
            array: JsonArray::default(),
            is_ours: true,
        }
    }

    /// `lines` are the file's. It stops when nobody reads on.
    pub fn report(
        &mut self,
        out: &mut Out,
        file: &str,
        mut findings: impl Iterator<Item = Finding>,
        lines: &[&[u8]],
    ) -> io::Result<()> {
        while !out.is_closed() {
            let batch = Vec::from_iter(findings.by_ref().take(BATCH));
            let render = |it: &Finding| {
                self.render(file, it, lines.get(it.line).copied().unwrap_or_default())
            };
            for text in batch.par_iter().with_min_len(BATCH / 16).map(render).collect::<Vec<_>>() {
                match self.format {
                    Format::Json => self.array.push_text(out, &text)?,
                    _ => writeln!(out, "{text}")?,
                }
            }
            if batch.len() < BATCH {
                break;
            }
        }
        Ok(())
    }

    fn render(&self, file: &str, finding: &Finding, source: &[u8]) -> String {
        let column = |byte: usize| chars::count(&source[..byte.min(source.len())]) + 1;
        let message = with_remedy(finding, self.is_ours, "command-line");
        let report = Report {
            file,
            line: finding.line + 1,
            column: column(finding.span.start),
            end_column: column(finding.span.end),
            code: finding.rule.code,
            severity: finding.rule.severity.id(),
            message: &message,
        };
        match self.format {
            Format::Text => self.text(&report, finding.rule, source) + "\n",
            Format::Json => serde_json::to_string(&report).expect("a report is plain data"),
            Format::Github => annotation(&report, finding.rule.severity),
        }
    }

    pub fn finish(self, out: &mut Out) -> io::Result<()> {
        if self.format == Format::Json { self.array.close(out) } else { Ok(()) }
    }

    fn text(&self, report: &Report, rule: &Rule, source: &[u8]) -> String {
        let level = match rule.severity {
            Severity::Error => Level::ERROR.with_name(say!("error")),
            Severity::Warning => Level::WARNING.with_name(say!("warning")),
            Severity::Information | Severity::Hint => Level::INFO.with_name(say!("info")),
        };
        let title = level.primary_title(report.message).id(report.code);
        let file = harmless(report.file);
        if !(1..=MAX_LINE_BYTES).contains(&source.len())
            || [&encoding::RULE, &byte_order_mark::RULE].contains(&rule)
        {
            return self.renderer.render(&[
                title.element(Origin::path(file).line(report.line).char_column(report.column))
            ]);
        }
        // The renderer would measure the rest only to leave it out.
        let within_reach = WIDTH.max(report.end_column + WIDTH / 2) + "...".len();
        let shown: String = chars::of(source).take(within_reach).map(visible).collect();
        let byte = |column: usize| {
            shown.char_indices().nth(column - 1).map_or(shown.len(), |(byte, _)| byte)
        };
        let underline = AnnotationKind::Primary.span(byte(report.column)..byte(report.end_column));
        self.renderer.render(&[title.element(
            Snippet::source(&shown).path(file).line_start(report.line).annotation(underline),
        )])
    }
}

fn annotation(report: &Report, severity: Severity) -> String {
    let escape =
        |text: &str| harmless(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"));
    let file = escape(report.file).replace(':', "%3A").replace(',', "%2C");
    let level = if severity > Severity::Warning { "notice" } else { severity.id() };
    let Report { line, column, end_column, code, .. } = report;
    format!(
        "::{level} file={file},line={line},col={column},endColumn={end_column},title={code}::{}",
        escape(report.message)
    )
}
