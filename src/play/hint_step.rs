//! One step of a hint: what it changes, where to look for it, and how it is drawn.

use valuable::Valuable;

use crate::facts::ShortList;
use crate::sudoku::logic::{self, Part, Role, Sketch, Step, Technique};
use crate::sudoku::{Cell, CellSet, Grid, Unit};

const CELLS_NAMED: usize = 6;

#[derive(Clone, Debug, Valuable)]
pub enum HintStep {
    Deduced(Step),
    WrongEntry {
        cell: Cell,
        digit: u8,
        is_unique: bool,
        more: usize,
    },
    StruckByMistake {
        restore: Vec<(Cell, u8)>,
        count: usize,
        cells: ShortList<Cell>,
        is_unique: bool,
    },
    Revealed {
        cell: Cell,
        digit: u8,
    },
}

/// Where to look and how, without the digit.
#[derive(Clone, Copy, Debug, Valuable)]
pub enum Nudge {
    Look { unit: Unit, technique: Technique, steps: usize },
    CheckEntries { unit: Unit },
    CheckMarks { unit: Unit },
    Stuck { unit: Unit },
}

/// A wrong entry that is still on the board.
#[derive(Debug, Valuable)]
struct Mistake {
    cell: Cell,
    digit: u8,
    is_unique: bool,
    more: usize,
}

impl Nudge {
    /// The cells that it points to.
    pub fn area(self) -> CellSet {
        let (Nudge::Look { unit, .. }
        | Nudge::CheckEntries { unit }
        | Nudge::CheckMarks { unit }
        | Nudge::Stuck { unit }) = self;
        unit.cells()
    }
}

impl HintStep {
    pub(super) fn struck_by_mistake(restore: Vec<(Cell, u8)>, is_unique: bool) -> HintStep {
        let cells = ShortList::of(CELLS_NAMED, CellSet::from_iter(restore.iter().map(|it| it.0)));
        HintStep::StruckByMistake { count: restore.len(), restore, cells, is_unique }
    }

    /// As programs know it.
    pub fn id(&self) -> &'static str {
        match self {
            HintStep::Deduced(step) => step.technique().id(),
            HintStep::WrongEntry { .. } => "wrong entry",
            HintStep::StruckByMistake { .. } => "struck by mistake",
            HintStep::Revealed { .. } => "from the solution",
        }
    }

    pub fn deduced(&self) -> Option<&Step> {
        if let HintStep::Deduced(step) = self { Some(step) } else { None }
    }

    pub fn technique(&self) -> Option<Technique> {
        self.deduced().map(Step::technique)
    }

    /// The digit 0 clears the cell.
    pub fn place(&self) -> Option<(Cell, u8)> {
        match *self {
            HintStep::Deduced(ref step) => step.place,
            HintStep::WrongEntry { cell, .. } => Some((cell, 0)),
            HintStep::StruckByMistake { .. } => None,
            HintStep::Revealed { cell, digit } => Some((cell, digit)),
        }
    }

    pub fn eliminate(&self) -> &[(Cell, u8)] {
        self.deduced().map_or(&[], |step| &step.eliminate)
    }

    pub fn restore(&self) -> &[(Cell, u8)] {
        if let HintStep::StruckByMistake { restore, .. } = self { restore } else { &[] }
    }

    /// For the first of so many `steps`.
    pub fn nudge(&self, steps: usize) -> Nudge {
        let box_of = |cell: &Cell| cell.units()[2];
        match self {
            HintStep::Deduced(step) => {
                Nudge::Look { unit: step.unit(), technique: step.technique(), steps }
            }
            HintStep::WrongEntry { cell, .. } => Nudge::CheckEntries { unit: box_of(cell) },
            HintStep::StruckByMistake { restore, .. } => {
                Nudge::CheckMarks { unit: box_of(&restore[0].0) }
            }
            HintStep::Revealed { cell, .. } => Nudge::Stuck { unit: box_of(cell) },
        }
    }

    /// On the position in which it was found.
    pub fn parts(&self, state: &Grid, struck: &[(Cell, u8)]) -> Vec<Part> {
        let mut sketch = Sketch::default();
        vec![match *self {
            HintStep::Deduced(ref step) => return logic::parts(step, state, struck),
            HintStep::WrongEntry { cell, digit, is_unique, more } => sketch
                .cells(CellSet::of(cell), Role::Wrong)
                .saying(Mistake { cell, digit, is_unique, more }),
            HintStep::StruckByMistake { ref restore, .. } => {
                sketch.candidates(restore, Role::Restore).saying(self.clone())
            }
            HintStep::Revealed { cell, digit } => {
                sketch.candidates(&[(cell, digit)], Role::Place).saying(self.clone())
            }
        }]
    }
}
