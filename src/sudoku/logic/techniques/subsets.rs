//! Pairs, triples and quads: as many digits as cells, which then belong to each other.

use super::combinations;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{NINE, bits, cell_at, cells_at, count, digit_bit, digits_in};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Rating, Step, words};
use crate::sudoku::{Cell, CellSet, Unit};

#[derive(Debug)]
struct Subset {
    unit: Unit,
    cells: CellSet,
    digits: u16,
    kind: Kind,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Naked,
    Hidden,
    /// Hidden, and leaves this single in the unit.
    Direct(Cell, u8),
}

pub fn naked(candidates: &Candidates, size: usize) -> Option<Step> {
    Unit::all().find_map(|unit| {
        combinations::find(&candidates.digits_by_position(unit), size, size, |positions, digits| {
            let cells = cells_at(unit, positions);
            let eliminate = candidates.among(unit.cells() - cells, digits);
            Step::eliminating(eliminate, Subset { unit, cells, digits, kind: Kind::Naked })
        })
    })
}

pub fn hidden(candidates: &Candidates, size: usize) -> Option<Step> {
    search_hidden(candidates, size, |unit, digits, positions| {
        let cells = cells_at(unit, positions);
        let eliminate = candidates.among(cells, NINE & !digits);
        Step::eliminating(eliminate, Subset { unit, cells, digits, kind: Kind::Hidden })
    })
}

pub fn direct(candidates: &Candidates, size: usize) -> Option<Step> {
    search_hidden(candidates, size, |unit, digits, positions| {
        digits_in(NINE & !digits).find_map(|digit| {
            let all = candidates.positions(unit, digit);
            let left = Some(all & !positions).filter(|&left| count(left) == 1 && left != all)?;
            let cell = cell_at(unit, bits(left).next()?);
            let (cells, kind) = (cells_at(unit, positions), Kind::Direct(cell, digit));
            Some(Step::placing((cell, digit), Subset { unit, cells, digits, kind }))
        })
    })
}

fn search_hidden(
    candidates: &Candidates,
    size: usize,
    conclude: impl Fn(Unit, u16, u16) -> Option<Step>,
) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let masks = std::array::from_fn(|index| candidates.positions(unit, index as u8 + 1));
        combinations::find(&masks, size, size, |digits, at| conclude(unit, digits, at))
    })
}

impl Subset {
    fn technique(&self) -> (&'static str, u8) {
        match (self.kind, count(self.digits)) {
            (Kind::Direct(..), 2) => ("direct hidden pair", 20),
            (Kind::Direct(..), _) => ("direct hidden triple", 25),
            (Kind::Naked, 2) => ("naked pair", 30),
            (Kind::Naked, 3) => ("naked triple", 36),
            (Kind::Naked, _) => ("naked quad", 50),
            (Kind::Hidden, 2) => ("hidden pair", 34),
            (Kind::Hidden, 3) => ("hidden triple", 40),
            (Kind::Hidden, _) => ("hidden quad", 54),
        }
    }
}

impl Deduction for Subset {
    fn name(&self) -> &'static str {
        self.technique().0
    }

    fn rating(&self) -> Rating {
        Rating(self.technique().1)
    }

    fn cells(&self) -> CellSet {
        self.cells
    }

    fn unit(&self) -> Unit {
        self.unit
    }

    fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        let is_member = self.digits & digit_bit(digit) != 0;
        let is_outside = (self.unit.cells() - self.cells).contains(cell);
        match self.kind {
            Kind::Naked => self.cells.contains(cell) && !is_member,
            Kind::Hidden => is_outside && is_member,
            Kind::Direct(_, single) => is_outside && (is_member || digit == single),
        }
    }

    fn explain(&self, outcome: &str) -> String {
        let (unit, cells) = (self.unit, words::and(self.cells));
        let digits = words::and(digits_in(self.digits));
        let hidden = format!("in {unit}, {digits} can only go in {cells}, and fill those cells");
        match self.kind {
            Kind::Naked => {
                format!("in {unit}, {cells} can only hold {digits}, and use them up, so {outcome}")
            }
            Kind::Hidden => format!("{hidden}, so {outcome}"),
            Kind::Direct(cell, digit) => {
                format!("{hidden}, so {cell} is the only place left for {digit} in {unit}")
            }
        }
    }
}
