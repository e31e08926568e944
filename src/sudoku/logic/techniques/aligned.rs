//! Aligned pair exclusion: a candidate that goes with none of another cell's candidates.

use valuable::Valuable;

use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{digit_bit, digits_in};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Step, Technique};
use crate::sudoku::{Cell, CellSet};

#[derive(Debug, Valuable)]
struct AlignedPair {
    cell: Cell,
    digit: u8,
    partner: Cell,
    clashes: Vec<PartnerDigit>,
}

#[derive(Debug, Valuable)]
struct PartnerDigit {
    digit: u8,
    /// The two-candidate cell that it would empty; `None` where it would simply repeat.
    emptied: Option<Cell>,
}

pub fn find(candidates: &Candidates) -> Option<Step> {
    let bivalue = candidates.bivalue();
    candidates.all().find_map(|candidate| {
        let (cell, digit) = candidate.pair();
        let witnesses = bivalue & cell.peers() & candidates.places(digit);
        let mut barred = [CellSet::EMPTY; 10];
        barred[digit as usize] = cell.peers();
        for witness in witnesses {
            let other = digits_in(candidates.digits(witness) & !digit_bit(digit)).next()?;
            barred[other as usize] |= witness.peers();
        }
        let emptied = (1..=9).fold(candidates.empty, |emptied, other| {
            emptied - (candidates.places(other) - barred[other as usize])
        });
        let partner = emptied.first()?;
        let witness = |other: u8| (witnesses & partner.peers() & candidates.places(other)).first();
        let clashes = digits_in(candidates.digits(partner))
            .map(|other| PartnerDigit {
                digit: other,
                emptied: if other == digit { None } else { witness(other) },
            })
            .collect();
        Step::eliminating(vec![(cell, digit)], AlignedPair { cell, digit, partner, clashes })
    })
}

impl AlignedPair {
    fn limited(&self) -> CellSet {
        self.clashes.iter().filter_map(|clash| clash.emptied).chain([self.partner]).collect()
    }
}

impl Deduction for AlignedPair {
    fn technique(&self) -> (Technique, u8) {
        (Technique::AlignedPairExclusion, 62)
    }

    fn cells(&self) -> CellSet {
        self.limited() | CellSet::of(self.cell)
    }

    fn rests_on(&self, cell: Cell, _: u8) -> bool {
        self.limited().contains(cell)
    }
}
