//! Aligned pair exclusion: a candidate that goes with none of another cell's candidates.

use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{Candidate, digit_bit, digits_in};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Rating, Step, words};
use crate::sudoku::{Cell, CellSet};

#[derive(Debug)]
struct AlignedPair {
    candidate: Candidate,
    partner: Cell,
    /// Each digit of the partner, with the two-candidate cell that the combination would empty;
    /// `None` where the two cells would simply repeat a digit.
    clashes: Vec<(u8, Option<Cell>)>,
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
            .map(|other| (other, witness(other).filter(|_| other != digit)))
            .collect();
        Step::eliminating(vec![(cell, digit)], AlignedPair { candidate, partner, clashes })
    })
}

impl AlignedPair {
    fn limited(&self) -> CellSet {
        self.clashes.iter().filter_map(|clash| clash.1).chain([self.partner]).collect()
    }
}

impl Deduction for AlignedPair {
    fn name(&self) -> &'static str {
        "aligned pair exclusion"
    }

    fn rating(&self) -> Rating {
        Rating(62)
    }

    fn cells(&self) -> CellSet {
        self.limited() | CellSet::of(self.candidate.cell())
    }

    fn rests_on(&self, cell: Cell, _: u8) -> bool {
        self.limited().contains(cell)
    }

    fn explain(&self, outcome: &str) -> String {
        let ((cell, digit), partner) = (self.candidate.pair(), self.partner);
        let clashes = words::and(self.clashes.iter().map(|(other, witness)| match witness {
            Some(witness) => format!("{other} would leave nothing for {witness}"),
            None => format!("{other} would repeat"),
        }));
        format!("with {digit} in {cell}, no candidate fits {partner}: {clashes}. So {outcome}")
    }
}
