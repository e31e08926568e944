//! Wings: a cell with two candidates, tied to cells of one unit that have one digit to spare.
//!
//! If the lone cell takes the tying digit, the body loses it and needs all of its other digits.
//! The XY-wing and the XYZ-wing are the cases with a body of two cells.

use valuable::Valuable;

use super::combinations;
use super::wing_parts::{self, Shape};
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::changes::Changes;
use crate::sudoku::logic::choice::{NINE, cells_at, count, digit_bit, digits_in, seeing_all};
use crate::sudoku::logic::marks::Digits;
use crate::sudoku::logic::sketch::Part;
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Step, Technique};
use crate::sudoku::{Cell, CellSet, Unit};

#[derive(Debug, Valuable)]
struct Wing {
    unit: Unit,
    body: Vec<BodyCell>,
    tip: Cell,
    /// The tip sees every place for this digit in the body.
    tie: u8,
    /// The tip's other digit.
    other: u8,
    is_tied_twice: bool,
    /// The body's digits that the tip does not tie.
    rest: Digits,
    places_of_other: CellSet,
}

#[derive(Debug, Valuable)]
struct BodyCell {
    cell: Cell,
    digits: Digits,
}

/// The easiest wing of `size` cells.
pub fn find(candidates: &Candidates, changes: Changes, size: usize) -> Option<Step> {
    let bivalue = candidates.bivalue();
    let mut best: Option<Step> = None;
    for unit in Unit::all() {
        // A tip in the unit itself would make a naked subset.
        let tips =
            if changes.has_unit(unit) { bivalue } else { bivalue & changes.cells } - unit.cells();
        if tips.is_empty() || (unit.cells() & candidates.empty).len() < size {
            continue;
        }
        let masks = candidates.digits_by_position(unit);
        combinations::find(&masks, size - 1, size, |positions, digits| {
            let body = cells_at(unit, positions);
            let mut fitting = tips;
            digits_in(NINE & !digits).for_each(|digit| fitting -= candidates.places(digit));
            for tip in fitting {
                if let Some(step) = conclude(candidates, unit, body, digits, tip)
                    && best.as_ref().is_none_or(|best| step.rating() < best.rating())
                {
                    best = Some(step);
                }
            }
            None::<()>
        });
    }
    best
}

fn conclude(
    candidates: &Candidates,
    unit: Unit,
    body: CellSet,
    digits: u16,
    tip: Cell,
) -> Option<Step> {
    let pair = candidates.digits(tip);
    let ties = |digit: u8| ((candidates.places(digit) & body) - tip.peers()).is_empty();
    let tie = digits_in(pair).find(|&digit| ties(digit))?;
    let other = digits_in(pair).find(|&digit| digit != tie)?;
    let is_tied_twice = ties(other);
    let mut eliminate = Vec::new();
    for digit in digits_in(if is_tied_twice { digits } else { digit_bit(other) }) {
        let holders = candidates.places(digit) & (body | CellSet::of(tip));
        eliminate.extend(candidates.among(seeing_all(holders), digit_bit(digit)));
    }
    if eliminate.is_empty() {
        return None;
    }
    let places_of_other = candidates.places(other) & body;
    let rest = Digits(digits & !if is_tied_twice { pair } else { digit_bit(tie) });
    let body = body
        .iter()
        .map(|cell| BodyCell { cell, digits: Digits(candidates.digits(cell)) })
        .collect();
    Step::eliminating(
        candidates,
        eliminate,
        Wing { unit, body, tip, tie, other, is_tied_twice, rest, places_of_other },
    )
}

impl Deduction for Wing {
    fn technique(&self) -> (Technique, u8) {
        let widest = self.body.iter().map(|it| count(it.digits.0)).max().unwrap_or(0);
        let size = self.body.len() + 1;
        // A cell that holds every digit of the wing makes it harder to see.
        let extra = u8::from(widest == size);
        match size {
            3 if extra == 0 => (Technique::XyWing, 42),
            3 => (Technique::XyzWing, 44),
            4 => (Technique::WxyzWing, 55 + extra),
            5 => (Technique::VwxyzWing, 63 + extra),
            6 => (Technique::UvwxyzWing, 66),
            _ => (Technique::TuvwxyzWing, 75),
        }
    }

    fn cells(&self) -> CellSet {
        self.body.iter().map(|it| it.cell).chain([self.tip]).collect()
    }

    fn unit(&self) -> Unit {
        self.unit
    }

    fn walk(&self, board: &Candidates, eliminate: &[(Cell, u8)]) -> Vec<Part> {
        let Wing { unit, tip, tie, other, is_tied_twice, .. } = *self;
        let body = self.cells() - CellSet::of(tip);
        wing_parts::of(Shape { unit, body, tip, tie, other, is_tied_twice }, board, eliminate)
    }

    fn rests_on(&self, cell: Cell, _: u8) -> bool {
        self.cells().contains(cell)
    }
}
