//! The one thing to do next on a board with pencil marks: mend a mistake, or else learn a step.

use std::sync::atomic::AtomicBool;

use valuable::Valuable;

use super::advice::{Advice, Nudge};
use super::goal::Goal;
use super::refusal::Refusal;
use crate::facts::ShortList;
use crate::record::Board;
use crate::sudoku::logic::{self, Part, Role, Sketch, Technique};
use crate::sudoku::{Cell, CellSet, solve};

const CELLS_NAMED: usize = 6;

pub struct NextStep {
    /// As programs know it.
    pub id: &'static str,
    pub technique: Option<Technique>,
    pub nudge: Nudge,
    pub parts: Vec<Part>,
    pub eliminate: Vec<(Cell, u8)>,
    pub restore: Vec<(Cell, u8)>,
    /// The digit 0 clears the cell.
    pub place: Option<(Cell, u8)>,
}

#[derive(Debug, Valuable)]
enum Mistake {
    Entry { cell: Cell, digit: u8, is_unique: bool, more: usize },
    Struck { cells: ShortList<Cell>, candidates: usize, is_unique: bool },
}

impl NextStep {
    pub fn of(
        board: &Board,
        struck: &[(Cell, u8)],
        cancelled: &AtomicBool,
    ) -> Result<NextStep, Refusal> {
        let (goal, state) = (Goal::of(board)?, board.state());
        if !goal.wrong.is_empty() {
            let advice = Advice::of(board, &goal, cancelled)?;
            let (cell, is_unique, more) = (advice.cell, goal.is_unique, goal.wrong.len() - 1);
            let text = Mistake::Entry { cell, digit: state[cell], is_unique, more };
            let part = Sketch::default().cells(CellSet::of(cell), Role::Wrong).saying(text);
            return Ok(NextStep::following(&advice, part));
        }
        let mut struck = struck.to_vec();
        struck.sort();
        struck.dedup();
        struck.retain(|&(cell, digit)| {
            state[cell] == 0 && state.legal_digits(cell).any(|it| it == digit)
        });
        let is_possible = |&(cell, digit): &(Cell, u8)| {
            let mut trial = *state;
            trial[cell] = digit;
            goal.solution[cell] == digit || !goal.is_unique && solve(&trial).any().is_some()
        };
        let restore: Vec<_> = struck.iter().copied().filter(is_possible).collect();
        if !restore.is_empty() {
            return Ok(NextStep::restoring(restore, goal.is_unique));
        }
        let Some((step, parts)) = logic::next_step(state, &struck, goal.is_unique, cancelled)
        else {
            let advice = Advice::revealing(board, &goal)?;
            let mut sketch = Sketch::default();
            sketch.candidates(&[(advice.cell, advice.digit)], Role::Place);
            return Ok(NextStep::following(&advice, sketch.saying(advice.steps[0].clone())));
        };
        let technique = step.technique();
        Ok(NextStep {
            id: technique.id(),
            technique: Some(technique),
            nudge: Nudge::Look { unit: step.unit(), technique, steps: 1 },
            parts,
            place: step.place,
            eliminate: step.eliminate,
            restore,
        })
    }

    fn following(advice: &Advice, part: Part) -> NextStep {
        NextStep {
            id: advice.steps[0].id(),
            technique: None,
            nudge: advice.nudge,
            parts: vec![part],
            eliminate: Vec::new(),
            restore: Vec::new(),
            place: Some((advice.cell, advice.digit)),
        }
    }

    fn restoring(restore: Vec<(Cell, u8)>, is_unique: bool) -> NextStep {
        let cells: CellSet = restore.iter().map(|candidate| candidate.0).collect();
        let cells = ShortList::of(CELLS_NAMED, cells);
        let text = Mistake::Struck { cells, candidates: restore.len(), is_unique };
        NextStep {
            id: "struck by mistake",
            technique: None,
            nudge: Nudge::CheckMarks { unit: restore[0].0.units()[2] },
            parts: vec![Sketch::default().candidates(&restore, Role::Restore).saying(text)],
            eliminate: Vec::new(),
            restore,
            place: None,
        }
    }
}
