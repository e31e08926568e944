//! Actions that add, remove, copy or redefine a whole board.

use valuable::Valuable;

use crate::document::Edit;
use crate::play;
use crate::record::{Board, Id};
use crate::rules::{Action, Change, Outcome, Target};

pub static ALL: [&Action; 5] = [&DUPLICATE, &PROMOTE, &PROMOTE_IN_PLACE, &COPY, &DELETE];

pub static DUPLICATE: Action = Action {
    id: "duplicate",
    kind: "refactor.rewrite.duplicate",
    rank: 30,
    run: |target| Ok(adding(BoardTitle::Duplicate, target, target.board()?)),
    choices: None,
};
pub static PROMOTE: Action = Action {
    id: "promote",
    kind: "refactor.rewrite.givens",
    rank: 31,
    run: |target| Ok(adding(BoardTitle::Promote, target, play::promoted(&target.board()?)?)),
    choices: None,
};
pub static PROMOTE_IN_PLACE: Action = Action {
    id: "promote-in-place",
    kind: "refactor.rewrite.givensInPlace",
    rank: 32,
    run: promote_in_place,
    choices: None,
};
pub static COPY: Action =
    Action { id: "copy", kind: "refactor.copy", rank: 33, run: copy, choices: None };
pub static DELETE: Action = Action {
    id: "delete-board",
    kind: "refactor.rewrite.delete",
    rank: 34,
    run: delete,
    choices: None,
};

#[derive(Debug, Valuable)]
enum BoardTitle {
    Duplicate(Id),
    Promote(Id),
    PromoteInPlace,
    Delete { entries: usize },
}

fn adding(title: fn(Id) -> BoardTitle, target: &Target, board: Board) -> Change {
    let edit = Edit::adding_after(target.text, target.index, &board.line(target.free_id));
    Change { takes_free_id: true, ..Change::new(title(target.free_id.clone()), [edit]) }
}

fn promote_in_place(target: &Target) -> Outcome {
    let board = play::promoted(&target.board()?)?;
    Ok(Change::new(BoardTitle::PromoteInPlace, [target.replacing(&board)]))
}

fn copy(target: &Target) -> Outcome {
    Ok(Change { copied: Some(target.board()?.givens().to_string()), ..Change::new(&COPY, []) })
}

fn delete(target: &Target) -> Outcome {
    let (entries, edit) = (target.board()?.played().len(), Edit::deleting(target.index));
    Ok(Change { dropped_entries: entries, ..Change::new(BoardTitle::Delete { entries }, [edit]) })
}
