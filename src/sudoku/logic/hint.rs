//! The way to the next digit, cut down to what that digit rests on.

use super::Step;
use crate::sudoku::cell::Unit;
use crate::sudoku::{Cell, CellSet};

/// The steps up to the next digit that logic forces: the eliminations it rests on, then its placement.
#[derive(Clone, Debug)]
pub struct Hint {
    pub steps: Vec<Step>,
    pub cell: Cell,
    pub digit: u8,
}

impl Hint {
    /// Takes `steps` up to the first that places a digit.
    pub(super) fn of(steps: impl Iterator<Item = Step>) -> Option<Hint> {
        let mut earlier = Vec::new();
        for step in steps {
            match step.place {
                Some((cell, digit)) => {
                    return Some(Hint { steps: needed_for(step, earlier), cell, digit });
                }
                None => earlier.push(step),
            }
        }
        None
    }

    /// Where to start looking.
    pub fn unit(&self) -> Unit {
        self.steps[0].unit()
    }

    /// The cells that the reasoning uses.
    pub fn cells(&self) -> CellSet {
        self.steps.iter().fold(CellSet::of(self.cell), |cells, step| cells | step.deduction.cells())
    }
}

/// `last`, after those of the `earlier` eliminations that it rests on.
fn needed_for(last: Step, earlier: Vec<Step>) -> Vec<Step> {
    let mut needed = vec![last];
    for mut step in earlier.into_iter().rev() {
        step.eliminate
            .retain(|&(cell, digit)| needed.iter().any(|it| it.deduction.rests_on(cell, digit)));
        if !step.eliminate.is_empty() {
            needed.push(step);
        }
    }
    needed.reverse();
    needed
}
