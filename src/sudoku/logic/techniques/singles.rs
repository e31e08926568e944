//! Digits with one place left, and cells with one digit left.

use valuable::Valuable;

use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{Choice, count};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Step, Technique};
use crate::sudoku::{Cell, CellSet, Unit};

#[derive(Debug, Valuable)]
enum Single {
    LastCell { cell: Cell, digit: u8, unit: Unit },
    Hidden { cell: Cell, digit: u8, unit: Unit },
    Naked { cell: Cell, digit: u8 },
}

pub fn last_cell(candidates: &Candidates) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let cell = (unit.cells() & candidates.empty).only()?;
        let digit = candidates.options(Choice::of_cell(cell)).next()?.digit();
        Some(Step::placing((cell, digit), Single::LastCell { cell, digit, unit }))
    })
}

pub fn hidden(candidates: &Candidates) -> Option<Step> {
    let choice = Choice::in_units().find(|&choice| count(candidates.mask(choice)) == 1)?;
    let (cell, digit) = candidates.options(choice).next()?.pair();
    Some(Step::placing((cell, digit), Single::Hidden { cell, digit, unit: choice.unit()? }))
}

pub fn naked(candidates: &Candidates) -> Option<Step> {
    let cell = candidates.empty.iter().find(|&cell| count(candidates.digits(cell)) == 1)?;
    let digit = candidates.options(Choice::of_cell(cell)).next()?.digit();
    Some(Step::placing((cell, digit), Single::Naked { cell, digit }))
}

impl Deduction for Single {
    fn technique(&self) -> (Technique, u8) {
        match self {
            Single::LastCell { .. } => (Technique::LastEmptyCell, 10),
            Single::Hidden { unit: Unit::Box(_), .. } => (Technique::HiddenSingle, 12),
            Single::Hidden { .. } => (Technique::HiddenSingle, 15),
            Single::Naked { .. } => (Technique::NakedSingle, 23),
        }
    }

    fn cells(&self) -> CellSet {
        match *self {
            Single::LastCell { unit, .. } | Single::Hidden { unit, .. } => unit.cells(),
            Single::Naked { cell, .. } => CellSet::of(cell),
        }
    }

    fn unit(&self) -> Unit {
        match *self {
            Single::LastCell { unit, .. } | Single::Hidden { unit, .. } => unit,
            Single::Naked { cell, .. } => cell.units()[2],
        }
    }

    fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        match *self {
            Single::LastCell { .. } => false,
            Single::Hidden { digit: placed, unit, .. } => {
                digit == placed && unit.cells().contains(cell)
            }
            Single::Naked { cell: filled, .. } => cell == filled,
        }
    }
}
