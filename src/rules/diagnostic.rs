//! A problem, ready to show.

use super::Code;
use crate::record::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub code: Code,
    /// From 0.
    pub line: usize,
    pub span: Span,
    pub message: String,
    pub related: Vec<Related>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Related {
    pub line: usize,
    pub span: Span,
    pub message: String,
}

impl Diagnostic {
    pub fn new(code: Code, line: usize, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic { code, line, span, message: message.into(), related: Vec::new() }
    }
}
