//! The next hint for a board, in full, before it is applied.

use std::sync::atomic::AtomicBool;

use valuable::Valuable;

use super::goal::Goal;
use super::refusal::Refusal;
use crate::record::{Board, Kind};
use crate::sudoku::logic::{self, Step, Technique};
use crate::sudoku::{Cell, CellSet, Difficulty, Unit};

#[derive(Clone, Debug, Valuable)]
pub struct Advice {
    pub steps: Vec<HintStep>,
    pub nudge: Nudge,
    /// The cells that the reasoning uses.
    pub cells: CellSet,
    pub cell: Cell,
    /// 0 clears the cell.
    pub digit: u8,
}

#[derive(Clone, Debug, Valuable)]
pub enum HintStep {
    Deduced(Step),
    WrongEntry { cell: Cell, digit: u8, is_unique: bool, more: usize },
    Revealed { cell: Cell, digit: u8 },
}

/// Where to look and how, without the digit.
#[derive(Clone, Copy, Debug, Valuable)]
pub enum Nudge {
    Look { unit: Unit, technique: Technique, steps: usize },
    CheckEntries { unit: Unit },
    CheckMarks { unit: Unit },
    Stuck { unit: Unit },
}

#[derive(Clone, Copy, Debug, Valuable)]
pub struct LongHint {
    cell: Cell,
    digit: u8,
    steps: usize,
    technique: Technique,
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

impl Advice {
    pub fn of(board: &Board, goal: &Goal, cancelled: &AtomicBool) -> Result<Advice, Refusal> {
        let clashing = goal.wrong & board.state().conflicts();
        if let Some(cell) = clashing.first().or(goal.wrong.first()) {
            let (digit, more) = (board.state()[cell], goal.wrong.len() - 1);
            let steps = vec![HintStep::WrongEntry { cell, digit, is_unique: goal.is_unique, more }];
            let nudge = Nudge::CheckEntries { unit: cell.units()[2] };
            return Ok(Advice { steps, nudge, cells: CellSet::of(cell), cell, digit: 0 });
        }
        let Some(hint) = logic::hint(board.state(), goal.is_unique, cancelled) else {
            return Advice::revealing(board, goal);
        };
        let (technique, cells) = (hint.steps[0].technique(), hint.cells());
        let nudge = Nudge::Look { unit: hint.unit(), technique, steps: hint.steps.len() };
        let steps = hint.steps.into_iter().map(HintStep::Deduced).collect();
        Ok(Advice { steps, nudge, cells, cell: hint.cell, digit: hint.digit })
    }

    /// For when logic has run out.
    pub(super) fn revealing(board: &Board, goal: &Goal) -> Result<Advice, Refusal> {
        let empty = (CellSet::ALL - board.state().filled()).iter();
        let easiest = empty.min_by_key(|&cell| board.state().legal_digits(cell).count());
        let (Some(cell), true) = (easiest, goal.is_unique) else {
            return Err(Refusal::NothingForced);
        };
        let (digit, nudge) = (goal.solution[cell], Nudge::Stuck { unit: cell.units()[2] });
        let steps = vec![HintStep::Revealed { cell, digit }];
        Ok(Advice { steps, nudge, cells: CellSet::of(cell), cell, digit })
    }

    /// `None` if the reason itself is short enough for a message.
    pub fn summary(&self) -> Option<LongHint> {
        let hardest =
            self.steps.iter().filter_map(HintStep::deduced).max_by_key(|it| it.rating())?;
        let (cell, digit, steps) = (self.cell, self.digit, self.steps.len());
        if steps == 1 && Difficulty::of(hardest.rating()) != Difficulty::Diabolical {
            return None;
        }
        Some(LongHint { cell, digit, steps, technique: hardest.technique() })
    }

    pub fn applied_to(&self, board: &Board) -> Board {
        board.with(self.cell, Kind::Hint, self.digit)
    }
}

impl HintStep {
    /// As the command line prints it for programs.
    pub fn id(&self) -> &'static str {
        match self {
            HintStep::Deduced(step) => step.technique().id(),
            HintStep::WrongEntry { .. } => "wrong entry",
            HintStep::Revealed { .. } => "from the solution",
        }
    }

    pub fn deduced(&self) -> Option<&Step> {
        if let HintStep::Deduced(step) = self { Some(step) } else { None }
    }
}
