//! The first stage: guess, propagate, backtrack.

use super::Solutions;
use super::board::{ALL_DIGITS, Board};
use super::budget::Budget;
use super::guess::guess;
use super::lanes::Lanes;
use super::propagate::{Outcome, propagate};
use crate::sudoku::Grid;

/// Spends a step on each board that it propagates.
pub fn solve<L: Lanes>(givens: &Grid, budget: &mut Budget) -> Solutions {
    let mut search = Search { solution: None, budget };
    match (search.explore::<L>(&mut Board::new(givens)), search.solution) {
        (Ok(()), None) => Solutions::None,
        (Ok(()), Some(solution)) => Solutions::Unique(solution),
        (Err(Stop::SecondSolution), Some(solution)) => Solutions::Multiple(solution),
        (Err(_), _) => Solutions::Undecided,
    }
}

struct Search<'a> {
    /// The first solution found.
    solution: Option<Grid>,
    budget: &'a mut Budget,
}

/// Why a search ended before it had seen everything.
enum Stop {
    SecondSolution,
    OutOfSteps,
}

impl Search<'_> {
    /// Tries a guess on a copy of `board`, then goes on with the guess ruled out. Each level of
    /// recursion fills a cell, so there are at most 81.
    fn explore<L: Lanes>(&mut self, board: &mut Board) -> Result<(), Stop> {
        L::enabled(
            #[inline(always)]
            || loop {
                self.budget.spend().map_err(|_| Stop::OutOfSteps)?;
                let mut cells = board.load::<L>();
                match propagate(&mut cells) {
                    Outcome::Contradiction => return Ok(()),
                    Outcome::Solved if self.solution.is_some() => return Err(Stop::SecondSolution),
                    Outcome::Solved => {
                        self.solution = Some(Board::store(&cells).to_grid());
                        return Ok(());
                    }
                    Outcome::Open => *board = Board::store(&cells),
                }
                let slot = guess(&cells);
                let digit = 1 << board.candidates(slot).trailing_zeros();
                let mut trial = Board::store(&cells);
                trial.remove::<L>(slot, ALL_DIGITS ^ digit);
                board.remove::<L>(slot, digit);
                self.explore::<L>(&mut trial)?;
            },
        )
    }
}
