//! A title, a comment or a scrap of a board.

use valuable::Valuable;

use crate::record::LineKind;
use crate::rules::fixes::{CONVERT, DELETE_LINE, FIX_ALL, JOIN, RENORMALIZE, REPAIR};
use crate::rules::rule::{Check, Finding, Rule, Severity, Subject};

pub static RULE: Rule = Rule {
    code: "not-a-board",
    severity: Severity::Error,
    check: Check::Damage(check),
    fixes: &[&JOIN, &CONVERT, &RENORMALIZE, &FIX_ALL, &REPAIR, &DELETE_LINE],
};

#[derive(Debug, Valuable)]
struct NotABoard {
    is_piece_of_board: bool,
}

fn check(line: &Subject) -> Vec<Finding> {
    let LineKind::Words { is_piece_of_board } = line.record.kind else { return Vec::new() };
    vec![RULE.at(line.index, 0..line.record.len, NotABoard { is_piece_of_board })]
}
