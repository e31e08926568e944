//! A move on a board. It is in the file before the page shows it.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::AtomicBool;

use serde::Deserialize;

use super::app::App;
use super::open_file::Answer;
use crate::document::Document;
use crate::ide::anchor::Anchor;
use crate::ide::session::{self, BoardView, Mode, Move, Notebook, Place, Played, Scene, Session};
use crate::messages::say;
use crate::record::{Board, Id};
use crate::rules::Analysis;
use crate::sudoku::Grid;

/// How often another program may write between our look at the file and our write.
const ATTEMPTS: usize = 3;
static NEVER: AtomicBool = AtomicBool::new(false);

/// Without a move, it only looks.
#[derive(Deserialize)]
pub struct MoveRequest {
    anchor: Option<Anchor>,
    /// For a tab that has no anchor yet.
    id: Option<String>,
    r#move: Option<Move>,
}

fn attempt(app: &mut App, request: &MoveRequest) -> Played {
    let (session, App { file, ratings, .. }) = (app.tab().session.clone(), &*app);
    let scene = Scene {
        analysis: &file.analysis,
        text: &file.lines,
        refusal: None,
        is_read_only: !file.can_be_written,
        notebook_of: &|id, givens| file.notebooks.borrow_mut().read(id, givens, &file.analysis),
        rate: &|givens| ratings.get(givens),
        seed: RandomState::new().hash_one(0),
        cancelled: &NEVER,
    };
    let place = Place {
        anchor: request.anchor.clone().or(request.id.as_deref().map(Anchor::of_id)),
        point: None,
    };
    match &request.r#move {
        Some(wanted) => session::play(&scene, &session, &place, wanted),
        None => session::look(&scene, &session, &place, 0),
    }
}

pub fn play(app: &mut App, request: MoveRequest) -> Answer<BoardView> {
    let mut played = attempt(app, &request);
    for attempts_left in (0..ATTEMPTS).rev() {
        if played.edits.is_empty() {
            break;
        }
        let (seen, held) = (app.file.revision, app.file.lock_and_refresh());
        if app.file.revision != seen {
            played = attempt(app, &request);
        }
        app.file.require_sound()?;
        if played.edits.is_empty() {
            break;
        }
        match app.file.edit(&held, &played.edits, played.made.as_ref().map(|made| made.id.clone()))
        {
            Ok(()) => break,
            Err(failure) if attempts_left == 0 => return Err(failure),
            Err(_) => played = attempt(app, &request),
        }
    }
    let Played { session, made, mut view, .. } = played;
    app.tab().session = session;
    if let Some(made) = made {
        app.file.notebooks.get_mut().write(&[made], &app.file.analysis);
        app.file.touch();
    }
    view.warning =
        app.file.notebooks.get_mut().trouble.clone().map(|cause| say!("marks-not-kept", cause));
    Ok(view)
}

/// The same on the puzzle that is being typed in, which is a text of its own.
pub fn draft(app: &mut App, request: MoveRequest) -> BoardView {
    let draft = app.tab().draft.take().unwrap_or((
        Session::default(),
        Board::new(Grid::EMPTY),
        Notebook::default(),
    ));
    let (session, mut board, mut notebook) = draft;
    let text = vec![board.line(&Id::FIRST)];
    let scene = Scene {
        analysis: &Analysis::new(Document::new(&text)),
        text: &text,
        refusal: None,
        is_read_only: false,
        notebook_of: &|_, _| notebook.clone(),
        rate: &|givens| app.ratings.get(givens),
        seed: 0,
        cancelled: &NEVER,
    };
    let play = |session: &Session, wanted: &Move| {
        session::play(&scene, session, &Place::default(), wanted)
    };
    let mut played = match &request.r#move {
        Some(wanted) => play(&session, wanted),
        None => play(&session, &Move::Mode { mode: Mode::Givens }),
    };
    if let Some(mut made) = played.made.take() {
        notebook.write(&made.entry, &mut made.before);
        board = made.after;
    }
    app.tab().draft = Some((played.session, board, notebook));
    played.view
}
