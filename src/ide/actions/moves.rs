//! Playing the sound board on one line.

use std::sync::Arc;

use valuable::Valuable;

use crate::facts::AnyFacts;
use crate::play;
use crate::play::{Goal, Hint, Solved};
use crate::rules::{Action, Change, Outcome, Target};

pub static ALL: [&Action; 5] = [&SOLVE, &HINT, &NUDGE, &FILL, &RESET];

pub static SOLVE: Action =
    Action { id: "solve", kind: "refactor.rewrite.solve", rank: 20, run: solve, choices: None };
pub static HINT: Action =
    Action { id: "hint", kind: "refactor.rewrite.hint", rank: 21, run: hint, choices: None };
pub static NUDGE: Action =
    Action { id: "nudge", kind: "refactor.nudge", rank: 22, run: nudge, choices: None };
pub static FILL: Action =
    Action { id: "fill", kind: "refactor.rewrite.fill", rank: 23, run: fill, choices: None };
pub static RESET: Action =
    Action { id: "reset", kind: "refactor.rewrite.reset", rank: 24, run: reset, choices: None };

#[derive(Debug, Valuable)]
pub enum MoveTitle {
    Solve { is_unique: bool, replaced: usize },
    PlaceDigit,
    ClearEntry,
    Fill(usize),
    Reset { entries: usize },
}

fn solve(target: &Target) -> Outcome {
    let (board, Solved { is_unique, replaced }) = play::solve(&target.board()?)?;
    let change = Change::new(MoveTitle::Solve { is_unique, replaced }, [target.replacing(&board)]);
    Ok(Change { dropped_entries: replaced, is_one_of_several: !is_unique, ..change })
}

fn hint(target: &Target) -> Outcome {
    let board = target.board()?;
    let goal = Goal::of(&board)?;
    let hint = Hint::to_next_digit(&board, target.cancelled)?;
    let change = Change::new(hint_title(&goal), [target.replacing(&hint.applied_to(&board))]);
    Ok(match hint.summary() {
        Some(summary) => {
            let unexplained = Some((target.index, summary.cell));
            Change { message: Some(Arc::new(summary)), unexplained, ..change }
        }
        None => Change { message: Some(Arc::new(hint)), ..change },
    })
}

pub fn hint_title(goal: &Goal) -> MoveTitle {
    if goal.wrong.is_empty() { MoveTitle::PlaceDigit } else { MoveTitle::ClearEntry }
}

fn nudge(target: &Target) -> Outcome {
    let board = target.board()?;
    Goal::of(&board)?;
    let message: AnyFacts = match Hint::to_next_digit(&board, target.cancelled) {
        Ok(hint) => Arc::new(hint.nudge()),
        Err(refusal) => Arc::new(refusal),
    };
    Ok(Change { message: Some(message), ..Change::new(&NUDGE, []) })
}

fn fill(target: &Target) -> Outcome {
    let before = target.board()?;
    let after = play::filled(&before)?;
    let title = MoveTitle::Fill(after.state().count() - before.state().count());
    Ok(Change::new(title, [target.replacing(&after)]))
}

fn reset(target: &Target) -> Outcome {
    let board = target.board()?;
    let (entries, edit) = (board.played().len(), target.replacing(&play::reset(&board)?));
    Ok(Change { dropped_entries: entries, ..Change::new(MoveTitle::Reset { entries }, [edit]) })
}
