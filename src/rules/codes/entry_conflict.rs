//! An entry or a hint that repeats a digit in its row, column or box.

use crate::play::Verdict;
use crate::record::Field;
use crate::rules::cells::{self};
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};

pub static RULE: Rule = Rule {
    code: "entry-conflict",
    severity: Severity::Warning,
    check: Check::Line(check),
    fixes: &[],
};

fn check(line: &Subject) -> Vec<Finding> {
    let (Some(verdict), Some(board)) = (line.verdict, &line.record.board) else {
        return Vec::new();
    };
    // Under givens that are scrambled or clash, the entries are not to blame.
    if board.is_fresh() || matches!(verdict, Verdict::RowOrder | Verdict::GivenConflict) {
        return Vec::new();
    }
    cells::findings(
        &RULE,
        line,
        Field::State,
        board.state().conflicts() & board.played(),
        |clash| clash,
    )
}
