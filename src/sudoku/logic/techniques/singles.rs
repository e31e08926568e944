//! Digits with one place left, and cells with one digit left.

use valuable::Valuable;

use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{Choice, NINE, count, digit_bit};
use crate::sudoku::logic::marks::Digits;
use crate::sudoku::logic::sketch::{Part, Role, Sketch};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Hardest, Rating, Step, Technique};
use crate::sudoku::{Cell, CellSet, Grid, Unit};

/// The ratings of a hidden single.
const IN_BOX: u8 = 12;
const IN_LINE: u8 = 15;

#[derive(Debug, Valuable)]
enum Single {
    LastCell { cell: Cell, digit: u8, unit: Unit },
    Hidden { cell: Cell, digit: u8, unit: Unit },
    Naked { cell: Cell, digit: u8 },
}

pub fn last_cell(candidates: &Candidates) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let cell = (unit.cells() & candidates.empty).only()?;
        let digit = candidates.options(Choice::of_cell(cell)).next()?.digit();
        Some(Step::placing((cell, digit), Single::LastCell { cell, digit, unit }))
    })
}

pub fn hidden(candidates: &Candidates) -> Option<Step> {
    let choice = Choice::in_units().find(|&choice| count(candidates.mask(choice)) == 1)?;
    let (cell, digit) = candidates.options(choice).next()?.pair();
    Some(Step::placing((cell, digit), Single::Hidden { cell, digit, unit: choice.unit()? }))
}

pub fn naked(candidates: &Candidates) -> Option<Step> {
    let cell = candidates.empty.iter().find(|&cell| count(candidates.digits(cell)) == 1)?;
    let digit = candidates.options(Choice::of_cell(cell)).next()?.digit();
    Some(Step::placing((cell, digit), Single::Naked { cell, digit }))
}

/// Takes every step that `last_cell` and `hidden` would, and returns the hardest that is needed. No single
/// spoils another, so their order does not matter, and one pass can place many.
pub fn fill_hidden(candidates: &mut Candidates, mut hardest: Option<Hardest>) -> Option<Hardest> {
    /// They come first in `Choice::in_units`.
    const BOX_CHOICES: usize = 9 * 9;
    let pass = |candidates: &mut Candidates, choices: usize| {
        let before = candidates.empty;
        for choice in Choice::in_units().take(choices) {
            let mask = candidates.mask(choice);
            if mask.is_power_of_two() {
                let (cell, digit) = choice.option(mask.trailing_zeros() as usize).pair();
                candidates.place(cell, digit);
            }
        }
        candidates.empty != before
    };
    while !candidates.empty.is_empty() {
        let rating = hardest.map_or(0, |it| it.rating.0);
        let (technique, tenths) = if rating < IN_LINE
            && let Some(step) = last_cell(candidates)
        {
            step.apply(candidates);
            step.deduction.technique()
        } else if rating < IN_LINE && pass(candidates, BOX_CHOICES) {
            (Technique::HiddenSingle, IN_BOX)
        } else if pass(candidates, Choice::COUNT) {
            (Technique::HiddenSingle, IN_LINE)
        } else {
            break;
        };
        if tenths > rating {
            hardest = Some(Hardest { rating: Rating(tenths), technique });
        }
    }
    hardest
}

impl Deduction for Single {
    fn technique(&self) -> (Technique, u8) {
        match self {
            Single::LastCell { .. } => (Technique::LastEmptyCell, 10),
            Single::Hidden { unit: Unit::Box(_), .. } => (Technique::HiddenSingle, IN_BOX),
            Single::Hidden { .. } => (Technique::HiddenSingle, IN_LINE),
            Single::Naked { .. } => (Technique::NakedSingle, 23),
        }
    }

    fn cells(&self) -> CellSet {
        match *self {
            Single::LastCell { unit, .. } | Single::Hidden { unit, .. } => unit.cells(),
            Single::Naked { cell, .. } => CellSet::of(cell),
        }
    }

    fn unit(&self) -> Unit {
        match *self {
            Single::LastCell { unit, .. } | Single::Hidden { unit, .. } => unit,
            Single::Naked { cell, .. } => cell.units()[2],
        }
    }

    fn walk(&self, board: &Candidates, _: &[(Cell, u8)]) -> Vec<Part> {
        let (grid, mut sketch) = (&board.grid, Sketch::default());
        match *self {
            Single::LastCell { digit, unit, .. } => {
                let text = SinglePart::LastCell { digit, unit };
                vec![sketch.cells(unit.cells(), Role::Area).saying(text)]
            }
            Single::Hidden { cell, digit, unit } => {
                let others = (unit.cells() & board.empty) - CellSet::of(cell);
                let (reasons, unblocked) = blockers(grid, others, digit);
                sketch.cells(unit.cells(), Role::Area).cells(reasons, Role::Reason);
                let (blockers, struck) = (reasons.len(), unblocked.len());
                vec![
                    sketch.saying(SinglePart::Where { digit, unit, blockers, struck }),
                    sketch.saying(OnePlaceLeft { digit, unit }),
                ]
            }
            Single::Naked { cell, digit } => {
                let legal = grid.legal_digits(cell).fold(0, |mask, it| mask | digit_bit(it));
                let reasons = (1..=9).filter_map(|seen| grid.rivals(cell, seen).first());
                sketch.cells(cell.peers(), Role::Area).cells(reasons.collect(), Role::Reason);
                let (seen, struck) = (Digits(NINE & !legal), Digits(legal & !digit_bit(digit)));
                sketch.cells(CellSet::of(cell), Role::Pattern);
                vec![
                    sketch.saying(SinglePart::Which { cell, seen, struck }),
                    sketch.saying(SinglePart::OneDigitLeft),
                ]
            }
        }
    }

    fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        match *self {
            Single::LastCell { .. } => false,
            Single::Hidden { digit: placed, unit, .. } => {
                digit == placed && unit.cells().contains(cell)
            }
            Single::Naked { cell: filled, .. } => cell == filled,
        }
    }
}

#[derive(Debug, Valuable)]
enum SinglePart {
    LastCell { digit: u8, unit: Unit },
    Where { digit: u8, unit: Unit, blockers: usize, struck: usize },
    Which { cell: Cell, seen: Digits, struck: Digits },
    OneDigitLeft,
}

#[derive(Debug, Valuable)]
pub struct OnePlaceLeft {
    pub digit: u8,
    pub unit: Unit,
}

/// A few cells whose `digit` keeps it out of `cells`, and those of `cells` that none reaches.
fn blockers(grid: &Grid, mut cells: CellSet, digit: u8) -> (CellSet, CellSet) {
    let mut chosen = CellSet::EMPTY;
    let holders = Cell::all().filter(|&cell| grid[cell] == digit);
    while let Some(best) = holders.clone().max_by_key(|it| (it.peers() & cells).len())
        && !(best.peers() & cells).is_empty()
    {
        chosen.insert(best);
        cells -= best.peers();
    }
    (chosen, cells)
}
