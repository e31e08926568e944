//! Digits and candidates, gathered as an explanation names them.

use valuable::Valuable;

use super::choice::{digit_bit, digits_in};
use crate::facts::shown_as;
use crate::sudoku::{Cell, CellSet};

/// A mask of digits.
#[derive(Clone, Copy, Debug)]
pub struct Digits(pub u16);

shown_as!(Digits, |digits: &Digits| Vec::from_iter(digits_in(digits.0)));

/// Each of these digits, in each of these cells.
#[derive(Clone, Copy, Debug, Valuable)]
pub struct Marks {
    digits: Digits,
    cells: CellSet,
}

impl Marks {
    /// The digits and cells that it names.
    pub fn name_count(&self) -> usize {
        digits_in(self.digits.0).count() + self.cells.len()
    }

    pub fn candidates(self) -> impl Iterator<Item = (Cell, u8)> {
        digits_in(self.digits.0).flat_map(move |digit| self.cells.iter().map(move |it| (it, digit)))
    }
}

/// Gathers the digits that have the same cells.
pub fn grouped(candidates: &[(Cell, u8)]) -> Vec<Marks> {
    let mut groups: Vec<Marks> = Vec::new();
    for digit in 1..=9 {
        let cells: CellSet = candidates.iter().filter(|it| it.1 == digit).map(|it| it.0).collect();
        match groups.iter_mut().find(|group| group.cells == cells) {
            Some(group) => group.digits.0 |= digit_bit(digit),
            None if cells.is_empty() => {}
            None => groups.push(Marks { digits: Digits(digit_bit(digit)), cells }),
        }
    }
    groups
}

/// What a step concludes.
#[derive(Debug, Valuable)]
pub enum Conclusion {
    Placed { cell: Cell, digit: u8 },
    RuledOut(Vec<RuledOut>),
}

#[derive(Debug, Valuable)]
pub struct RuledOut {
    digits: Digits,
    cells: CellSet,
}

pub fn ruled_out(candidates: &[(Cell, u8)]) -> Conclusion {
    let groups = grouped(candidates).into_iter();
    Conclusion::RuledOut(groups.map(|Marks { digits, cells }| RuledOut { digits, cells }).collect())
}
