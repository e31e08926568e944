//! The next hint for a board, in full, before it is applied.

use std::sync::atomic::AtomicBool;

use super::lesson::{Explained, FROM_THE_SOLUTION, WRONG_ENTRY};
use super::{Goal, Refused};
use crate::record::{Board, Kind};
use crate::sudoku::{Cell, CellSet, logic};
use crate::words::counted;

#[derive(Clone, Debug)]
pub struct Advice {
    /// Where to look and how, without the digit.
    pub nudge: String,
    pub area: CellSet,
    pub explanation: String,
    /// The cells that the reasoning uses.
    pub cells: CellSet,
    pub steps: Vec<Explained>,
    /// The digit 0 clears the cell.
    pub place: (Cell, u8),
}

impl Advice {
    pub fn of(board: &Board, goal: &Goal, cancelled: &AtomicBool) -> Result<Advice, Refused> {
        if let Some(cell) = (goal.wrong & board.state().conflicts()).first().or(goal.wrong.first())
        {
            return Ok(Advice::clearing(board, goal, cell));
        }
        let Some(hint) = logic::hint(board.state(), goal.is_unique, cancelled) else {
            return Advice::revealing(board, goal);
        };
        Ok(Advice {
            nudge: hint.nudge(),
            area: hint.area(),
            explanation: hint.explanation(),
            cells: hint.cells(),
            steps: hint.steps.iter().map(Explained::from).collect(),
            place: (hint.cell, hint.digit),
        })
    }

    /// For when logic has run out.
    pub(super) fn revealing(board: &Board, goal: &Goal) -> Result<Advice, Refused> {
        let empty = (CellSet::ALL - board.state().filled()).iter().filter(|_| goal.is_unique);
        let cell = empty.min_by_key(|&cell| board.state().legal_digits(cell).count());
        let cell =
            cell.ok_or("This puzzle has several solutions, and logic forces no digit here.")?;
        let digit = goal.solution[cell];
        let stuck = "The techniques that Hint knows force no digit here";
        let explanation =
            format!("{stuck}, so the {digit} in {cell} is revealed from the solution.");
        let step = Explained {
            technique: FROM_THE_SOLUTION,
            rating: None,
            explanation,
            place: Some((cell, digit)),
            eliminate: Vec::new(),
        };
        Ok(Advice::about(
            cell,
            step,
            format!("{stuck}. A hint would reveal one from the solution."),
        ))
    }

    fn clearing(board: &Board, goal: &Goal, cell: Cell) -> Advice {
        let digit = board.state()[cell];
        let why = if goal.is_unique {
            "is not part of the solution"
        } else {
            "leaves the board with no solution"
        };
        let mut explanation = format!("The {digit} in {cell} {why}, so it is cleared.");
        if goal.wrong.len() > 1 {
            explanation +=
                &format!(" {} to go.", counted(goal.wrong.len() - 1, "more wrong entry"));
        }
        let step = Explained {
            technique: WRONG_ENTRY,
            rating: None,
            explanation,
            place: None,
            eliminate: vec![(cell, digit)],
        };
        Advice::about(
            cell,
            step,
            format!("Check your entries in {}: one is wrong.", cell.units()[2]),
        )
    }

    fn about(cell: Cell, step: Explained, nudge: String) -> Advice {
        let (area, cells, explanation) =
            (cell.units()[2].cells(), CellSet::of(cell), step.explanation.clone());
        Advice {
            nudge,
            area,
            explanation,
            cells,
            place: step.place.unwrap_or((cell, 0)),
            steps: vec![step],
        }
    }

    /// The candidates that the reasoning rules out.
    pub fn eliminations(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.steps
            .iter()
            .filter(|step| step.rating.is_some())
            .flat_map(|step| step.eliminate.iter().copied())
    }

    pub fn applied_to(&self, board: &Board) -> Board {
        board.with(self.place.0, Kind::Hint, self.place.1)
    }
}
