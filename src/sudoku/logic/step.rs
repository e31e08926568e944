//! One deduction: what it changes, and the pattern that justifies it.

use std::fmt::Debug;
use std::sync::Arc;

use super::{Rating, words};
use crate::sudoku::{Cell, CellSet, Unit};

/// What a technique saw. It is plain data, and is put into words only on demand.
pub trait Deduction: Debug + Send + Sync {
    fn name(&self) -> &'static str;

    fn rating(&self) -> Rating;

    /// The cells that the reasoning uses.
    fn cells(&self) -> CellSet;

    /// Where to start looking.
    fn unit(&self) -> Unit {
        self.cells().first().map_or(Unit::Box(0), |cell| cell.units()[2])
    }

    /// Whether the reasoning needs `digit` gone from `cell`. Asked only of candidates that are gone.
    fn rests_on(&self, cell: Cell, digit: u8) -> bool;

    /// The reasoning, ending in `outcome`, without a full stop.
    fn explain(&self, outcome: &str) -> String;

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

    /// `None` if the pattern rules nothing out.
    pub fn eliminating(
        eliminate: Vec<(Cell, u8)>,
        deduction: impl Deduction + 'static,
    ) -> Option<Step> {
        (!eliminate.is_empty()).then(|| Step {
            place: None,
            eliminate,
            deduction: Arc::new(deduction),
        })
    }

    /// The technique, as it is written inside a sentence. These names are public and stay.
    pub fn name(&self) -> &'static str {
        self.deduction.name()
    }

    pub fn rating(&self) -> Rating {
        self.deduction.rating()
    }

    /// One line that names the technique and says why the step holds.
    pub fn explanation(&self) -> String {
        let outcome = match self.place {
            Some((cell, digit)) => format!("{cell} is {digit}"),
            None => words::ruled_out(&self.eliminate),
        };
        format!("{}: {}.", words::capitalised(self.name()), self.deduction.explain(&outcome))
    }
}
