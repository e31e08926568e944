//! `sudoku/play`, `sudoku/newBoard` and `sudoku/hint`: what a board view can do.

use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{TextDocumentIdentifier, TextEdit};

use crate::document::Edit;
use crate::ide::anchor::Anchor;
use crate::messages::{say, words};
use crate::play::{self, Advice, Goal, HintStep, Move};
use crate::record::Board;
use crate::server::open_file::FileText;
use crate::server::snapshot::{Snapshot, Work};
use crate::sudoku::{Cell, Difficulty, Grid, generate};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardTarget {
    pub text_document: TextDocumentIdentifier,
    pub anchor: Anchor,
}

#[derive(Deserialize)]
pub struct PlayParams {
    #[serde(flatten)]
    pub target: BoardTarget,
    #[serde(rename = "move")]
    asked: AskedMove,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum AskedMove {
    Enter(Candidate),
    Give(Candidate),
    Reveal(Candidate),
    Correct { givens: Vec<Candidate> },
    Hint,
    Solve,
    Reset,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Candidate {
    cell: usize,
    digit: u8,
}

impl Candidate {
    pub fn of((cell, digit): (Cell, u8)) -> Candidate {
        Candidate { cell: cell.index(), digit }
    }

    pub fn checked(&self) -> Result<(Cell, u8)> {
        if self.cell >= 81 || self.digit > 9 {
            return Err(Error::invalid_params(say!("bad-move")));
        }
        Ok((Cell::new(self.cell), self.digit))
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
    fn new(text: &FileText, edits: &[Edit], anchor: Anchor, message: Option<String>) -> Played {
        Played { version: text.version, edits: text.buffer.text_edits(edits), anchor, message }
    }
}

impl PlayParams {
    pub fn checked_move(&self) -> Result<Move> {
        let with =
            |it: &Candidate, make: fn(Cell, u8) -> Move| it.checked().map(|it| make(it.0, it.1));
        match &self.asked {
            AskedMove::Enter(candidate) => with(candidate, Move::Enter),
            AskedMove::Give(candidate) => with(candidate, Move::Give),
            AskedMove::Reveal(candidate) => with(candidate, Move::Reveal),
            AskedMove::Correct { givens } => {
                givens.iter().map(Candidate::checked).collect::<Result<_>>().map(Move::Correct)
            }
            AskedMove::Hint => Ok(Move::Hint),
            AskedMove::Solve => Ok(Move::Solve),
            AskedMove::Reset => Ok(Move::Reset),
        }
    }
}

pub fn play(file: &Snapshot, target: &BoardTarget, wanted: Move) -> impl Work<Played> + use<> {
    let (text, free_id, anchor) =
        (file.text.clone(), file.analysis.free_id(), target.anchor.clone());
    let found = anchor.board(file.analysis);
    move |cancelled| {
        let outcome =
            found.and_then(|(index, before)| Ok((index, before, wanted.make(&before, cancelled)?)));
        let (index, before, (after, remark)) = match outcome {
            Ok(outcome) => outcome,
            Err(refusal) => return Played::new(&text, &[], anchor, Some(words(&refusal))),
        };
        if matches!(wanted, Move::Give(..)) && play::is_another_board(&before, &after) {
            let edit = Edit::adding_after(&text.buffer, index, &after.line(&free_id));
            let anchor = Anchor::new(&free_id, &after, index + 1);
            return Played::new(&text, &[edit], anchor, Some(say!("saved-as-new", id = free_id)));
        }
        let edit = Edit::rewriting(index, before.fields().as_bytes(), after.fields().as_bytes());
        let edits = if after == before { Vec::new() } else { vec![edit] };
        Played::new(&text, &edits, anchor.moved_to(index, &after), remark.as_ref().map(words))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NewBoardParams {
    pub text_document: TextDocumentIdentifier,
    pub difficulty: Option<Difficulty>,
}

/// Empty without a difficulty.
pub fn new_puzzle(difficulty: Option<Difficulty>) -> impl Work<Option<Grid>> {
    let seed = RandomState::new().hash_one(0);
    move |cancelled| difficulty.map_or(Some(Grid::EMPTY), |band| generate(band, seed, 0, cancelled))
}

/// `None` if the file has the puzzle already.
pub fn append(file: &Snapshot, givens: Grid) -> Option<Played> {
    if givens != Grid::EMPTY && file.analysis.first_line_with_givens(&givens).is_some() {
        return None;
    }
    let (board, id) = (Board::new(givens), file.analysis.free_id());
    let (index, edit) = Edit::appending(file.buffer, &board.line(&id));
    Some(Played::new(file.text, &[edit], Anchor::new(&id, &board, index), None))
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

pub fn hint(file: &Snapshot, target: &BoardTarget) -> impl Work<HintView> + use<> {
    let found = target.anchor.board(file.analysis);
    move |cancelled| {
        let advice =
            match found.and_then(|(_, board)| Advice::of(&board, &Goal::of(&board)?, cancelled)) {
                Ok(advice) => advice,
                Err(refusal) => return HintView { nudge: words(&refusal), ..Default::default() },
            };
        let steps = advice.steps.iter().filter_map(HintStep::deduced);
        HintView {
            nudge: words(&advice.nudge),
            area: advice.nudge.area().iter().map(Cell::index).collect(),
            explanation: Some(words(&advice)),
            cells: advice.cells.iter().map(Cell::index).collect(),
            eliminate: steps.flat_map(|step| step.eliminate.clone()).map(Candidate::of).collect(),
            place: Some(Candidate::of((advice.cell, advice.digit))),
        }
    }
}
