//! Digits with one place left, and cells with one digit left.

use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{Candidate, Choice, count};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Rating, Step};
use crate::sudoku::{Cell, CellSet, Unit};

#[derive(Debug)]
struct Single {
    cell: Cell,
    digit: u8,
    kind: Kind,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    LastCell(Unit),
    Hidden(Unit),
    Naked,
}

pub fn last_cell(candidates: &Candidates) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let mut empty = (unit.cells() & candidates.empty).iter();
        let cell = empty.next().filter(|_| empty.next().is_none())?;
        Some(step(candidates.options(Choice::of_cell(cell)).next()?, Kind::LastCell(unit)))
    })
}

pub fn hidden(candidates: &Candidates) -> Option<Step> {
    let choice = Choice::in_units().find(|&choice| count(candidates.mask(choice)) == 1)?;
    Some(step(candidates.options(choice).next()?, Kind::Hidden(choice.unit()?)))
}

pub fn naked(candidates: &Candidates) -> Option<Step> {
    let cell = candidates.empty.iter().find(|&cell| count(candidates.digits(cell)) == 1)?;
    Some(step(candidates.options(Choice::of_cell(cell)).next()?, Kind::Naked))
}

fn step(candidate: Candidate, kind: Kind) -> Step {
    let (cell, digit) = candidate.pair();
    Step::placing((cell, digit), Single { cell, digit, kind })
}

impl Deduction for Single {
    fn name(&self) -> &'static str {
        match self.kind {
            Kind::LastCell(_) => "last empty cell",
            Kind::Hidden(_) => "hidden single",
            Kind::Naked => "naked single",
        }
    }

    fn rating(&self) -> Rating {
        Rating(match self.kind {
            Kind::LastCell(_) => 10,
            Kind::Hidden(Unit::Box(_)) => 12,
            Kind::Hidden(_) => 15,
            Kind::Naked => 23,
        })
    }

    fn cells(&self) -> CellSet {
        match self.kind {
            Kind::LastCell(unit) | Kind::Hidden(unit) => unit.cells(),
            Kind::Naked => CellSet::of(self.cell),
        }
    }

    fn unit(&self) -> Unit {
        match self.kind {
            Kind::LastCell(unit) | Kind::Hidden(unit) => unit,
            Kind::Naked => self.cell.units()[2],
        }
    }

    fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        match self.kind {
            Kind::LastCell(_) => false,
            Kind::Hidden(unit) => digit == self.digit && unit.cells().contains(cell),
            Kind::Naked => cell == self.cell,
        }
    }

    fn explain(&self, _: &str) -> String {
        let Single { cell, digit, kind } = self;
        match kind {
            Kind::LastCell(unit) => {
                format!("{cell} is the last empty cell in {unit}, and {digit} is the missing digit")
            }
            Kind::Hidden(unit) => format!("{cell} is the only place left for {digit} in {unit}"),
            Kind::Naked => format!("{digit} is the only digit left that fits {cell}"),
        }
    }
}
