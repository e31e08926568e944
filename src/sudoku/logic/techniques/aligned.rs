//! Aligned pair exclusion: a candidate that goes with none of another cell's candidates.

use valuable::Valuable;

use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{digit_bit, digits_in};
use crate::sudoku::logic::marks::Digits;
use crate::sudoku::logic::sketch::{Part, Role, Sketch};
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
        Step::eliminating(
            candidates,
            vec![(cell, digit)],
            AlignedPair { cell, digit, partner, clashes },
        )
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

    fn walk(&self, board: &Candidates, _: &[(Cell, u8)]) -> Vec<Part> {
        let AlignedPair { cell, digit, partner, .. } = *self;
        let mut sketch = Sketch::default();
        sketch.candidates(&[(cell, digit)], Role::On).candidates(&[(cell, digit)], Role::Assumed);
        sketch.cells(CellSet::of(partner), Role::Pattern);
        let digits = Digits(board.digits(partner));
        let mut parts = vec![sketch.saying(AlignedPart::Pair { cell, digit, partner, digits })];
        for &PartnerDigit { digit: tried, emptied } in &self.clashes {
            let mut case = sketch.candidates(&[(partner, tried)], Role::Off).clone();
            let Some(emptied) = emptied else {
                case.weak((cell, digit), (partner, digit));
                parts.push(case.saying(AlignedPart::Repeats { cell, digit, partner }));
                continue;
            };
            case.cells(CellSet::of(emptied), Role::Pattern);
            case.candidates(&[(emptied, digit)], Role::Off).weak((cell, digit), (emptied, digit));
            case.candidates(&[(emptied, tried)], Role::On)
                .strong((emptied, digit), (emptied, tried));
            case.weak((emptied, tried), (partner, tried));
            parts.push(case.saying(AlignedPart::Empties { cell, digit, partner, tried, emptied }));
        }
        parts.push(sketch.saying(AlignedPart::NothingFits { partner }));
        parts
    }

    fn rests_on(&self, cell: Cell, _: u8) -> bool {
        self.limited().contains(cell)
    }
}

#[derive(Debug, Valuable)]
enum AlignedPart {
    Pair { cell: Cell, digit: u8, partner: Cell, digits: Digits },
    Repeats { cell: Cell, digit: u8, partner: Cell },
    Empties { cell: Cell, digit: u8, partner: Cell, tried: u8, emptied: Cell },
    NothingFits { partner: Cell },
}
