//! X-wing, swordfish and jellyfish: some lines keep a digit within as many crossing lines.

use super::combinations;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{bits, count, digit_bit};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Rating, Step, words};
use crate::sudoku::{Cell, CellSet, Unit};

#[derive(Debug)]
struct Fish {
    digit: u8,
    base: Lines,
    cover: Lines,
    cells: CellSet,
}

/// Some rows, or some columns.
#[derive(Clone, Copy, Debug)]
struct Lines {
    are_rows: bool,
    numbers: u16,
}

impl Lines {
    fn line(are_rows: bool, number: usize) -> Unit {
        if are_rows { Unit::Row(number as u8) } else { Unit::Column(number as u8) }
    }

    fn units(self) -> impl Iterator<Item = Unit> {
        bits(self.numbers).map(move |number| Lines::line(self.are_rows, number))
    }

    fn cells(self) -> CellSet {
        self.units().fold(CellSet::EMPTY, |cells, unit| cells | unit.cells())
    }

    fn in_words(self) -> String {
        let kind = if self.are_rows { "rows" } else { "columns" };
        format!("{kind} {}", words::and(bits(self.numbers).map(|number| number + 1)))
    }
}

pub fn find(candidates: &Candidates, size: usize) -> Option<Step> {
    let mut searches = (1..=9).flat_map(|digit| [(digit, true), (digit, false)]);
    searches.find_map(|(digit, are_rows)| {
        let masks = std::array::from_fn(|n| candidates.positions(Lines::line(are_rows, n), digit));
        combinations::find(&masks, size, size, |base, cover| {
            let base = Lines { are_rows, numbers: base };
            let cover = Lines { are_rows: !are_rows, numbers: cover };
            let cells = base.cells() & candidates.places(digit);
            let eliminate = candidates.among(cover.cells() - cells, digit_bit(digit));
            Step::eliminating(eliminate, Fish { digit, base, cover, cells })
        })
    })
}

impl Deduction for Fish {
    fn name(&self) -> &'static str {
        ["X-wing", "swordfish", "jellyfish"][count(self.base.numbers) - 2]
    }

    fn rating(&self) -> Rating {
        Rating([32, 38, 52][count(self.base.numbers) - 2])
    }

    fn cells(&self) -> CellSet {
        self.cells
    }

    fn unit(&self) -> Unit {
        Lines::line(self.base.are_rows, self.base.numbers.trailing_zeros() as usize)
    }

    fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        digit == self.digit && (self.base.cells() - self.cover.cells()).contains(cell)
    }

    fn explain(&self, outcome: &str) -> String {
        let (digit, base, cover) = (self.digit, self.base.in_words(), self.cover.in_words());
        format!(
            "in {base}, {digit} can only go in {cover}. That gives each of those its {digit}, so {outcome}"
        )
    }
}
