//! Code actions, as plain edits.
//!
//! A verb is worked out line by line (`moves`, `fixes`), and `Selection` adds the lines up.

mod boards;
mod combine;
mod convert;
mod fixes;
mod moves;
mod selection;

pub use selection::{Listing, Selection};

use crate::document::Edit;
use crate::play::Refused;
use crate::rules::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Verb {
    Join,
    Split,
    Convert,
    Renormalize,
    /// One of the readings after the default.
    Reading(usize),
    FreeId,
    FromRowOrder,
    DeleteLine,
    Solve,
    Hint,
    Nudge,
    Fill,
    Reset,
    Duplicate,
    Promote,
    PromoteInPlace,
    Copy,
    DeleteBoard,
    FixAll,
}

impl Verb {
    pub const KINDS: [&str; 13] = [
        "quickfix",
        "quickfix.renormalize",
        "refactor.rewrite.solve",
        "refactor.rewrite.hint",
        "refactor.rewrite.fill",
        "refactor.rewrite.reset",
        "refactor.rewrite.duplicate",
        "refactor.rewrite.givens",
        "refactor.rewrite.givensInPlace",
        "refactor.rewrite.delete",
        "refactor.nudge",
        "refactor.copy",
        "source.fixAll.sudoku",
    ];

    pub fn kind(self) -> &'static str {
        match self {
            Verb::Renormalize => "quickfix.renormalize",
            Verb::Solve => "refactor.rewrite.solve",
            Verb::Hint => "refactor.rewrite.hint",
            Verb::Nudge => "refactor.nudge",
            Verb::Fill => "refactor.rewrite.fill",
            Verb::Reset => "refactor.rewrite.reset",
            Verb::Duplicate => "refactor.rewrite.duplicate",
            Verb::Promote => "refactor.rewrite.givens",
            Verb::PromoteInPlace => "refactor.rewrite.givensInPlace",
            Verb::DeleteBoard => "refactor.rewrite.delete",
            Verb::Copy => "refactor.copy",
            Verb::FixAll => "source.fixAll.sudoku",
            _ => "quickfix",
        }
    }

    /// The diagnostics that the verb answers; none for a move in the game.
    pub fn cures(self) -> &'static [Code] {
        match self {
            Verb::Join | Verb::Convert | Verb::Renormalize | Verb::Reading(_) | Verb::FixAll => {
                &Code::DAMAGE
            }
            Verb::Split => &[Code::FieldCount],
            Verb::FreeId => &[Code::InvalidId, Code::DuplicateId],
            Verb::FromRowOrder => &[Code::RowOrder],
            Verb::DeleteLine => &[Code::BlankLine, Code::NotABoard, Code::FieldCount],
            _ => &[],
        }
    }

    fn takes_free_id(self) -> bool {
        matches!(self, Verb::FreeId | Verb::Duplicate | Verb::Promote)
    }

    /// The title when nothing is known about the lines.
    pub fn name(self) -> &'static str {
        match self {
            Verb::Join => "Join broken boards",
            Verb::Split => "Split boards that are run together",
            Verb::Renormalize | Verb::Reading(_) => "Renormalize",
            Verb::Convert => "Convert to boards",
            Verb::Duplicate => "Save as new boards",
            Verb::Promote => "Turn the entries into givens of new boards",
            Verb::PromoteInPlace => "Turn the entries into givens in place",
            Verb::DeleteBoard => "Delete boards",
            Verb::Copy => "Copy as a row-order line",
            Verb::FreeId => "Give free ids",
            Verb::FromRowOrder => "Convert from row order",
            Verb::DeleteLine => "Delete blank and title lines",
            Verb::Solve => "Solve",
            Verb::Hint => "Hint",
            Verb::Nudge => "Nudge: say where to look",
            Verb::Fill => "Fill in singles",
            Verb::Reset => "Reset to the givens",
            Verb::FixAll => "Make every safe repair in the file",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Change {
    pub title: String,
    pub edits: Vec<Edit>,
    /// Shown once the edits are made.
    pub message: Option<String>,
    /// Text for the clipboard.
    pub copied: Option<String>,
    /// Has one reading and loses nothing.
    pub is_safe: bool,
    /// Entries that it replaces or clears.
    pub dropped_entries: usize,
    /// Rests on a choice among several solutions or readings.
    pub is_one_of_several: bool,
}

impl Change {
    fn new(title: impl Into<String>, edit: Edit) -> Change {
        Change { title: title.into(), edits: vec![edit], ..Change::default() }
    }

    fn safe(title: impl Into<String>, edit: Edit) -> Change {
        Change { is_safe: true, ..Change::new(title, edit) }
    }
}

pub type Outcome = Result<Change, Refused>;
