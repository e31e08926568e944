//! Actions that add, remove or redefine a whole board.

use super::{Change, Outcome, moves};
use crate::document::{Edit, Text};
use crate::play::{Goal, Refused};
use crate::record::{Board, Id};
use crate::words::counted;

fn adding(title: String, text: &dyn Text, index: usize, board: &Board, id: &Id) -> Change {
    Change::new(
        format!("{title}, with the id {}", id.brief()),
        Edit::adding_after(text, index, &board.line(id)),
    )
}

pub fn duplicate(text: &dyn Text, index: usize, board: &Board, id: &Id) -> Change {
    adding("Save as a new board".into(), text, index, board, id)
}

pub fn delete(index: usize, board: &Board) -> Change {
    let dropped_entries = board.played().len();
    let progress = if dropped_entries == 0 {
        String::new()
    } else {
        format!(" and its {}", counted(dropped_entries, "entry"))
    };
    Change {
        dropped_entries,
        ..Change::new(format!("Delete this board{progress}"), Edit::deleting(index))
    }
}

fn promoted(board: &Board) -> Result<Board, Refused> {
    if board.is_fresh() {
        Err("This board has no entries.")
    } else if Goal::of(board)?.wrong.is_empty() {
        Ok(Board::new(*board.state()))
    } else {
        Err("An entry is wrong, so the new puzzle would have no solution. Hint clears it.")
    }
}

pub fn promote(text: &dyn Text, index: usize, board: &Board, id: &Id) -> Outcome {
    Ok(adding(
        "Turn the entries into givens of a new board".into(),
        text,
        index,
        &promoted(board)?,
        id,
    ))
}

pub fn promote_in_place(index: usize, board: &Board) -> Outcome {
    Ok(moves::change(
        "Turn the entries into givens in place, changing this puzzle",
        index,
        board,
        &promoted(board)?,
    ))
}
