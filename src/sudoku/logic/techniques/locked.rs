//! A digit confined to where a box and a line cross.

use valuable::Valuable;

use super::singles::OnePlaceLeft;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{Choice, count, digit_bit, units_holding};
use crate::sudoku::logic::sketch::{Part, Role, Sketch};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Step, Technique};
use crate::sudoku::{Cell, CellSet, Unit};

/// The digit's places in `within` all lie in `along`.
#[derive(Clone, Copy, Debug, Valuable)]
struct Locked {
    digit: u8,
    within: Unit,
    along: Unit,
    cells: CellSet,
    /// In the direct form, the unit where the digit has one place left as a result.
    single: Option<LeftOver>,
}

#[derive(Clone, Copy, Debug, Valuable)]
struct LeftOver {
    cell: Cell,
    digit: u8,
    unit: Unit,
}

pub fn find(candidates: &Candidates) -> Option<Step> {
    search(candidates, |locked| {
        let rest = locked.along.cells() - locked.cells;
        Step::eliminating(candidates.among(rest, digit_bit(locked.digit)), locked)
    })
}

/// Locked candidates that leave a hidden single in a neighbouring box, or a parallel line.
pub fn direct(candidates: &Candidates) -> Option<Step> {
    search(candidates, |locked| {
        let places = candidates.places(locked.digit);
        let kind = locked.within.index() / 9 * 9;
        (kind..kind + 9).map(Unit::new).find_map(|unit| {
            let (cell, digit) =
                (((places & unit.cells()) - locked.along.cells()).only()?, locked.digit);
            if count(candidates.positions(unit, digit)) < 2 {
                return None;
            }
            let single = Some(LeftOver { cell, digit, unit });
            Some(Step::placing((cell, digit), Locked { single, ..locked }))
        })
    })
}

fn search(candidates: &Candidates, conclude: impl Fn(Locked) -> Option<Step>) -> Option<Step> {
    let mut few = Choice::in_units().filter(|&it| matches!(count(candidates.mask(it)), 2 | 3));
    few.find_map(|choice| {
        let (within, digit) = (choice.unit()?, choice.option(0).digit());
        let cells = candidates.places(digit) & within.cells();
        let along = units_holding(cells).find(|&unit| unit != within)?;
        if candidates.places(digit) & along.cells() == cells {
            return None;
        }
        conclude(Locked { digit, within, along, cells, single: None })
    })
}

impl Deduction for Locked {
    fn technique(&self) -> (Technique, u8) {
        match (self.within, self.single) {
            (Unit::Box(_), Some(_)) => (Technique::DirectPointing, 17),
            (_, Some(_)) => (Technique::DirectClaiming, 19),
            (Unit::Box(_), None) => (Technique::Pointing, 26),
            (_, None) => (Technique::Claiming, 28),
        }
    }

    fn cells(&self) -> CellSet {
        self.cells | self.single.map_or(CellSet::EMPTY, |single| single.unit.cells())
    }

    fn unit(&self) -> Unit {
        self.within
    }

    fn walk(&self, board: &Candidates, _: &[(Cell, u8)]) -> Vec<Part> {
        let Locked { digit, within, along, cells, single } = *self;
        let mut sketch = Sketch::default();
        sketch.cells(within.cells(), Role::Base);
        sketch.candidates(&board.among(cells, digit_bit(digit)), Role::Spot);
        let mut parts = vec![sketch.saying(LockedPart::Places { digit, within, along, cells })];
        sketch.cells(along.cells(), Role::Cover);
        let Some(LeftOver { unit, .. }) = single else {
            parts.push(sketch.saying(LockedPart::Taken { digit, along }));
            return parts;
        };
        let crossing = unit.cells() & along.cells();
        sketch.candidates(&board.among(crossing, digit_bit(digit)), Role::Off);
        parts.push(sketch.saying(LockedPart::Taken { digit, along }));
        parts.push(sketch.cells(unit.cells(), Role::Area).saying(OnePlaceLeft { digit, unit }));
        parts
    }

    fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        digit == self.digit
            && ((self.within.cells() | self.cells()) - self.along.cells()).contains(cell)
    }
}

#[derive(Debug, Valuable)]
enum LockedPart {
    Places { digit: u8, within: Unit, along: Unit, cells: CellSet },
    Taken { digit: u8, along: Unit },
}
