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
    let Some(first) = line.first_with_givens else { return Vec::new() };
    if *givens == Grid::EMPTY || line.document.continues_conflict(line.index) {
        return Vec::new();
    }
    let span = Field::Pattern.span();
    let related = vec![Related { line: first, span: span.clone(), facts: Arc::new(SamePuzzle) }];
    vec![Finding { related, ..RULE.at(line.index, span, DuplicatePuzzle { line: first + 1 }) }]
}
