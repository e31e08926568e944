//! Correcting a puzzle that was copied with one slip.

use crate::play::{Refusal, typos};
use crate::rules::action::{Action, Change, Target};

/// Only the paper can tell which correction is right, so there is none to make unasked.
pub static TYPO: Action = Action {
    id: "typo",
    kind: "quickfix",
    rank: 7,
    run: |_| Err(Refusal::FixDoesNotApply),
    choices: Some(corrections),
};

fn corrections(target: &Target) -> Vec<Change> {
    let Ok(board) = target.board() else { return Vec::new() };
    let change = |fix: typos::Correction| {
        let edit = target.replacing(&typos::corrected(&board, &fix.givens));
        Change { is_one_of_several: true, ..Change::new(fix, [edit]) }
    };
    typos::corrections(&board, target.cancelled).into_iter().map(change).collect()
}
