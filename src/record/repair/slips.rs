//! The one table of what goes wrong with a line, and of how unlikely each thing is.

use valuable::Valuable;

use crate::record::Field;
use crate::sudoku::Cell;

pub type Cost = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Valuable)]
pub enum Slip {
    // A run of keys at one spot
    Unreadable,
    Overtyped,
    StraysTyped,
    DigitsTyped,
    BlanksDeleted,
    Deleted,
    Swapped,
    // A cell that the player changed in one field, and not in the others
    EntryTyped,
    GivenTyped,
    Cleared,
    GivenNotCopied,
    // What happened to a whole field
    Trimmed,
    Squeezed,
    Cut,
    EntriesInPattern,
    FieldsSwapped,
    Rounded,
    Replaced,
    // What happened to the line
    Respaced,
    Wrapped,
    Separator,
    IdLost,
}

pub struct Price {
    pub first: Cost,
    /// For each further key of the run, or each further cell of the line.
    pub further: Cost,
}

impl Slip {
    pub const fn price(self) -> Price {
        let (first, further) = match self {
            Slip::Unreadable | Slip::StraysTyped => (18, 3),
            Slip::Overtyped => (20, 3),
            Slip::DigitsTyped => (19, 3),
            Slip::BlanksDeleted => (17, 2),
            Slip::Deleted => (18, 2),
            Slip::Swapped => (19, 0),
            Slip::EntryTyped | Slip::Cleared | Slip::GivenNotCopied => (10, 2),
            Slip::GivenTyped => (10, 1),
            Slip::Trimmed => (3, 0),
            Slip::Squeezed => (4, 0),
            Slip::Cut => (14, 0),
            Slip::EntriesInPattern | Slip::FieldsSwapped => (24, 1),
            Slip::Rounded => (0, 0),
            Slip::Replaced => (60, 3),
            Slip::Respaced => (25, 0),
            Slip::Wrapped => (6, 0),
            Slip::Separator => (14, 0),
            Slip::IdLost => (17, 0),
        };
        Price { first, further }
    }

    /// Undoing it moves nothing but blanks.
    pub const fn is_of_blanks(self) -> bool {
        matches!(self, Slip::BlanksDeleted | Slip::Trimmed | Slip::Squeezed | Slip::Respaced)
    }

    /// For a key of a run, which way it moves the rest of the field.
    pub const fn motion(self) -> Option<i8> {
        match self {
            Slip::StraysTyped | Slip::DigitsTyped => Some(1),
            Slip::Unreadable | Slip::Overtyped => Some(0),
            Slip::BlanksDeleted | Slip::Deleted => Some(-1),
            _ => None,
        }
    }

    pub const fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// The slips that are the player's own moves. A mix of them is the mark of digits that slid.
pub const MOVES: u32 = Slip::EntryTyped.bit()
    | Slip::GivenTyped.bit()
    | Slip::Cleared.bit()
    | Slip::GivenNotCopied.bit();

/// A stray key is a little likelier to pass for a digit of State than of Pattern, or for a letter.
pub const OVERTYPED_FIELD: [Cost; 3] = [1, 2, 0];
/// For a run of keys that skips a cell, or changes from typing to deleting.
pub const BROKEN_RUN: Cost = 3;
/// For a line that was cut just where the next one seems to go on.
pub const CUT_BEFORE_ITS_REST: Cost = 30;
pub const LOST_ENTRY: Cost = 3;

// What the solver holds against a board.
pub const WRONG_ENTRY: Cost = 4;
/// In its place, where a reading has had to choose between Type and the blanks of State.
pub const MISPLACED_ENTRY: Cost = 16;
pub const SEVERAL_SOLUTIONS: Cost = 22;
pub const NO_SOLUTION: Cost = 28;

/// One slip that a reading assumes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Valuable)]
pub struct Guess {
    pub slip: Slip,
    pub field: Field,
    /// Where it starts, and how many cells it covers.
    pub cell: Cell,
    pub cells: usize,
}
