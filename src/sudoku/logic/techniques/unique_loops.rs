//! Unique rectangles and loops: cells whose two digits could be swapped for a second solution.

use valuable::Valuable;

use super::escape::Escape;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{NINE, count, digits_in};
use crate::sudoku::logic::marks::Digits;
use crate::sudoku::logic::sketch::{Part, Role, Sketch};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Rating, Step, Technique};
use crate::sudoku::{Cell, CellSet, Unit};

#[derive(Debug, Valuable)]
struct UniqueLoop {
    cells: CellSet,
    pair: Digits,
    escape: Escape,
}

/// A loop in the making. Its cells alternate between two sides, and it is closed when each unit
/// that it enters holds one cell of either side.
#[derive(Clone, Copy, Default)]
struct Partial {
    cells: CellSet,
    /// By side, a bit for each unit with a cell of that side.
    units: [u32; 2],
    extra_cells: usize,
    extra_digits: u16,
}

struct Search<'a> {
    candidates: &'a Candidates,
    pair: u16,
    usable: CellSet,
    best: Option<Step>,
}

pub fn find(candidates: &Candidates) -> Option<Step> {
    let mut search = Search { candidates, pair: 0, usable: CellSet::EMPTY, best: None };
    let mut tried = CellSet::EMPTY;
    for start in candidates.bivalue() {
        search.pair = candidates.digits(start);
        search.usable = digits_in(search.pair)
            .fold(CellSet::ALL - tried, |usable, digit| usable & candidates.places(digit));
        search.add(Partial::default(), start, 0);
        tried.insert(start);
    }
    search.best
}

impl Search<'_> {
    fn add(&mut self, mut partial: Partial, cell: Cell, side: usize) {
        let units = cell.units().iter().fold(0, |units, unit| units | 1 << unit.index());
        let extra = self.candidates.digits(cell) & !self.pair;
        partial.extra_cells += usize::from(extra != 0);
        partial.extra_digits |= extra;
        let has_no_escape = partial.extra_cells > 2 && count(partial.extra_digits) > 1;
        if partial.units[side] & units != 0 || has_no_escape {
            return;
        }
        partial.units[side] |= units;
        partial.cells.insert(cell);
        let open = partial.units[0] ^ partial.units[1];
        if open == 0 {
            return self.conclude(partial.cells);
        }
        let unit = open.trailing_zeros() as usize;
        let missing_side = (partial.units[0] >> unit & 1) as usize;
        for next in (self.usable & Unit::new(unit).cells()) - partial.cells {
            self.add(partial, next, missing_side);
        }
    }

    fn conclude(&mut self, cells: CellSet) {
        let extras = self.candidates.among(cells, NINE & !self.pair);
        if let Some((escape, eliminate)) = Escape::find(self.candidates, &extras) {
            let deduction = UniqueLoop { cells, pair: Digits(self.pair), escape };
            if self.best.as_ref().is_none_or(|best| Rating(deduction.technique().1) < best.rating())
            {
                self.best =
                    Step::eliminating(self.candidates, eliminate, deduction).or(self.best.take());
            }
        }
    }
}

impl Deduction for UniqueLoop {
    fn technique(&self) -> (Technique, u8) {
        let (technique, base) = match self.cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        (technique, (base + self.escape.surcharge()).min(50))
    }

    fn cells(&self) -> CellSet {
        self.cells | self.escape.cells()
    }

    fn walk(&self, board: &Candidates, _: &[(Cell, u8)]) -> Vec<Part> {
        let mut sketch = Sketch::default();
        sketch.cells(self.cells, Role::Pattern);
        sketch.candidates(&board.among(self.cells, self.pair.0), Role::Pattern);
        let mut parts = vec![sketch.saying(Swappable { cells: self.cells.len(), pair: self.pair })];
        let extras = board.among(self.cells, NINE & !self.pair.0);
        parts.extend(self.escape.walk(board, &extras, sketch));
        parts
    }

    fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        self.cells.contains(cell) || self.escape.rests_on(cell, digit)
    }
}

#[derive(Debug, Valuable)]
struct Swappable {
    cells: usize,
    pair: Digits,
}
