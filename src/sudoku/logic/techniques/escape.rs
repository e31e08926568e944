//! The ways out of a deadly pattern, which unique rectangles, loops and graves share.
//!
//! Without its extra candidates the pattern would give a second solution, so one of them is true.

use super::combinations;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{
    NINE, cell_at, cells_at, count, digit_bit, digits_in, seeing_all, units_holding,
};
use crate::sudoku::logic::words;
use crate::sudoku::{Cell, CellSet, Unit};

#[derive(Clone, Debug)]
pub struct Escape {
    pub extras: Vec<(Cell, u8)>,
    pub way: Way,
}

#[derive(Clone, Copy, Debug)]
pub enum Way {
    /// The extras are all in one cell (type 1).
    OneCell,
    /// The extras are all one digit (type 2).
    OneDigit,
    /// The extras act as one cell of a naked subset with `partners` (type 3). `size` is that of
    /// the subset, or of the hidden subset opposite it if that is smaller.
    Subset { unit: Unit, partners: CellSet, digits: u16, size: u8 },
    /// One of the two cells with extras must take `digit`, so the other takes an extra (type 4).
    Locked { unit: Unit, digit: u8 },
}

impl Escape {
    /// The easiest conclusion from one of `extras` being true, with what it rules out.
    pub fn find(
        candidates: &Candidates,
        extras: &[(Cell, u8)],
    ) -> Option<(Escape, Vec<(Cell, u8)>)> {
        let (cells, digits) = cells_and_digits(extras);
        let offer = |way: Way, eliminate: Vec<(Cell, u8)>| {
            (!eliminate.is_empty()).then(|| (Escape { extras: extras.to_vec(), way }, eliminate))
        };
        let plain = |except: u16| {
            let mut plain = candidates.among(cells, NINE & !except);
            plain.retain(|candidate| !extras.contains(candidate));
            plain
        };
        if cells.len() == 1 {
            return offer(Way::OneCell, plain(0));
        }
        let one_digit = || {
            let seeing = (count(digits) == 1).then(|| seeing_all(cells))?;
            offer(Way::OneDigit, candidates.among(seeing, digits))
        };
        let locked = || {
            units_holding(cells).filter(|_| cells.len() == 2).find_map(|unit| {
                digits_in(NINE & !digits)
                    .filter(|&digit| candidates.places(digit) & unit.cells() == cells)
                    .find_map(|digit| offer(Way::Locked { unit, digit }, plain(digit_bit(digit))))
            })
        };
        let subset = || {
            let sizes = count(digits).max(2)..=7;
            let searches =
                sizes.flat_map(|size| units_holding(cells).map(move |unit| (size, unit)));
            let found = searches.filter_map(|(size, unit)| {
                let (way, eliminate) = subset(candidates, cells, digits, unit, size)?;
                offer(way, eliminate)
            });
            found.min_by_key(|(escape, _)| escape.surcharge())
        };
        one_digit().or_else(locked).or_else(subset)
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
        partners | self.extras.iter().map(|extra| extra.0).collect()
    }

    pub fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        match self.way {
            Way::Subset { partners, .. } => partners.contains(cell),
            Way::Locked { unit, digit: locked } => digit == locked && unit.cells().contains(cell),
            Way::OneCell | Way::OneDigit => false,
        }
    }

    pub fn explain(&self, outcome: &str) -> String {
        let (cells, digits) = cells_and_digits(&self.extras);
        let escape = format!("So {} is {}", words::or(cells), words::or(digits_in(digits)));
        match self.way {
            Way::OneCell | Way::OneDigit => format!("{escape}, and {outcome}"),
            Way::Subset { unit, partners, digits, .. } => format!(
                "{escape}. With {}, that uses up {} in {unit}, so {outcome}",
                words::and(partners),
                words::and(digits_in(digits)),
            ),
            Way::Locked { unit, digit } => format!(
                "{escape}. The other one is {digit}, which has no other place in {unit}, so {outcome}"
            ),
        }
    }
}

fn cells_and_digits(extras: &[(Cell, u8)]) -> (CellSet, u16) {
    let digits = extras.iter().fold(0, |digits, extra| digits | digit_bit(extra.1));
    (extras.iter().map(|extra| extra.0).collect(), digits)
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
        (!eliminate.is_empty()).then_some((Way::Subset { unit, partners, digits, size }, eliminate))
    })
}
