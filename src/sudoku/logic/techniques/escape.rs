//! The ways out of a deadly pattern, which unique rectangles, loops and graves share.
//!
//! Without its extra candidates the pattern would give a second solution, so one of them is true.

use valuable::Valuable;

use super::combinations;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{
    NINE, cell_at, cells_at, count, digit_bit, digits_in, seeing_all, units_holding,
};
use crate::sudoku::logic::marks::Digits;
use crate::sudoku::logic::sketch::{Part, Role, Sketch};
use crate::sudoku::{Cell, CellSet, Unit};

#[derive(Clone, Debug, Valuable)]
pub struct Escape {
    /// Where the extras are, and which they are.
    cells: CellSet,
    digits: Digits,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, Valuable)]
pub enum Way {
    /// The extras are all in one cell (type 1).
    OneCell,
    /// The extras are all one digit (type 2).
    OneDigit,
    /// The extras act as one cell of a naked subset with `partners` (type 3). `size` is that of
    /// the subset, or of the hidden subset opposite it if that is smaller.
    Subset { unit: Unit, partners: CellSet, digits: Digits, size: u8 },
    /// One of the two cells with extras must take `digit`, so the other takes an extra (type 4).
    Locked { unit: Unit, digit: u8 },
}

#[derive(Debug, Valuable)]
enum EscapePart {
    Extras { cells: CellSet, digits: Digits },
    OneCell { cells: CellSet },
    OneDigit { digits: Digits },
    Subset { unit: Unit, partners: CellSet, digits: Digits },
    UsedUp { unit: Unit },
    Locked { unit: Unit, digit: u8, cells: CellSet },
    BothTaken { digit: u8 },
}

impl Escape {
    /// The easiest conclusion from one of `extras` being true, with what it rules out.
    pub fn find(
        candidates: &Candidates,
        extras: &[(Cell, u8)],
    ) -> Option<(Escape, Vec<(Cell, u8)>)> {
        let cells: CellSet = extras.iter().map(|extra| extra.0).collect();
        let digits = extras.iter().fold(0, |digits, extra| digits | digit_bit(extra.1));
        let offer = |way: Way, eliminate: Vec<(Cell, u8)>| {
            let escape = Escape { cells, digits: Digits(digits), way };
            (!eliminate.is_empty() && candidates.is_sought(&eliminate))
                .then_some((escape, eliminate))
        };
        let plain = |except: u16| {
            let mut plain = candidates.among(cells, NINE & !except);
            plain.retain(|candidate| !extras.contains(candidate));
            plain
        };
        if cells.len() == 1 {
            return offer(Way::OneCell, plain(0));
        }
        if count(digits) == 1
            && let Some(found) = offer(Way::OneDigit, candidates.among(seeing_all(cells), digits))
        {
            return Some(found);
        }
        let locked = |unit: Unit| {
            digits_in(NINE & !digits)
                .filter(|&digit| candidates.places(digit) & unit.cells() == cells)
                .find_map(|digit| offer(Way::Locked { unit, digit }, plain(digit_bit(digit))))
        };
        if cells.len() == 2
            && let Some(found) = units_holding(cells).find_map(locked)
        {
            return Some(found);
        }
        let sizes = count(digits).max(2)..=7;
        let searches = sizes.flat_map(|size| units_holding(cells).map(move |unit| (size, unit)));
        let found = searches.filter_map(|(size, unit)| {
            let (way, eliminate) = subset(candidates, cells, digits, unit, size)?;
            offer(way, eliminate)
        });
        found.min_by_key(|(escape, _)| escape.surcharge())
    }

    /// The tenths that a subset adds to the rating.
    pub fn surcharge(&self) -> u8 {
        match self.way {
            Way::Subset { size, .. } => size - 1,
            _ => 0,
        }
    }

    pub fn cells(&self) -> CellSet {
        let partners = match self.way {
            Way::Subset { partners, .. } => partners,
            _ => CellSet::EMPTY,
        };
        partners | self.cells
    }

    /// Goes on from `sketch`, which shows the deadly pattern.
    pub fn walk(&self, board: &Candidates, extras: &[(Cell, u8)], mut sketch: Sketch) -> Vec<Part> {
        let (cells, digits) = (self.cells, self.digits);
        sketch.candidates(extras, Role::Extra);
        let mut parts = vec![sketch.saying(EscapePart::Extras { cells, digits })];
        match self.way {
            Way::OneCell => parts.push(sketch.saying(EscapePart::OneCell { cells })),
            Way::OneDigit => parts.push(sketch.saying(EscapePart::OneDigit { digits })),
            Way::Subset { unit, partners, digits, .. } => {
                sketch.cells(unit.cells(), Role::Area).cells(partners, Role::Pattern);
                sketch.candidates(&board.among(partners, NINE), Role::Pattern);
                parts.push(sketch.saying(EscapePart::Subset { unit, partners, digits }));
                parts.push(sketch.saying(EscapePart::UsedUp { unit }));
            }
            Way::Locked { unit, digit } => {
                let places = board.among(cells, digit_bit(digit));
                sketch.cells(unit.cells(), Role::Area).candidates(&places, Role::Pattern);
                sketch.strong(places[0], places[1]);
                parts.push(sketch.saying(EscapePart::Locked { unit, digit, cells }));
                parts.push(sketch.saying(EscapePart::BothTaken { digit }));
            }
        }
        parts
    }

    pub fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        match self.way {
            Way::Subset { partners, .. } => partners.contains(cell),
            Way::Locked { unit, digit: locked } => digit == locked && unit.cells().contains(cell),
            Way::OneCell | Way::OneDigit => false,
        }
    }
}

/// A naked subset of `size` digits in which `cells`, holding one of `extra`, count as one cell.
fn subset(
    candidates: &Candidates,
    cells: CellSet,
    extra: u16,
    unit: Unit,
    size: usize,
) -> Option<(Way, Vec<(Cell, u8)>)> {
    let masks = std::array::from_fn(|position| {
        let cell = cell_at(unit, position);
        let is_free = (candidates.empty - cells).contains(cell);
        if is_free { candidates.digits(cell) | extra } else { 0 }
    });
    combinations::find(&masks, size - 1, size, |positions, digits| {
        let partners = cells_at(unit, positions);
        let eliminate = candidates.among(unit.cells() - cells - partners, digits);
        let opposite = (unit.cells() & candidates.empty).len() - size;
        let size = size.min(opposite).max(2) as u8;
        (!eliminate.is_empty() && candidates.is_sought(&eliminate))
            .then_some((Way::Subset { unit, partners, digits: Digits(digits), size }, eliminate))
    })
}
