//! What a reading of a damaged line takes for granted, and what it drops.

use valuable::Valuable;

use crate::record::{Field, Kind};
use crate::sudoku::Cell;

#[derive(Clone, Copy, Debug, Valuable)]
pub enum Assumption {
    SeparatorsLost,
    TypeLost(Dropped),
    StateLost,
    StateLostAfter { kept: usize, entries: usize },
    PatternLost,
    StateSlid { has_text: bool, dropped: Dropped },
    GivensSlid,
    FieldsSwapped,
    OnlyText(Dropped),
    CellHolds { cell: Cell, kind: Kind, digit: u8, dropped: Dropped },
    FieldIsRight { field: Field, disputed: usize, dropped: Dropped },
    EntryMoved { digit: u8, from: Cell, to: Cell },
    StrayDigit { digit: u8, field: Field },
    DigitMeant { digit: u8, kind: Kind, cell: Cell, replaced: Option<u8> },
    GivenSlippedOut { digit: u8, cell: Cell, field: Field },
    GivenDeleted { digit: u8, cell: Cell },
    EntryDeleted(Cell),
}

#[derive(Clone, Copy, Debug, Valuable)]
pub enum Dropped {
    Nothing,
    Digit { field: Field, digit: u8 },
    Digits(usize),
}
