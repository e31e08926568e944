//! Wings: a cell with two candidates, tied to cells of one unit that have one digit to spare.
//!
//! If the lone cell takes the tying digit, the body loses it and needs all of its other digits.
//! The XY-wing and the XYZ-wing are the cases with a body of two cells.

use super::combinations;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{cells_at, count, digit_bit, digits_in, seeing_all};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Rating, Step, words};
use crate::sudoku::{Cell, CellSet, Unit};

#[derive(Debug)]
struct Wing {
    unit: Unit,
    body: CellSet,
    digits: u16,
    tip: Cell,
    /// The tip sees every place for this digit in the body.
    tie: u8,
    /// The tip's other digit.
    other: u8,
    is_tied_twice: bool,
    /// The body's cells, each with its candidates.
    marks: Vec<(Cell, u16)>,
}

/// The easiest wing of `size` cells.
pub fn find(candidates: &Candidates, size: usize) -> Option<Step> {
    let bivalue = candidates.bivalue();
    let mut best: Option<Step> = None;
    for unit in Unit::all() {
        let masks = candidates.digits_by_position(unit);
        combinations::find(&masks, size - 1, size, |positions, digits| {
            let body = cells_at(unit, positions);
            // A tip in the unit itself would make a naked subset.
            for tip in bivalue - unit.cells() {
                if candidates.digits(tip) & !digits == 0
                    && let Some(step) = conclude(candidates, unit, body, digits, tip)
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
    let marks = body.iter().map(|cell| (cell, candidates.digits(cell))).collect();
    Step::eliminating(eliminate, Wing { unit, body, digits, tip, tie, other, is_tied_twice, marks })
}

impl Wing {
    fn technique(&self) -> (&'static str, u8) {
        let widest = self.marks.iter().map(|&(_, digits)| count(digits)).max().unwrap_or(0);
        let size = self.marks.len() + 1;
        // A cell that holds every digit of the wing makes it harder to see.
        let extra = u8::from(widest == size);
        match size {
            3 if extra == 0 => ("XY-wing", 42),
            3 => ("XYZ-wing", 44),
            4 => ("WXYZ-wing", 55 + extra),
            5 => ("VWXYZ-wing", 63 + extra),
            6 => ("UVWXYZ-wing", 66),
            _ => ("TUVWXYZ-wing", 75),
        }
    }
}

impl Deduction for Wing {
    fn name(&self) -> &'static str {
        self.technique().0
    }

    fn rating(&self) -> Rating {
        Rating(self.technique().1)
    }

    fn cells(&self) -> CellSet {
        self.body | CellSet::of(self.tip)
    }

    fn unit(&self) -> Unit {
        self.unit
    }

    fn rests_on(&self, cell: Cell, _: u8) -> bool {
        self.cells().contains(cell)
    }

    fn explain(&self, outcome: &str) -> String {
        let Wing { unit, tip, tie, other, .. } = *self;
        let holders = |digit: u8| -> CellSet {
            self.marks.iter().filter(|it| it.1 & digit_bit(digit) != 0).map(|it| it.0).collect()
        };
        let marks = self.marks.iter();
        let body =
            marks.map(|&(cell, digits)| format!("{cell} ({})", words::or(digits_in(digits))));
        let body = format!("{} in {unit}", words::and(body));
        if self.is_tied_twice {
            let rest = words::and(digits_in(self.digits & !digit_bit(tie) & !digit_bit(other)));
            return format!(
                "{tip} is {tie} or {other}, and takes that digit away from {body}, which then need \
                 the other one as well as {rest}, so {outcome}"
            );
        }
        format!(
            "{tip} is {other} or {tie}. If it is {tie}, then {body} are left with just {}, which \
             puts {other} in {}. Either way, {outcome}",
            words::and(digits_in(self.digits & !digit_bit(tie))),
            words::or(holders(other)),
        )
    }
}
