//! One step: what it changes, and the deduction that justifies it.

use std::sync::Arc;

use valuable::Valuable;

use super::candidates::Candidates;
use super::choice::Candidate;
use super::marks::{Conclusion, ruled_out};
use super::sketch::Part;
use super::{Rating, Technique};
use crate::facts::{AnyFacts, Facts, shown_as};
use crate::sudoku::{Cell, CellSet, Unit};

/// What a technique saw. Its message also gets the step's `$outcome`.
pub trait Deduction: Facts {
    /// With its rating in tenths.
    fn technique(&self) -> (Technique, u8);

    /// The cells that the reasoning uses.
    fn cells(&self) -> CellSet;

    /// Where to start looking.
    fn unit(&self) -> Unit {
        self.cells().first().map_or(Unit::Box(0), |cell| cell.units()[2])
    }

    /// Whether the reasoning needs `digit` gone from `cell`. Asked only of candidates that are gone.
    fn rests_on(&self, cell: Cell, digit: u8) -> bool;

    /// The reasoning in short parts, on the `board` where it was found. The last leads up to the
    /// conclusion, which is added to it.
    fn walk(&self, board: &Candidates, eliminate: &[(Cell, u8)]) -> Vec<Part>;

    /// The links of a chain, which count towards any chain that it is nested in.
    fn length(&self) -> usize {
        0
    }
}

/// A digit placed, or candidates ruled out.
#[derive(Clone, Debug)]
pub struct Step {
    pub place: Option<(Cell, u8)>,
    pub eliminate: Vec<(Cell, u8)>,
    pub(super) deduction: Arc<dyn Deduction>,
}

impl Step {
    pub fn placing(place: (Cell, u8), deduction: impl Deduction + 'static) -> Step {
        Step { place: Some(place), eliminate: Vec::new(), deduction: Arc::new(deduction) }
    }

    /// `None` if the deduction rules nothing out, or is not the one that is sought.
    pub fn eliminating(
        board: &Candidates,
        eliminate: Vec<(Cell, u8)>,
        deduction: impl Deduction + 'static,
    ) -> Option<Step> {
        let is_other = board.sought.is_some_and(|sought| sought.0 != deduction.technique().0);
        if eliminate.is_empty() || is_other || !board.is_sought(&eliminate) {
            return None;
        }
        Some(Step { place: None, eliminate, deduction: Arc::new(deduction) })
    }

    pub(super) fn apply(&self, board: &mut Candidates) {
        for &(cell, digit) in &self.eliminate {
            board.remove(Candidate::new(cell, digit));
        }
        if let Some((cell, digit)) = self.place {
            board.place(cell, digit);
        }
    }

    pub fn technique(&self) -> Technique {
        self.deduction.technique().0
    }

    /// Where to start looking.
    pub fn unit(&self) -> Unit {
        self.deduction.unit()
    }

    pub fn rating(&self) -> Rating {
        Rating(self.deduction.technique().1)
    }

    fn explanation(&self) -> Explanation {
        let outcome = match self.place {
            Some((cell, digit)) => Conclusion::Placed { cell, digit },
            None => ruled_out(&self.eliminate),
        };
        Explanation { technique: self.technique(), deduction: self.deduction.clone(), outcome }
    }
}

shown_as!(Step, Step::explanation);

#[derive(Debug, Valuable)]
struct Explanation {
    technique: Technique,
    deduction: AnyFacts,
    outcome: Conclusion,
}
