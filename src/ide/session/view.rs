//! All that a door draws of a board.

use serde::Serialize;

use super::help::{Help, HelpView};
use super::intent::Mode;
use super::marks::{self, Mark, Marks, Pencil};
use super::notebook::{Entry, Notebook};
use super::offer::{Offer, offer};
use super::scene::{Scene, Shown};
use super::state::Session;
use crate::ide::anchor::Anchor;
use crate::ide::step::TechniqueName;
use crate::ide::typos::TyposView;
use crate::ide::view::{self, BoardName, View};
use crate::messages::{say, words};
use crate::render::Picture;
use crate::sudoku::{Cell, Grid};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anchor: Option<Anchor>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    title: String,
    facts: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<CellView>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cursor: Option<Cell>,
    selected: Cell,
    mode: Mode,
    shows_candidates: bool,
    digit_first: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    highlight: Option<u8>,
    remaining: [usize; 9],
    can_undo: bool,
    can_redo: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// For the door to fill in, since only it knows the store.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<Offer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<HelpView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    typos: Option<TyposView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<TechniqueName>,
}

#[derive(Serialize)]
struct CellView {
    digit: u8,
    kind: &'static str,
    conflict: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wrong: bool,
    candidates: Vec<u8>,
    struck: Vec<u8>,
    notes: Vec<u8>,
    label: String,
}

impl BoardView {
    pub(super) fn of(
        scene: &Scene,
        shown: &Shown,
        session: &Session,
        notebook: &Notebook,
    ) -> BoardView {
        let View { facts, picture, .. } = View::of(&shown.line, None, scene.rate);
        let state = picture.as_ref().map_or(Grid::EMPTY, |picture| *picture.board.state());
        let placed =
            |digit: usize| Cell::all().filter(|&it| usize::from(state[it]) == digit).count();
        let can = |entry| {
            shown
                .board
                .clone()
                .is_ok_and(|mut it| notebook.clone().write(&entry, &mut it).is_some())
        };
        let cells = |picture: &Picture| {
            Cell::all().map(|cell| CellView::of(cell, picture, &notebook.marks, session)).collect()
        };
        let (remarks, is_board) = (&session.remarks, picture.is_some() || shown.id.is_some());
        let typos = remarks.typos.as_ref().filter(|_| session.mode == Mode::Givens);
        let (title, facts) = match &session.practice {
            Some(practice) => (
                say!("practice-title", technique = practice.technique()),
                vec![
                    say!("practice-source", id = practice.source),
                    say!("practice-score", right = practice.right),
                ],
            ),
            None if is_board => {
                (words(&BoardName(shown.id.clone())), facts.iter().map(words).collect())
            }
            None => (say!("no-board"), Vec::new()),
        };
        BoardView {
            anchor: shown.anchor.clone(),
            id: shown.id.as_ref().map(ToString::to_string),
            line: shown.index,
            title,
            facts,
            problem: shown.board.as_ref().err().map(words),
            cells: picture.as_ref().map(cells),
            cursor: None,
            selected: session.selected,
            mode: session.mode,
            shows_candidates: session.has_candidates_in_view(),
            digit_first: session.digit_first,
            highlight: session.chosen_digit.or(Some(state[session.selected]).filter(|&it| it != 0)),
            remaining: std::array::from_fn(|index| 9usize.saturating_sub(placed(index + 1))),
            can_undo: can(Entry::Undo),
            can_redo: can(Entry::Redo),
            message: remarks.message.clone(),
            warning: None,
            offer: offer(scene, shown, session),
            help: remarks.help.as_ref().map(Help::view),
            practice: session.practice.as_ref().map(|it| TechniqueName::of(it.technique())),
            typos: typos.map(|typos| typos.view(remarks.chosen_fix)),
        }
    }
}

impl CellView {
    fn of(cell: Cell, picture: &Picture, marks: &Marks, session: &Session) -> CellView {
        let (board, is_readable) = (&picture.board, !picture.unreadable.contains(cell));
        let (digit, content) = (board.state()[cell], view::content(picture, cell));
        let mut candidates = marks::candidates(board.state(), cell);
        // What the steps before a practised position struck is no part of the task.
        let is_gone =
            |digit| session.practice.as_ref().is_some_and(|it| !it.position.has(cell, digit));
        candidates.retain(|&digit| is_readable && !is_gone(digit));
        let marked = |pencil| {
            candidates
                .iter()
                .copied()
                .filter(|&it| marks.contains(&Mark(pencil, cell, it)))
                .collect()
        };
        CellView {
            digit,
            kind: if is_readable { board.kind(cell).id() } else { "unreadable" },
            conflict: picture.conflicts.contains(cell),
            wrong: session.exposed.contains(&(cell, digit)),
            struck: marked(Pencil::Struck),
            notes: marked(Pencil::Note),
            candidates,
            label: say!("cell-label", row = cell.row() + 1, column = cell.column() + 1, content),
        }
    }
}
