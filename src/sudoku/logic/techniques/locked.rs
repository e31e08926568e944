//! A digit confined to where a box and a line cross.

use std::sync::LazyLock;

use valuable::Valuable;

use super::singles::OnePlaceLeft;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::changes::Changes;
use crate::sudoku::logic::choice::{NINE, count, crossings, digit_bit, digits_in, units_holding};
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

pub fn find(candidates: &Candidates, changes: Changes) -> Option<Step> {
    search(candidates, changes, |locked| {
        let rest = locked.along.cells() - locked.cells;
        Step::eliminating(candidates, candidates.among(rest, digit_bit(locked.digit)), locked)
    })
}

/// Locked candidates that leave a hidden single in a neighbouring box, or a parallel line.
pub fn direct(candidates: &Candidates, changes: Changes) -> Option<Step> {
    direct_within(candidates, changes, |_| true)
}

/// Every direct claiming is also a direct pointing, which `direct` finds first.
pub fn direct_claiming(candidates: &Candidates) -> Option<Step> {
    direct_within(candidates, Changes::ALL, |unit| !matches!(unit, Unit::Box(_)))
}

fn direct_within(
    candidates: &Candidates,
    changes: Changes,
    is_wanted: impl Fn(Unit) -> bool,
) -> Option<Step> {
    search(candidates, changes, |locked| {
        let places = Some(candidates.places(locked.digit)).filter(|_| is_wanted(locked.within))?;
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

fn search(
    candidates: &Candidates,
    changes: Changes,
    conclude: impl Fn(Locked) -> Option<Step>,
) -> Option<Step> {
    let confined = |unit: Unit| {
        let is_confined = &IN_ONE_CROSSING[usize::from(matches!(unit, Unit::Box(_)))];
        let bit = |digit| {
            u16::from(is_confined[usize::from(candidates.positions(unit, digit) & NINE)])
                * digit_bit(digit)
        };
        digits_in((1..10).map(bit).sum::<u16>() & changes.digits).map(move |digit| (unit, digit))
    };
    Unit::all().flat_map(confined).find_map(|(within, digit)| {
        let cells = candidates.places(digit) & within.cells();
        let along = units_holding(cells).find(|&unit| unit != within)?;
        if candidates.places(digit) & along.cells() == cells {
            return None;
        }
        conclude(Locked { digit, within, along, cells, single: None })
    })
}

/// For a line and for a box, whether a mask is two or three positions that it shares with one other unit.
static IN_ONE_CROSSING: LazyLock<[[bool; 512]; 2]> = LazyLock::new(|| {
    [Unit::Row(0), Unit::Box(0)].map(|unit| {
        std::array::from_fn(|mask| {
            count(mask as u16) > 1 && crossings(unit).iter().any(|three| mask as u16 & !three == 0)
        })
    })
});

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
