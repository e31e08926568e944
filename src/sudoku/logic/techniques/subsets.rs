//! Pairs, triples and quads: as many digits as cells, which then belong to each other.

use valuable::Valuable;

use super::combinations;
use super::singles::OnePlaceLeft;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::changes::Changes;
use crate::sudoku::logic::choice::{NINE, bits, cell_at, cells_at, count, digit_bit, digits_in};
use crate::sudoku::logic::marks::Digits;
use crate::sudoku::logic::sketch::{Part, Role, Sketch};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Step, Technique};
use crate::sudoku::{Cell, CellSet, Unit};

#[derive(Debug, Valuable)]
struct Subset {
    unit: Unit,
    cells: CellSet,
    digits: Digits,
    form: SubsetForm,
}

#[derive(Clone, Copy, Debug, Valuable)]
enum SubsetForm {
    Naked,
    Hidden,
    /// Hidden, and leaves this single in the unit.
    Direct {
        cell: Cell,
        digit: u8,
        unit: Unit,
    },
}

pub fn naked(candidates: &Candidates, changes: Changes, size: usize) -> Option<Step> {
    changes.units().find_map(|unit| {
        combinations::find(&candidates.digits_by_position(unit), size, size, |positions, digits| {
            let cells = cells_at(unit, positions);
            let eliminate = candidates.among(unit.cells() - cells, digits);
            Step::eliminating(
                candidates,
                eliminate,
                Subset { unit, cells, digits: Digits(digits), form: SubsetForm::Naked },
            )
        })
    })
}

pub fn hidden(candidates: &Candidates, changes: Changes, size: usize) -> Option<Step> {
    search_hidden(candidates, changes, size, |unit, digits, positions| {
        let cells = cells_at(unit, positions);
        let eliminate = candidates.among(cells, NINE & !digits);
        Step::eliminating(
            candidates,
            eliminate,
            Subset { unit, cells, digits: Digits(digits), form: SubsetForm::Hidden },
        )
    })
}

pub fn direct(candidates: &Candidates, changes: Changes, size: usize) -> Option<Step> {
    search_hidden(candidates, changes, size, |unit, digits, positions| {
        digits_in(NINE & !digits).find_map(|digit| {
            let all = candidates.positions(unit, digit);
            let left = Some(all & !positions).filter(|&left| count(left) == 1 && left != all)?;
            let cell = cell_at(unit, bits(left).next()?);
            let (cells, form) =
                (cells_at(unit, positions), SubsetForm::Direct { cell, digit, unit });
            Some(Step::placing((cell, digit), Subset { unit, cells, digits: Digits(digits), form }))
        })
    })
}

fn search_hidden(
    candidates: &Candidates,
    changes: Changes,
    size: usize,
    conclude: impl Fn(Unit, u16, u16) -> Option<Step>,
) -> Option<Step> {
    changes.units().find_map(|unit| {
        let masks = std::array::from_fn(|index| candidates.positions(unit, index as u8 + 1));
        combinations::find(&masks, size, size, |digits, at| conclude(unit, digits, at))
    })
}

impl Deduction for Subset {
    fn technique(&self) -> (Technique, u8) {
        match (self.form, count(self.digits.0)) {
            (SubsetForm::Direct { .. }, 2) => (Technique::DirectHiddenPair, 20),
            (SubsetForm::Direct { .. }, _) => (Technique::DirectHiddenTriple, 25),
            (SubsetForm::Naked, 2) => (Technique::NakedPair, 30),
            (SubsetForm::Naked, 3) => (Technique::NakedTriple, 36),
            (SubsetForm::Naked, _) => (Technique::NakedQuad, 50),
            (SubsetForm::Hidden, 2) => (Technique::HiddenPair, 34),
            (SubsetForm::Hidden, 3) => (Technique::HiddenTriple, 40),
            (SubsetForm::Hidden, _) => (Technique::HiddenQuad, 54),
        }
    }

    fn cells(&self) -> CellSet {
        self.cells
    }

    fn unit(&self) -> Unit {
        self.unit
    }

    fn walk(&self, board: &Candidates, _: &[(Cell, u8)]) -> Vec<Part> {
        let Subset { unit, cells, digits, form } = *self;
        let mut sketch = Sketch::default();
        sketch.cells(unit.cells(), Role::Area).cells(cells, Role::Pattern);
        sketch.candidates(&board.among(cells, digits.0), Role::Pattern);
        if let SubsetForm::Naked = form {
            let first = sketch.saying(SubsetPart::Naked { unit, cells, digits });
            return vec![first, sketch.saying(SubsetPart::UsedUp { unit })];
        }
        let first = sketch.saying(SubsetPart::Hidden { unit, cells, digits });
        let SubsetForm::Direct { digit, .. } = form else {
            return vec![first, sketch.saying(SubsetPart::Filled)];
        };
        sketch.candidates(&board.among(cells, digit_bit(digit)), Role::Off);
        vec![first, sketch.saying(SubsetPart::Filled), sketch.saying(OnePlaceLeft { digit, unit })]
    }

    fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        let is_member = self.digits.0 & digit_bit(digit) != 0;
        let is_outside = (self.unit.cells() - self.cells).contains(cell);
        match self.form {
            SubsetForm::Naked => self.cells.contains(cell) && !is_member,
            SubsetForm::Hidden => is_outside && is_member,
            SubsetForm::Direct { digit: single, .. } => {
                is_outside && (is_member || digit == single)
            }
        }
    }
}

#[derive(Debug, Valuable)]
enum SubsetPart {
    Naked { unit: Unit, cells: CellSet, digits: Digits },
    UsedUp { unit: Unit },
    Hidden { unit: Unit, cells: CellSet, digits: Digits },
    Filled,
}
