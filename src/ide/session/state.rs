//! What a view of the boards remembers from one move to the next.

use super::help::Help;
use super::intent::Mode;
use super::marks::Pencil;
use super::notebook::Notebook;
use super::practice::Practice;
use super::scene::Shown;
use crate::ide::anchor::Anchor;
use crate::ide::typos::Typos;
use crate::record::{Board, Id};
use crate::sudoku::Cell;

#[derive(Clone, Default)]
pub struct Session {
    /// The id of the board in view, or else its line.
    board: Option<Result<Id, Option<usize>>>,
    /// The board to stay on, should a new one be refused.
    pub(super) anchor: Option<Anchor>,
    pub(super) mode: Mode,
    pub(super) selected: Cell,
    pub(super) caret: Caret,
    pub(super) shows_candidates: bool,
    pub(super) digit_first: bool,
    /// The digit that is kept lit, and that a tap puts in with `digit_first`. 0 is the eraser.
    pub(super) chosen_digit: Option<u8>,
    /// The wrong entries that a check has pointed out.
    pub(super) exposed: Vec<(Cell, u8)>,
    /// The digits and struck candidates that `remarks` are about.
    position: Option<(Board, Vec<(Cell, u8)>)>,
    pub(super) remarks: Remarks,
    pub(super) practice: Option<Practice>,
}

/// How the selection came to its cell, which tells what Backspace means among givens.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Caret {
    #[default]
    Placed,
    /// Typing moved it on.
    Advanced,
    /// The last cell has been typed.
    PastTheEnd,
}

/// All that holds only of one position.
#[derive(Clone, Default)]
pub struct Remarks {
    pub message: Option<String>,
    pub help: Option<Help>,
    /// A check has counted the wrong entries, and there are some.
    pub has_counted: bool,
    pub typos: Option<Typos>,
    pub chosen_fix: Option<usize>,
}

impl Session {
    /// Drops what no longer holds, now that this is in view.
    pub(super) fn follow(&mut self, shown: &Shown, notebook: &Notebook) {
        self.anchor = shown.anchor.clone();
        let board = shown.board.as_ref().ok();
        let position = board.map(|it| (*it, notebook.struck(it.state())));
        let name = Some(shown.id.clone().ok_or(shown.index));
        if self.board != name {
            // Or a digit that is meant as an entry would change another puzzle.
            (self.mode, self.caret, self.exposed) = Default::default();
            // Whoever struck candidates and wrote no notes plays with the candidates in view.
            self.shows_candidates |=
                notebook.marks.first().is_some_and(|mark| mark.0 == Pencil::Struck);
        }
        if (&self.board, &self.position) != (&name, &position) {
            (self.board, self.position, self.remarks) = (name, position, Remarks::default());
        }
        if let Some(board) = board {
            self.exposed.retain(|&(cell, digit)| board.state()[cell] == digit);
        }
    }

    /// Sets the tools out for the position that has just come into view.
    pub(super) fn begin_practice(&mut self, practice: Practice) {
        let strikes = practice.position.step.place.is_none();
        self.set_mode(if strikes { Mode::Pencil } else { Mode::Play });
        self.shows_candidates = strikes || !practice.notebook.marks.is_empty();
        (self.remarks, self.chosen_digit, self.practice) =
            (Remarks::default(), None, Some(practice));
    }

    pub(super) fn select(&mut self, cell: Cell) {
        (self.selected, self.caret) = (cell, Caret::Placed);
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        (self.mode, self.caret, self.remarks.chosen_fix) = (mode, Caret::Placed, None);
        if mode == Mode::Givens {
            self.remarks.help = None;
        }
    }

    pub(super) fn has_candidates_in_view(&self) -> bool {
        self.shows_candidates || self.remarks.help.as_ref().is_some_and(Help::needs_candidates)
    }

    pub(super) fn pencil(&self) -> Pencil {
        if self.has_candidates_in_view() { Pencil::Struck } else { Pencil::Note }
    }

    /// Moves on from a given that was typed.
    pub(super) fn advance(&mut self) {
        (self.selected, self.caret) = match self.selected.index() {
            80 => (self.selected, Caret::PastTheEnd),
            index => (Cell::new(index + 1), Caret::Advanced),
        };
    }
}
