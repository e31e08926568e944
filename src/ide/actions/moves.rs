//! What can be done with the sound board on one line.

use std::sync::atomic::AtomicBool;

use super::{Change, Outcome, Verb};
use crate::document::Edit;
use crate::play::{self, Advice, Goal, Refused};
use crate::record::{Board, Fault, Record};
use crate::words::counted;

pub fn board_on(line: &[u8]) -> Result<Board, Refused> {
    let record = Record::parse(line);
    record.board.ok_or(match record.faults.first() {
        Some(Fault::Blank | Fault::NotABoard { .. }) => "There is no board on this line.",
        _ => "This line is damaged. Renormalize it first.",
    })
}

pub fn change(title: impl Into<String>, index: usize, before: &Board, after: &Board) -> Change {
    Change::new(
        title,
        Edit::rewriting(index, before.fields().as_bytes(), after.fields().as_bytes()),
    )
}

pub fn solve(index: usize, board: &Board) -> Outcome {
    let goal = Goal::ahead_of(board)?;
    let title = format!("Solve{}", goal.caveats());
    let change = change(title, index, board, &play::solved(board, &goal));
    Ok(Change { dropped_entries: goal.wrong.len(), is_one_of_several: !goal.is_unique, ..change })
}

pub fn hint(index: usize, board: &Board, cancelled: &AtomicBool) -> Outcome {
    let goal = Goal::ahead_of(board)?;
    let advice = Advice::of(board, &goal, cancelled)?;
    let change = change(hint_title(&goal), index, board, &advice.applied_to(board));
    Ok(Change { message: Some(advice.explanation), ..change })
}

pub fn nudge(board: &Board, cancelled: &AtomicBool) -> Outcome {
    let nudge = Advice::of(board, &Goal::ahead_of(board)?, cancelled)
        .map_or_else(String::from, |advice| advice.nudge);
    Ok(Change { title: Verb::Nudge.name().into(), message: Some(nudge), ..Change::default() })
}

pub fn hint_title(goal: &Goal) -> &'static str {
    if goal.wrong.is_empty() { "Hint: place one digit" } else { "Hint: clear a wrong entry" }
}

pub fn fill(index: usize, board: &Board) -> Outcome {
    let after = play::filled(board)?;
    let title =
        format!("Fill in {}", counted(after.state().count() - board.state().count(), "single"));
    Ok(change(title, index, board, &after))
}

pub fn reset(index: usize, board: &Board) -> Outcome {
    let dropped_entries = board.played().len();
    let title = format!("Reset to the givens, clearing {}", counted(dropped_entries, "entry"));
    Ok(Change { dropped_entries, ..change(title, index, board, &play::reset(board)?) })
}

pub fn copy(board: &Board) -> Change {
    Change {
        title: Verb::Copy.name().into(),
        copied: Some(board.givens().to_string()),
        ..Change::default()
    }
}
