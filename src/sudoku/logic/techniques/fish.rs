//! X-wing, swordfish and jellyfish: some lines keep a digit within as many crossing lines.

use valuable::Valuable;

use super::combinations;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::changes::Changes;
use crate::sudoku::logic::choice::{bits, count, digit_bit};
use crate::sudoku::logic::marks::Digits;
use crate::sudoku::logic::sketch::{Part, Role, Sketch};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Step, Technique};
use crate::sudoku::{Cell, CellSet, Unit};

#[derive(Debug, Valuable)]
struct Fish {
    digit: u8,
    base: Lines,
    cover: Lines,
    cells: CellSet,
}

/// Some rows, or some columns.
#[derive(Clone, Copy, Debug, Valuable)]
struct Lines {
    are_rows: bool,
    /// From 1, as digits count.
    numbers: Digits,
}

impl Lines {
    fn line(are_rows: bool, number: usize) -> Unit {
        if are_rows { Unit::Row(number as u8) } else { Unit::Column(number as u8) }
    }

    fn units(self) -> impl Iterator<Item = Unit> {
        bits(self.numbers.0).map(move |number| Lines::line(self.are_rows, number))
    }

    fn cells(self) -> CellSet {
        self.units().fold(CellSet::EMPTY, |cells, unit| cells | unit.cells())
    }
}

pub fn find(candidates: &Candidates, changes: Changes, size: usize) -> Option<Step> {
    let mut searches = changes.digits().flat_map(|digit| [(digit, true), (digit, false)]);
    searches.find_map(|(digit, are_rows)| {
        let masks = std::array::from_fn(|n| candidates.positions(Lines::line(are_rows, n), digit));
        combinations::find(&masks, size, size, |base, cover| {
            let base = Lines { are_rows, numbers: Digits(base) };
            let cover = Lines { are_rows: !are_rows, numbers: Digits(cover) };
            let cells = base.cells() & candidates.places(digit);
            let eliminate = candidates.among(cover.cells() - cells, digit_bit(digit));
            Step::eliminating(candidates, eliminate, Fish { digit, base, cover, cells })
        })
    })
}

impl Deduction for Fish {
    fn technique(&self) -> (Technique, u8) {
        match count(self.base.numbers.0) {
            2 => (Technique::XWing, 32),
            3 => (Technique::Swordfish, 38),
            _ => (Technique::Jellyfish, 52),
        }
    }

    fn cells(&self) -> CellSet {
        self.cells
    }

    fn unit(&self) -> Unit {
        Lines::line(self.base.are_rows, self.base.numbers.0.trailing_zeros() as usize)
    }

    fn walk(&self, board: &Candidates, _: &[(Cell, u8)]) -> Vec<Part> {
        let Fish { digit, base, cover, cells } = *self;
        let mut sketch = Sketch::default();
        sketch.candidates(&board.among(cells, digit_bit(digit)), Role::Spot);
        vec![
            sketch.cells(base.cells(), Role::Base).saying(FishPart::Base { digit, base }),
            sketch.cells(cover.cells(), Role::Cover).saying(FishPart::Cover { digit, cover }),
            sketch.saying(FishPart::NoRoom { digit }),
        ]
    }

    fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        digit == self.digit && (self.base.cells() - self.cover.cells()).contains(cell)
    }
}

#[derive(Debug, Valuable)]
enum FishPart {
    Base { digit: u8, base: Lines },
    Cover { digit: u8, cover: Lines },
    NoRoom { digit: u8 },
}
