//! A puzzle written row by row, where the game reads box by box.

use valuable::Valuable;

use crate::play::{Refusal, Verdict};
use crate::record::Field;
use crate::rules::action::{Action, Change, Outcome, Target};
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};

pub static RULE: Rule = Rule {
    code: "row-order",
    severity: Severity::Warning,
    check: Check::Line(check),
    fixes: &[&FROM_ROW_ORDER],
};

pub static FROM_ROW_ORDER: Action =
    Action { id: "from-row-order", kind: "quickfix", rank: 6, run: convert, choices: None };

#[derive(Debug, Valuable)]
struct RowOrder;

fn check(line: &Subject) -> Vec<Finding> {
    if line.verdict != Some(Verdict::RowOrder) {
        return Vec::new();
    }
    vec![RULE.at(line.index, Field::Pattern.span(), RowOrder)]
}

fn convert(target: &Target) -> Outcome {
    let board = target.board()?;
    if Verdict::of(board.givens()) != Verdict::RowOrder {
        return Err(Refusal::FixDoesNotApply);
    }
    Ok(Change::safe(&FROM_ROW_ORDER, target.replacing(&board.read_by_rows())))
}
