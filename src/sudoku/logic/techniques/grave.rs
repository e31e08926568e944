//! The bivalue universal grave: two candidates in every cell, and two places for every digit in
//! every unit. Such a board has no solution or several.

use valuable::Valuable;

use super::escape::{Escape, Way};
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{Choice, count};
use crate::sudoku::logic::marks::{Marks, grouped};
use crate::sudoku::logic::sketch::{Part, Role, Sketch};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Step, Technique};
use crate::sudoku::{Cell, CellSet};

#[derive(Debug, Valuable)]
struct Grave {
    extras: Vec<Marks>,
    escape: Escape,
}

pub fn find(candidates: &Candidates) -> Option<Step> {
    let is_paired = |marks: &Candidates, choice| matches!(count(marks.mask(choice)), 0 | 2);
    let mut extras = Vec::new();
    let mut grave = candidates.clone();
    for choice in Choice::in_units().filter(|&choice| !is_paired(candidates, choice)) {
        let mut crowded =
            candidates.options(choice).filter(|it| count(candidates.digits(it.cell())) > 2);
        let extra = crowded.next()?;
        // With several suspects, another of their units tells which one is the extra.
        if crowded.next().is_none() && !extras.contains(&extra.pair()) {
            extras.push(extra.pair());
            grave.remove(extra);
        }
    }
    let is_open = |choice| (grave.mask(choice) == 0) == (candidates.mask(choice) == 0);
    if !Choice::all().all(|choice| is_paired(&grave, choice) && is_open(choice)) {
        return None;
    }
    let (escape, eliminate) = Escape::find(candidates, &extras)?;
    Step::eliminating(candidates, eliminate, Grave { extras: grouped(&extras), escape })
}

impl Deduction for Grave {
    fn technique(&self) -> (Technique, u8) {
        let tenths = match self.escape.way {
            Way::OneCell => 56,
            _ => (57 + self.escape.surcharge()).min(60),
        };
        (Technique::BivalueUniversalGrave, tenths)
    }

    fn cells(&self) -> CellSet {
        self.escape.cells()
    }

    fn walk(&self, board: &Candidates, _: &[(Cell, u8)]) -> Vec<Part> {
        let extras: Vec<_> = self.extras.iter().flat_map(|marks| marks.candidates()).collect();
        let mut sketch = Sketch::default();
        sketch.cells(extras.iter().map(|extra| extra.0).collect(), Role::Pattern);
        let mut parts = vec![sketch.candidates(&extras, Role::Extra).saying(AllPaired)];
        parts.extend(self.escape.walk(board, &extras, sketch));
        parts
    }

    fn rests_on(&self, _: Cell, _: u8) -> bool {
        true
    }
}

#[derive(Debug, Valuable)]
struct AllPaired;
