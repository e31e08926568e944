//! Finding exact ratings in the background, for the boards that are looked at.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::document::{Grade, Grades};
use crate::sudoku::Grid;

#[derive(Default)]
pub struct Grader {
    pub grades: Grades,
    is_busy: AtomicBool,
}

impl Grader {
    /// Answers at once. A rough grade is refined for the next look, one board at a time.
    pub fn grade(self: &Arc<Grader>, givens: &Grid) -> Option<Grade> {
        let grade = self.grades.get(givens)?;
        if grade.is_rough() && !self.is_busy.swap(true, Ordering::Relaxed) {
            let (grader, givens) = (self.clone(), *givens);
            tokio::task::spawn_blocking(move || {
                grader.grades.refine(&givens);
                grader.is_busy.store(false, Ordering::Relaxed);
            });
        }
        Some(grade)
    }
}
