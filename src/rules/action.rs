//! What an action is: a way to turn one line into plain edits.

use std::borrow::Cow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use valuable::Valuable;

use crate::document::{Edit, OtherIds, Text};
use crate::facts::{AnyFacts, Facts, shown_as};
use crate::play::Refusal;
use crate::record::{Board, ID_START, Id, LineKind, Record};
use crate::sudoku::Cell;

#[derive(Debug)]
pub struct Action {
    /// Names it in messages, and when an editor hands it back.
    pub id: &'static str,
    pub kind: &'static str,
    /// Its place in the menu.
    pub rank: u8,
    pub run: fn(&Target) -> Outcome,
    /// Guesses for one line, the likeliest first, each offered as a quick fix of its own.
    pub choices: Option<fn(&Target) -> Vec<Change>>,
}

impl Action {
    pub fn is_for_whole_file(&self) -> bool {
        self.kind.starts_with("source.")
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Action) -> bool {
        self.id == other.id
    }
}

shown_as!(Action, |action: &Action| ActionName(action.id));

/// What an action did to each of several lines.
#[derive(Debug, Valuable)]
pub struct LineNotes {
    pub named: Vec<LineNote>,
    pub more: usize,
}

#[derive(Debug, Valuable)]
pub struct LineNote {
    /// From 1.
    pub line: usize,
    pub note: AnyFacts,
}

#[derive(Valuable)]
struct ActionName(&'static str);

/// The boards that the file had before it was damaged. There are none without a history.
#[derive(Clone, Default)]
pub struct Earlier {
    pub boards: Vec<(Board, Id)>,
    /// The end of the file may be missing.
    pub is_cut: bool,
}

#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub text: &'a dyn Text,
    pub index: usize,
    pub free_id: &'a Id,
    pub ids: &'a OtherIds<'a>,
    pub earlier: &'a Earlier,
    pub cancelled: &'a AtomicBool,
}

impl<'a> Target<'a> {
    pub fn line(&self) -> Cow<'a, [u8]> {
        self.text.line(self.index)
    }

    pub fn board(&self) -> Result<Board, Refusal> {
        let record = Record::parse(&self.line());
        record.board.ok_or(match record.kind {
            LineKind::Blank | LineKind::Words { .. } => Refusal::NoBoard,
            _ => Refusal::Damaged,
        })
    }

    /// Puts `board` in place of the sound one on the line.
    pub fn replacing(&self, board: &Board) -> Edit {
        Edit::rewriting(self.index, &self.line()[..ID_START], board.fields().as_bytes())
    }
}

#[derive(Clone, Debug)]
pub struct Change {
    pub title: AnyFacts,
    pub edits: Vec<Edit>,
    /// Shown once the edits are made.
    pub message: Option<AnyFacts>,
    /// The line and cell of a hint whose reason is too long for `message`.
    pub unexplained: Option<(usize, Cell)>,
    /// Text for the clipboard.
    pub copied: Option<String>,
    /// Has one reading and loses nothing.
    pub is_safe: bool,
    /// Entries that it replaces or clears.
    pub dropped_entries: usize,
    /// Rests on a choice among several solutions or readings.
    pub is_one_of_several: bool,
    pub takes_free_id: bool,
}

impl Change {
    pub fn new(title: impl Facts + 'static, edits: impl IntoIterator<Item = Edit>) -> Change {
        Change {
            title: Arc::new(title),
            edits: edits.into_iter().collect(),
            message: None,
            unexplained: None,
            copied: None,
            is_safe: false,
            dropped_entries: 0,
            is_one_of_several: false,
            takes_free_id: false,
        }
    }

    pub fn safe(title: impl Facts + 'static, edit: Edit) -> Change {
        Change { is_safe: true, ..Change::new(title, [edit]) }
    }
}

pub type Outcome = Result<Change, Refusal>;
