//! What a rule is, what it looks at, and what it finds.

use std::sync::Arc;

use super::action::Action;
use crate::document::Document;
use crate::document::container::Container;
use crate::facts::{AnyFacts, Facts};
use crate::play::Verdict;
use crate::record::{Record, Span};

#[derive(Debug)]
pub struct Rule {
    pub code: &'static str,
    pub severity: Severity,
    pub check: Check,
    pub fixes: &'static [&'static Action],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Information,
    Hint,
}

#[derive(Debug)]
pub enum Check {
    /// Asked only about a line that is not sound.
    Damage(fn(&Subject) -> Vec<Finding>),
    Line(fn(&Subject) -> Vec<Finding>),
    /// The bytes around the lines, which only the saved file shows.
    Bytes(fn(&Container) -> Option<Finding>),
    /// It is about the report itself.
    Report,
}

/// A line, and what the rest of the document says about it.
pub struct Subject<'a> {
    pub document: &'a Document,
    pub index: usize,
    pub record: &'a Record,
    pub verdict: Option<Verdict>,
    /// An earlier line with the same puzzle.
    pub first_with_givens: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub rule: &'static Rule,
    /// From 0.
    pub line: usize,
    pub span: Span,
    pub facts: AnyFacts,
    pub related: Vec<Related>,
}

#[derive(Clone, Debug)]
pub struct Related {
    pub line: usize,
    pub span: Span,
    pub facts: AnyFacts,
}

impl Severity {
    pub const ALL: [Severity; 4] =
        [Severity::Error, Severity::Warning, Severity::Information, Severity::Hint];

    /// As the settings and the command line spell it.
    pub fn id(self) -> &'static str {
        ["error", "warning", "information", "hint"][self as usize]
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Rule) -> bool {
        self.code == other.code
    }
}

impl Rule {
    pub fn is_of_bytes(&self) -> bool {
        matches!(self.check, Check::Bytes(_))
    }

    pub fn findings(&self, line: &Subject) -> Vec<Finding> {
        match self.check {
            Check::Damage(check) if !line.record.is_sound() => check(line),
            Check::Line(check) => check(line),
            _ => Vec::new(),
        }
    }

    pub fn at(&'static self, line: usize, span: Span, facts: impl Facts + 'static) -> Finding {
        Finding { rule: self, line, span, facts: Arc::new(facts), related: Vec::new() }
    }
}
