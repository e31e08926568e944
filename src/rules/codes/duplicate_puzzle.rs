//! The same givens as on an earlier line.

use std::sync::Arc;

use valuable::Valuable;

use crate::record::{Board, Field};
use crate::rules::rule::{Check, Finding, Related, Rule, Severity, Subject};
use crate::sudoku::Grid;

pub static RULE: Rule = Rule {
    code: "duplicate-puzzle",
    severity: Severity::Information,
    check: Check::Line(check),
    fixes: &[],
};

#[derive(Debug, Valuable)]
struct DuplicatePuzzle {
    line: usize,
}

#[derive(Debug, Valuable)]
struct SamePuzzle;

fn check(line: &Subject) -> Vec<Finding> {
    let Some(givens) = line.record.board.as_ref().map(Board::givens) else { return Vec::new() };
    let first = match line.document.first_line_with_givens(givens) {
        Some(first) if first != line.index && *givens != Grid::EMPTY => line.document.number(first),
        _ => return Vec::new(),
    };
    let span = Field::Pattern.span();
    let related = vec![Related { line: first, span: span.clone(), facts: Arc::new(SamePuzzle) }];
    vec![Finding { related, ..RULE.at(line.number(), span, DuplicatePuzzle { line: first + 1 }) }]
}
