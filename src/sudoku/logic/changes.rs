//! What has changed since a technique last found nothing. A step touches few digits and units, and the
//! others would give nothing again.

use super::candidates::Candidates;
use super::choice::{NINE, digit_bit, digits_in};
use crate::sudoku::{CellSet, Unit};

#[derive(Clone, Copy)]
pub struct Changes {
    pub cells: CellSet,
    pub digits: u16,
}

impl Changes {
    pub const ALL: Changes = Changes { cells: CellSet::ALL, digits: NINE };

    /// `before` holds each digit's places.
    pub fn since(before: &[CellSet; 9], now: &Candidates) -> Changes {
        let mut changes = Changes { cells: CellSet::EMPTY, digits: 0 };
        for (digit, &before) in (1..=9).zip(before) {
            let gone = before - now.places(digit);
            changes.cells |= gone;
            changes.digits |= if gone.is_empty() { 0 } else { digit_bit(digit) };
        }
        changes
    }

    pub fn digits(self) -> impl Iterator<Item = u8> {
        digits_in(self.digits)
    }

    pub fn has_digit(self, digit: u8) -> bool {
        self.digits & digit_bit(digit) != 0
    }

    pub fn has_unit(self, unit: Unit) -> bool {
        !(unit.cells() & self.cells).is_empty()
    }

    pub fn units(self) -> impl Iterator<Item = Unit> {
        Unit::all().filter(move |&unit| self.has_unit(unit))
    }
}
