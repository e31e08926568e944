//! What a merge took, and what gave way.

use valuable::Valuable;

use crate::record::Id;
use crate::sudoku::Cell;

#[derive(Clone, Debug, PartialEq, Eq, Valuable)]
pub enum MergeNote {
    Digit { id: Id, cell: Cell, lost: u8, kept: u8, is_ours: bool },
    SamePuzzle { ours: Id, theirs: Id },
    NewId { old: Id, new: Id },
    Renumbered { old: Id, new: Id },
    Deleted(Id),
    Damaged { is_ours: bool, line: usize },
}

/// From their version.
#[derive(Clone, Copy, Debug, Default, Valuable)]
pub struct Taken {
    pub cells: usize,
    pub cleared: usize,
    pub boards: usize,
    pub is_nothing: bool,
}

#[derive(Debug, Valuable)]
pub struct MergeReport {
    pub taken: Taken,
    pub notes: Vec<MergeNote>,
}
