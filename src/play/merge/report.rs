//! What a merge took, and what gave way.

use valuable::Valuable;

use crate::record::Id;
use crate::sudoku::Cell;

/// `is_ours` says whose digit, board or line it is.
#[derive(Clone, Debug, PartialEq, Eq, Valuable)]
pub enum MergeNote {
    Digit { id: Id, cell: Cell, lost: u8, kept: u8, is_ours: bool },
    Cleared { id: Id, digits: Vec<Placed>, is_ours: bool },
    SamePuzzle { ours: Id, theirs: Id },
    NewId { old: Id, new: Id },
    Renumbered { old: Id, new: Id },
    Deleted { id: Id, is_ours: bool },
    Damaged { line: usize, is_ours: bool, is_kept: bool },
}

/// Where the other version is.
#[derive(Clone, Debug, Valuable)]
pub enum There {
    File(String),
    Game,
    OnDisk,
    Overwritten,
    Version(u64),
    Unnamed,
}

#[derive(Debug, Valuable)]
pub struct NoteAbout {
    note: MergeNote,
    there: There,
}

impl MergeNote {
    pub fn about(&self, there: &There) -> NoteAbout {
        NoteAbout { note: self.clone(), there: there.clone() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Valuable)]
pub struct Placed {
    pub cell: Cell,
    pub digit: u8,
}

/// From their version.
#[derive(Clone, Copy, Debug, Default, Valuable)]
pub struct Taken {
    pub cells: usize,
    pub cleared: usize,
    pub boards: usize,
    pub deleted: usize,
    pub is_nothing: bool,
}

/// The same, before it is taken.
#[derive(Debug, Valuable)]
pub struct MergePreview {
    cells: usize,
    cleared: usize,
    boards: usize,
    deleted: usize,
}

impl Taken {
    pub fn preview(self) -> MergePreview {
        let Taken { cells, cleared, boards, deleted, .. } = self;
        MergePreview { cells, cleared, boards, deleted }
    }
}

#[derive(Debug, Default)]
pub struct MergeReport {
    pub taken: Taken,
    pub notes: Vec<MergeNote>,
}
