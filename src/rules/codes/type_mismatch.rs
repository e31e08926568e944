//! A cell whose three characters contradict each other.

use std::sync::Arc;

use valuable::Valuable;

use crate::record::{Field, Kind, Mismatch, Offset, Square, chars};
use crate::rules::fixes::REPAIRS;
use crate::rules::rule::{Check, Finding, Related, Rule, Severity, Subject};
use crate::sudoku::Cell;

pub static RULE: Rule = Rule {
    code: "type-mismatch",
    severity: Severity::Error,
    check: Check::Damage(check),
    fixes: REPAIRS,
};

const SEPARATE_CELLS: usize = 5;

#[derive(Debug, Valuable)]
struct TypeMismatch {
    mismatch: Mismatch,
    cell: Cell,
    given: Option<u8>,
    kind: Option<Kind>,
    letter: char,
    digit: Option<u8>,
    /// Later cells that go unreported.
    more: usize,
}

#[derive(Debug, Valuable)]
struct SameCell {
    cell: Cell,
    field: Field,
}

fn check(line: &Subject) -> Vec<Finding> {
    let Some(fields) = line.record.damaged_fields() else { return Vec::new() };
    if fields.iter().any(|(_, span)| chars::count(&line.record.damaged[span.clone()]) != 81) {
        return Vec::new();
    }
    let fields = fields.map(|(_, span)| line.record.characters(&span));
    let square = |at: usize| Square::read(fields[0][at].1, fields[1][at].1, fields[2][at].1);
    let disputed: Vec<(usize, Mismatch)> =
        (0..81).filter_map(|at| Some((at, square(at).mismatch()?))).collect();
    let mut findings = Vec::new();
    for &(at, mismatch) in disputed.iter().take(SEPARATE_CELLS) {
        let (cell, Square { given, kind, digit }) = (Offset::new(at).cell(), square(at));
        let more =
            if findings.len() + 1 == SEPARATE_CELLS { disputed.len() - SEPARATE_CELLS } else { 0 };
        let facts =
            TypeMismatch { mismatch, cell, given, kind, letter: fields[1][at].1, digit, more };
        let (culprit, span) =
            (odd_one_out(mismatch, digit), |field: Field| fields[field as usize][at].0.clone());
        let others = Field::ALL.into_iter().filter(|&field| field != culprit);
        let related = others.map(|field| Related {
            line: line.index,
            span: span(field),
            facts: Arc::new(SameCell { cell, field }),
        });
        findings.push(Finding {
            related: related.collect(),
            ..RULE.at(line.index, span(culprit), facts)
        });
    }
    findings
}

fn odd_one_out(mismatch: Mismatch, digit: Option<u8>) -> Field {
    match mismatch {
        Mismatch::UnmarkedGiven if digit == Some(0) => Field::Pattern,
        Mismatch::UnmarkedGiven | Mismatch::MarkedButEmpty => Field::Type,
        Mismatch::EntryInPattern | Mismatch::GivenNotInPattern => Field::Pattern,
        Mismatch::GivenNotInState | Mismatch::UnmarkedEntry | Mismatch::DigitsDiffer => {
            Field::State
        }
    }
}
