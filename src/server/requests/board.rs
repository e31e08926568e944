//! `sudoku/board`, `sudoku/play`, `sudoku/newBoard`, `sudoku/step` and `sudoku/typos`.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::Ordering;

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Position, TextEdit};

use super::call::{Call, LockedFile};
use crate::ide::anchor::Anchor;
use crate::ide::candidate::Candidate;
use crate::ide::session::{self, BoardView, Move, Place, Played, Scene, Session};
use crate::ide::step::StepView;
use crate::ide::typos::{Typos, TyposView};
use crate::server::open_file::OpenFile;
use crate::server::session::in_background;
use crate::server::snapshot::{Snapshot, Work};
use crate::sudoku::{Difficulty, Grid, generate};

/// The parameters that these requests share.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardParams<Rest> {
    anchor: Option<Anchor>,
    position: Option<Position>,
    #[serde(default)]
    read_only: bool,
    #[serde(flatten)]
    rest: Rest,
}

#[derive(Deserialize)]
pub struct Look {
    step: Option<i8>,
}

#[derive(Deserialize)]
pub struct Play {
    r#move: Move,
}

#[derive(Deserialize)]
struct NewBoard {
    difficulty: Option<Difficulty>,
}

#[derive(Deserialize)]
pub struct Step {
    struck: Option<Vec<Candidate>>,
}

#[derive(Serialize)]
pub struct Answer {
    version: i32,
    edits: Vec<TextEdit>,
    anchor: Option<Anchor>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    board: BoardView,
}

impl<Rest> BoardParams<Rest> {
    fn run(
        &self,
        locked: &LockedFile,
        act: impl FnOnce(&Scene, &Session, &Place) -> Played,
    ) -> Answer {
        let LockedFile { file: OpenFile { text, analysis, refusal, .. }, rater, cancelled } =
            locked;
        let mut desk = locked.file.desk.lock();
        let scene = Scene {
            analysis,
            text: &text.buffer,
            refusal: refusal.as_ref(),
            is_read_only: self.read_only,
            notebook_of: &|id, givens| desk.notebook(id, givens, analysis),
            rate: &|givens| rater.rate(givens),
            seed: RandomState::new().hash_one(0),
            cancelled,
        };
        let point = self.position.map(|position| text.buffer.point(position));
        let played = act(&scene, &desk.session, &Place { anchor: self.anchor.clone(), point });
        if !cancelled.load(Ordering::Relaxed) {
            desk.keep(&played, analysis);
        }
        let (mut board, edits) = (played.view, text.buffer.text_edits(&played.edits));
        board.warning = desk.warning();
        let (anchor, message) = (board.anchor.clone(), board.message.clone());
        Answer { version: text.version, edits, anchor, message, board }
    }
}

pub fn look(locked: &LockedFile, params: BoardParams<Look>) -> BoardView {
    let step = params.rest.step.unwrap_or(0);
    params.run(locked, |scene, state, place| session::look(scene, state, place, step)).board
}

pub fn play(locked: &LockedFile, params: BoardParams<Play>) -> Answer {
    locked.file.desk.lock().begin_move(params.read_only, &locked.file.analysis);
    params
        .run(locked, |scene, state, place| session::play(scene, state, place, &params.rest.r#move))
}

/// The board is empty without a difficulty.
pub async fn add_new(call: &Call<'_>) -> Result<Answer> {
    let NewBoard { difficulty } = call.params()?;
    loop {
        let seed = RandomState::new().hash_one(0);
        let givens = in_background(move |cancelled| {
            difficulty.map_or(Some(Grid::EMPTY), |band| generate(band, seed, 0, cancelled))
        });
        let givens = givens.await?;
        if let Some(added) =
            call.with_file_locked(move |file, params| add(file, params, givens?)).await?
        {
            return Ok(added);
        }
    }
}

/// `None` if the file has the puzzle already.
fn add(locked: &LockedFile, params: BoardParams<NewBoard>, givens: Grid) -> Option<Answer> {
    if givens != Grid::EMPTY && locked.file.analysis.lines_with_givens(&givens).next().is_some() {
        return None;
    }
    locked.file.desk.lock().begin_move(params.read_only, &locked.file.analysis);
    Some(params.run(locked, |scene, state, _| session::add(scene, state, givens)))
}

pub fn step(
    locked: &LockedFile,
    BoardParams { anchor, rest, .. }: BoardParams<Step>,
) -> impl Work<StepView> + use<> {
    let analysis = &locked.file.analysis;
    let found = Anchor::board_of(anchor.as_ref(), analysis).map(|(id, board)| {
        let own = || {
            locked.file.desk.lock().notebook(&id, board.givens(), analysis).struck(board.state())
        };
        (board, rest.struck.map_or_else(own, |all| all.iter().map(Candidate::pair).collect()))
    });
    move |cancelled| match found {
        Ok((board, struck)) => StepView::of(&board, &struck, cancelled),
        Err(refusal) => StepView::refused(&refusal),
    }
}

pub fn typos(file: &Snapshot, params: BoardParams<Look>) -> impl Work<TyposView> + use<> {
    let found = Anchor::board_of(params.anchor.as_ref(), file.analysis).ok();
    move |cancelled| {
        let typos = found.and_then(|(_, board)| Typos::of(&board, cancelled));
        typos.map(|typos| typos.view(None)).unwrap_or_default()
    }
}
