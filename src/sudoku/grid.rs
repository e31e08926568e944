//! The digits on a board.

use crate::facts::shown_as;
use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Cell, CellSet};

/// No puzzle with fewer has just one solution.
pub const FEWEST_GIVENS: usize = 17;

/// 81 cells, row by row; each holds 1 to 9, or 0 when empty.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid(pub(super) [u8; 81]);

impl Grid {
    pub const EMPTY: Grid = Grid([0; 81]);

    pub fn from_fn(mut digit: impl FnMut(Cell) -> u8) -> Grid {
        Grid(std::array::from_fn(|index| digit(Cell::new(index))))
    }

    /// Reads 81 digits and dots in row order, skipping everything else, so a drawn grid will do.
    pub fn parse(text: &str) -> Option<Grid> {
        let cells = text.bytes().filter_map(|byte| match byte {
            b'.' => Some(0),
            b'0'..=b'9' => Some(byte - b'0'),
            _ => None,
        });
        cells.collect::<Vec<u8>>().try_into().ok().map(Grid)
    }

    /// Whether it has every digit of `other`.
    pub fn extends(&self, other: &Grid) -> bool {
        Cell::all().all(|cell| other[cell] == 0 || other[cell] == self[cell])
    }

    pub fn filled(&self) -> CellSet {
        CellSet::from_fn(|cell| self[cell] != 0)
    }

    pub fn count(&self) -> usize {
        self.0.iter().filter(|&&digit| digit != 0).count()
    }

    pub fn differences(&self, other: &Grid) -> CellSet {
        CellSet::from_fn(|cell| self[cell] != other[cell])
    }

    /// The other cells that hold `digit` in a unit of `cell`.
    pub fn rivals(&self, cell: Cell, digit: u8) -> CellSet {
        cell.peers().iter().filter(|&peer| digit != 0 && self[peer] == digit).collect()
    }

    /// Every cell whose digit repeats in one of its units.
    pub fn conflicts(&self) -> CellSet {
        let mut places = [CellSet::EMPTY; 10];
        for cell in Cell::all() {
            places[self[cell] as usize].insert(cell);
        }
        let repeats = |same: &CellSet| -> CellSet {
            same.iter().filter(|cell| !(cell.peers() & *same).is_empty()).collect()
        };
        places[1..].iter().fold(CellSet::EMPTY, |all, same| all | repeats(same))
    }

    /// The digits that no other cell in the units of `cell` holds.
    pub fn legal_digits(&self, cell: Cell) -> impl Iterator<Item = u8> + use<> {
        let taken = cell.peers().iter().fold(0u16, |mask, peer| mask | 1 << self[peer]);
        (1..=9).filter(move |digit| taken >> digit & 1 == 0)
    }
}

impl Index<Cell> for Grid {
    type Output = u8;

    fn index(&self, cell: Cell) -> &u8 {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut u8 {
        &mut self.0[cell.index()]
    }
}

/// 81 characters in row order, with `.` for an empty cell.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = self.0.map(|digit| if digit == 0 { b'.' } else { b'0' + digit });
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

shown_as!(Grid, Grid::to_string);

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
