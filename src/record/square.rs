//! The three characters that describe one cell, as found on a line that may be damaged.

use super::{Field, Kind};
use crate::facts::shown_as;

/// A character of a field: its meaning, or `None` when the field does not allow it.
pub type Symbol<T> = Option<T>;

/// Digits are 0 for a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub given: Symbol<u8>,
    pub kind: Symbol<Kind>,
    pub digit: Symbol<u8>,
}

/// How three valid characters fail to describe a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// Type is `p`, Pattern has a digit, State the same one or none.
    UnmarkedGiven,
    /// Type is `w`, only Pattern has a digit.
    GivenNotInState,
    /// Type is `p`, only State has a digit.
    UnmarkedEntry,
    /// Type is not `p`, Pattern and State are empty.
    MarkedButEmpty,
    DigitsDiffer,
    /// Pattern has a digit where Type is `u` or `h`.
    EntryInPattern,
    /// Type is `w`, only State has a digit.
    GivenNotInPattern,
}

shown_as!(Mismatch, |mismatch| format!("{mismatch:?}"));

fn digit_symbol(character: char) -> Symbol<u8> {
    Field::State.allows(character).then_some(character as u8 & 0x0f)
}

impl Square {
    pub fn read(given: char, letter: char, digit: char) -> Square {
        Square {
            given: digit_symbol(given),
            kind: Kind::from_letter(letter),
            digit: digit_symbol(digit),
        }
    }

    /// `None` for a sound cell, and for one with an invalid character.
    pub fn mismatch(self) -> Option<Mismatch> {
        Some(match (self.given?, self.kind?, self.digit?) {
            (0, Kind::Empty, 0) => return None,
            (0, Kind::Empty, _) => Mismatch::UnmarkedEntry,
            (0, _, 0) => Mismatch::MarkedButEmpty,
            (0, Kind::Given, _) => Mismatch::GivenNotInPattern,
            (0, _, _) => return None,
            (given, _, digit) if digit != 0 && digit != given => Mismatch::DigitsDiffer,
            (_, Kind::Empty, _) => Mismatch::UnmarkedGiven,
            (_, Kind::Given, 0) => Mismatch::GivenNotInState,
            (_, Kind::Given, _) => return None,
            _ => Mismatch::EntryInPattern,
        })
    }
}
