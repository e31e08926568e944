//! Hints as a list of explained steps: the next one, or the whole way to the solution.

use std::sync::atomic::AtomicBool;

use super::advice::Advice;
use super::{Goal, Refused};
use crate::record::{Board, Kind};
use crate::sudoku::Cell;
use crate::sudoku::logic::{self, Rating, Step};

pub const WRONG_ENTRY: &str = "wrong entry";
pub const FROM_THE_SOLUTION: &str = "from the solution";

#[derive(Clone, Debug)]
pub struct Explained {
    pub technique: &'static str,
    /// `None` for a step that is no deduction.
    pub rating: Option<Rating>,
    pub explanation: String,
    pub place: Option<(Cell, u8)>,
    pub eliminate: Vec<(Cell, u8)>,
}

impl From<&Step> for Explained {
    fn from(step: &Step) -> Explained {
        let (rating, eliminate) = (Some(step.rating()), step.eliminate.clone());
        Explained {
            technique: step.name(),
            rating,
            explanation: step.explanation(),
            place: step.place,
            eliminate,
        }
    }
}

pub struct Lesson {
    pub steps: Vec<Explained>,
    /// The board after the steps.
    pub board: Board,
    /// Why the steps end before they should.
    pub cut_short: Option<Refused>,
}

impl Lesson {
    pub fn of(board: &Board, to_the_end: bool) -> Result<Lesson, Refused> {
        let (mut goal, never) = (Goal::of(board)?, AtomicBool::new(false));
        let mut lesson = Lesson { steps: Vec::new(), board: *board, cut_short: None };
        while *lesson.board.state() != goal.solution && (to_the_end || lesson.steps.is_empty()) {
            let advice = if to_the_end && goal.wrong.is_empty() {
                // One path keeps its eliminations from digit to digit, as pencil marks would.
                for step in logic::path(lesson.board.state(), goal.is_unique, &never) {
                    step.place.inspect(|&(cell, digit)| lesson.board.set(cell, Kind::Hint, digit));
                    lesson.steps.push(Explained::from(&step));
                }
                if lesson.board.state().count() == 81 {
                    break;
                }
                Advice::revealing(&lesson.board, &goal)
            } else {
                Advice::of(&lesson.board, &goal, &never)
            };
            match advice {
                Ok(advice) => {
                    goal.wrong.remove(advice.place.0);
                    lesson.board = advice.applied_to(&lesson.board);
                    lesson.steps.extend(advice.steps);
                }
                Err(reason) => return Ok(Lesson { cut_short: Some(reason), ..lesson }),
            }
        }
        Ok(lesson)
    }

    pub fn is_solved_by_logic(&self) -> bool {
        crate::ide::view::is_solved(&self.board)
            && self.steps.iter().all(|step| step.technique != FROM_THE_SOLUTION)
    }
}
