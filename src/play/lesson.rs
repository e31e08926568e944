//! Hints as a list of explained steps: the next one, or the whole way to the solution.

use std::sync::atomic::AtomicBool;

use super::advice::{Advice, HintStep};
use super::{Goal, Refusal};
use crate::record::{Board, Kind};
use crate::sudoku::logic::{self};

pub struct Lesson {
    pub steps: Vec<HintStep>,
    /// The board after the steps.
    pub board: Board,
    /// Why the steps end before they should.
    pub cut_short: Option<Refusal>,
}

impl Lesson {
    pub fn of(board: &Board, to_the_end: bool) -> Lesson {
        let mut lesson = Lesson { steps: Vec::new(), board: *board, cut_short: None };
        lesson.cut_short = lesson.teach(to_the_end).err().filter(|why| *why != Refusal::Solved);
        lesson
    }

    fn teach(&mut self, to_the_end: bool) -> Result<(), Refusal> {
        let (mut goal, never) = (Goal::of(&self.board)?, AtomicBool::new(false));
        while *self.board.state() != goal.solution && (to_the_end || self.steps.is_empty()) {
            let advice = if to_the_end && goal.wrong.is_empty() {
                // One path keeps its eliminations from digit to digit, as pencil marks would.
                for step in logic::path(self.board.state(), goal.is_unique, &never) {
                    if let Some((cell, digit)) = step.place {
                        self.board.set(cell, Kind::Hint, digit);
                    }
                    self.steps.push(HintStep::Deduced(step));
                }
                if self.board.state().count() == 81 {
                    break;
                }
                Advice::revealing(&self.board, &goal)?
            } else {
                Advice::of(&self.board, &goal, &never)?
            };
            goal.wrong.remove(advice.cell);
            self.board = advice.applied_to(&self.board);
            self.steps.extend(advice.steps);
        }
        Ok(())
    }

    pub fn is_solved_by_logic(&self) -> bool {
        let is_revealed = |step: &HintStep| matches!(step, HintStep::Revealed { .. });
        self.board.is_solved() && !self.steps.iter().any(is_revealed)
    }
}
