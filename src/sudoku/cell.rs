//! Places on the board: cells, the units they lie in, and sets of cells.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};
use valuable::Valuable;

use crate::facts::shown_as;

/// A cell of the board, numbered row by row from 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Cell(u8);

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Cell, &'static str> {
        if index < 81 { Ok(Cell(index)) } else { Err("a cell is 0 to 80") }
    }
}

impl Cell {
    pub const fn new(index: usize) -> Cell {
        debug_assert!(index < 81);
        Cell(index as u8)
    }

    /// `row` and `column` count from 0.
    pub const fn at(row: usize, column: usize) -> Cell {
        Cell::new(row * 9 + column)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..81).map(Cell)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / 9
    }

    pub const fn column(self) -> usize {
        self.index() % 9
    }

    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    pub const fn units(self) -> [Unit; 3] {
        [
            Unit::Row(self.row() as u8),
            Unit::Column(self.column() as u8),
            Unit::Box(self.box_index() as u8),
        ]
    }

    /// The twenty other cells that share a unit with this one.
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    pub fn shared_unit(self, other: Cell) -> Option<Unit> {
        self.units().into_iter().find(|unit| unit.cells().contains(other))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digit = |index: usize| b'1' + index as u8;
        f.write_str(&String::from_utf8_lossy(&[
            b'r',
            digit(self.row()),
            b'c',
            digit(self.column()),
        ]))
    }
}

shown_as!(Cell, Cell::to_string);

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Nine cells that hold each digit once. Numbered from 0, boxes in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Valuable)]
pub enum Unit {
    Box(u8),
    Row(u8),
    Column(u8),
}

impl Unit {
    /// Boxes, then rows, then columns: the order in which people scan.
    pub fn all() -> impl Iterator<Item = Unit> + Clone {
        (0..27).map(Unit::new)
    }

    pub const fn new(index: usize) -> Unit {
        match index {
            0..9 => Unit::Box(index as u8),
            9..18 => Unit::Row(index as u8 - 9),
            _ => Unit::Column(index as u8 - 18),
        }
    }

    pub const fn index(self) -> usize {
        match self {
            Unit::Box(n) => n as usize,
            Unit::Row(n) => 9 + n as usize,
            Unit::Column(n) => 18 + n as usize,
        }
    }

    pub fn cells(self) -> CellSet {
        UNIT_CELLS[self.index()]
    }
}

/// A set of cells; iterates in row order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

const MIRRORS: [fn(Cell) -> Cell; 5] = [
    |cell| Cell::at(8 - cell.row(), 8 - cell.column()),
    |cell| Cell::at(cell.row(), 8 - cell.column()),
    |cell| Cell::at(8 - cell.row(), cell.column()),
    |cell| Cell::at(cell.column(), cell.row()),
    |cell| Cell::at(8 - cell.column(), 8 - cell.row()),
];

impl CellSet {
    /// Under a half turn, or a mirror through the middle or a diagonal.
    pub fn is_symmetric(self) -> bool {
        MIRRORS.iter().any(|mirror| self.iter().all(|cell| self.contains(mirror(cell))))
    }

    /// The cells of which each, added alone, makes it symmetric.
    pub fn gaps_in_symmetry(self) -> CellSet {
        let gaps = |mirror: &fn(Cell) -> Cell| {
            let mut missing = self.iter().map(mirror).filter(|&image| !self.contains(image));
            match (missing.next(), missing.next()) {
                (None, _) => CellSet::from_fn(|cell| mirror(cell) == cell) - self,
                (Some(image), None) => CellSet::of(image),
                _ => CellSet::EMPTY,
            }
        };
        MIRRORS.iter().map(gaps).fold(CellSet::EMPTY, |all, gaps| all | gaps)
    }

    pub const EMPTY: CellSet = CellSet(0);
    pub const ALL: CellSet = CellSet((1 << 81) - 1);

    pub const fn of(cell: Cell) -> CellSet {
        CellSet(1 << cell.0)
    }

    /// Has no branch, so it is quick where `holds` cannot be foreseen.
    #[inline]
    pub fn from_fn(holds: impl Fn(Cell) -> bool) -> CellSet {
        let word = |cells: std::ops::Range<u8>| {
            cells.fold(0u64, |bits, cell| bits | u64::from(holds(Cell(cell))) << (cell % 64))
        };
        CellSet(u128::from(word(0..64)) | u128::from(word(64..81)) << 64)
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0 |= 1 << cell.0;
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0 &= !(1 << cell.0);
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Cell> {
        if self.is_empty() { None } else { Some(Cell(self.0.trailing_zeros() as u8)) }
    }

    /// The cell, if there is exactly one.
    pub fn only(self) -> Option<Cell> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }

    pub fn iter(self) -> CellIter {
        CellIter(self)
    }
}

#[derive(Clone)]
pub struct CellIter(CellSet);

impl Iterator for CellIter {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = CellIter;

    fn into_iter(self) -> CellIter {
        self.iter()
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        cells.into_iter().fold(CellSet::EMPTY, |set, cell| set | CellSet::of(cell))
    }
}

shown_as!(CellSet, |cells: &CellSet| Vec::from_iter(cells.iter().map(|it| it.to_string())));

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

macro_rules! set_operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for CellSet {
            type Output = CellSet;

            fn $op(self, other: CellSet) -> CellSet {
                let ($a, $b) = (self.0, other.0);
                CellSet($bits)
            }
        }

        impl $Assign for CellSet {
            fn $assign(&mut self, other: CellSet) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

static UNIT_CELLS: [CellSet; 27] = {
    let mut sets = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 {
        let [row, column, square] = Cell::new(index).units();
        sets[row.index()].0 |= 1 << index;
        sets[column.index()].0 |= 1 << index;
        sets[square.index()].0 |= 1 << index;
        index += 1;
    }
    sets
};

static PEERS: [CellSet; 81] = {
    let mut sets = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, square] = Cell::new(index).units();
        let seen =
            UNIT_CELLS[row.index()].0 | UNIT_CELLS[column.index()].0 | UNIT_CELLS[square.index()].0;
        sets[index] = CellSet(seen & !(1 << index));
        index += 1;
    }
    sets
};
