//! Where each cell is stored. This is the only place that knows the box order.

use std::ops::Range;

use valuable::Valuable;

use crate::sudoku::{Cell, Grid};

/// Bytes within one line.
pub type Span = Range<usize>;

pub const MAX_LINE_BYTES: usize = 64 * 1024;

/// Where the id starts on a line whose board fields are sound.
pub const ID_START: usize = 3 * 82;

/// A position within a field, 0 to 80.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offset(u8);

impl Offset {
    pub const fn new(index: usize) -> Offset {
        debug_assert!(index < 81);
        Offset(index as u8)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Offset> + Clone {
        (0..81).map(Offset)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Boxes are stored in reading order, and so are the cells inside each.
    pub const fn cell(self) -> Cell {
        let (square, inside) = (self.index() / 9, self.index() % 9);
        Cell::at(square / 3 * 3 + inside / 3, square % 3 * 3 + inside % 3)
    }

    pub const fn of(cell: Cell) -> Offset {
        OFFSETS[cell.index()]
    }
}

const OFFSETS: [Offset; 81] = {
    let mut offsets = [Offset(0); 81];
    let mut index = 0;
    while index < 81 {
        offsets[Offset::new(index).cell().index()] = Offset::new(index);
        index += 1;
    }
    offsets
};

/// The grid that a field of digits and spaces stands for.
pub(super) fn read_grid(field: &[u8; 81]) -> Grid {
    let mut digits = [0; 81];
    // Three neighbours in a row of a box are neighbours in both orders.
    for (third, cells) in digits.as_chunks_mut::<3>().0.iter_mut().enumerate() {
        cells.copy_from_slice(&field[Offset::of(Cell::new(third * 3)).index()..][..3]);
    }
    // The low half of a byte is the digit's value, and 0 for a space.
    Grid::from_fn(|cell| digits[cell.index()] & 0x0f)
}

/// The three fields that hold the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Valuable)]
pub enum Field {
    Pattern,
    Type,
    State,
}

impl Field {
    pub const ALL: [Field; 3] = [Field::Pattern, Field::Type, Field::State];

    /// The field on a line whose board fields are sound.
    pub const fn span(self) -> Span {
        self as usize * 82..self as usize * 82 + 81
    }

    /// The character for `cell` on such a line.
    pub const fn cell_span(self, cell: Cell) -> Span {
        let start = self.span().start + Offset::of(cell).index();
        start..start + 1
    }

    pub fn allows(self, character: char) -> bool {
        match self {
            Field::Type => matches!(character, 'p' | 'w' | 'u' | 'h'),
            _ => matches!(character, '1'..='9' | ' '),
        }
    }

    pub const fn next(self) -> Field {
        Field::ALL[(self as usize + 1) % 3]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_stored_box_by_box() {
        let row = |row| {
            (0..9).map(|column| Offset::of(Cell::at(row, column)).index()).collect::<Vec<_>>()
        };
        assert_eq!(row(0), [0, 1, 2, 9, 10, 11, 18, 19, 20]);
        assert_eq!(row(4), [30, 31, 32, 39, 40, 41, 48, 49, 50]);
        assert_eq!(row(8), [60, 61, 62, 69, 70, 71, 78, 79, 80]);
        assert!(Cell::all().all(|cell| Offset::of(cell).cell() == cell));
    }
}
