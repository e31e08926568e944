//! `sudoku/play`, `sudoku/newBoard` and `sudoku/hint`: what a board view can do.

use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{TextDocumentIdentifier, TextEdit};

use super::not_open;
use crate::document::Edit;
use crate::ide::anchor::Anchor;
use crate::play::{self, Advice, Goal, Move, Refused};
use crate::record::{Board, Id};
use crate::server::session::{Session, Snapshot, in_background};
use crate::sudoku::{Cell, CellSet, Difficulty, Grid, generate};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Target {
    text_document: TextDocumentIdentifier,
    anchor: Anchor,
}

#[derive(Deserialize)]
pub struct PlayParams {
    #[serde(flatten)]
    target: Target,
    #[serde(rename = "move")]
    asked: AskedMove,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum AskedMove {
    Enter(Candidate),
    Give(Candidate),
    Hint,
    Solve,
    Reset,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
struct Candidate {
    cell: usize,
    digit: u8,
}

impl Candidate {
    fn of((cell, digit): (Cell, u8)) -> Candidate {
        Candidate { cell: cell.index(), digit }
    }

    fn checked(self, make: fn(Cell, u8) -> Move) -> Result<Move> {
        let is_valid = self.cell < 81 && self.digit <= 9;
        is_valid
            .then(|| make(Cell::new(self.cell), self.digit))
            .ok_or_else(|| Error::invalid_params("cell is 0 to 80, and digit 0 to 9"))
    }
}

#[derive(Serialize)]
pub struct Played {
    version: i32,
    edits: Vec<TextEdit>,
    anchor: Anchor,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

impl Played {
    fn new(snapshot: &Snapshot, edits: &[Edit], anchor: Anchor, message: Option<String>) -> Played {
        Played {
            version: snapshot.version,
            edits: snapshot.buffer.text_edits(edits),
            anchor,
            message,
        }
    }
}

type Found = std::result::Result<(usize, Board), Refused>;

fn find(session: &Session, target: &Target) -> Result<(Snapshot, Id, Found)> {
    let found = session.read(&target.text_document.uri, |file, _| {
        (file.snapshot.clone(), file.document.free_id(), target.anchor.board(&file.document))
    });
    found.ok_or_else(not_open)
}

pub async fn play(session: &Session, PlayParams { target, asked }: PlayParams) -> Result<Played> {
    let wanted = match asked {
        AskedMove::Enter(candidate) => candidate.checked(Move::Enter)?,
        AskedMove::Give(candidate) => candidate.checked(Move::Give)?,
        AskedMove::Hint => Move::Hint,
        AskedMove::Solve => Move::Solve,
        AskedMove::Reset => Move::Reset,
    };
    let (snapshot, free_id, found) = find(session, &target)?;
    in_background(move |cancelled| {
        let outcome =
            found.and_then(|(index, before)| Ok((index, before, wanted.make(&before, cancelled)?)));
        let (index, before, (after, message)) = match outcome {
            Ok(outcome) => outcome,
            Err(reason) => return Played::new(&snapshot, &[], target.anchor, Some(reason.into())),
        };
        if play::is_another_board(&before, &after) {
            let edit = Edit::adding_after(&snapshot.buffer, index, &after.line(&free_id));
            let message = format!(
                "Saved as the new board {}, so that your progress on the old one is kept.",
                free_id.brief()
            );
            return Played::new(
                &snapshot,
                &[edit],
                Anchor::new(&free_id, &after, index + 1),
                Some(message),
            );
        }
        let edit = (after != before)
            .then(|| Edit::rewriting(index, before.fields().as_bytes(), after.fields().as_bytes()));
        Played::new(&snapshot, edit.as_slice(), target.anchor.moved_to(index, &after), message)
    })
    .await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NewBoardParams {
    text_document: TextDocumentIdentifier,
    difficulty: Option<Difficulty>,
}

pub async fn new_board(session: &Session, params: NewBoardParams) -> Result<Played> {
    loop {
        let givens = match params.difficulty {
            None => Grid::EMPTY,
            Some(difficulty) => {
                let seed = RandomState::new().hash_one(0);
                in_background(move |cancelled| generate(difficulty, seed, 0, cancelled))
                    .await?
                    .ok_or_else(Error::request_cancelled)?
            }
        };
        let played = session.read(&params.text_document.uri, |file, _| {
            let (board, id) = (Board::new(givens), file.document.free_id());
            let is_new =
                givens == Grid::EMPTY || file.document.first_line_with_givens(&givens).is_none();
            let (index, edit) = Edit::appending(&file.snapshot.buffer, &board.line(&id));
            is_new.then(|| {
                Played::new(&file.snapshot, &[edit], Anchor::new(&id, &board, index), None)
            })
        });
        if let Some(played) = played.ok_or_else(not_open)? {
            return Ok(played);
        }
    }
}

#[derive(Default, Serialize)]
pub struct HintView {
    nudge: String,
    area: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
    cells: Vec<usize>,
    eliminate: Vec<Candidate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Candidate>,
}

pub async fn hint(session: &Session, target: Target) -> Result<HintView> {
    let (_, _, found) = find(session, &target)?;
    let numbers = |cells: CellSet| cells.iter().map(Cell::index).collect();
    in_background(move |cancelled| {
        match found.and_then(|(_, board)| Advice::of(&board, &Goal::ahead_of(&board)?, cancelled)) {
            Ok(advice) => HintView {
                eliminate: advice.eliminations().map(Candidate::of).collect(),
                nudge: advice.nudge,
                area: numbers(advice.area),
                explanation: Some(advice.explanation),
                cells: numbers(advice.cells),

                place: Some(Candidate::of(advice.place)),
            },
            Err(reason) => HintView { nudge: reason.into(), ..Default::default() },
        }
    })
    .await
}
