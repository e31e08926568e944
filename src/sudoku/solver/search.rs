//! The first stage: guess, propagate, backtrack.

use super::Solutions;
use super::board::{ALL_DIGITS, Board};
use super::guess::guess;
use super::lanes::Lanes;
use super::propagate::{Outcome, propagate};
use super::solutions::Budget;
use crate::sudoku::{CellSet, Grid};

pub struct Search {
    /// A step for each board that it propagates.
    pub budget: Budget,
    /// It goes on past a second solution until more cells than this are `open`.
    most_open: usize,
    /// The first solution found.
    solution: Option<Grid>,
    /// The cells on which the solutions so far differ.
    pub open: CellSet,
}

/// Why a search ended before it had seen everything.
enum Stop {
    SeenEnough,
    OutOfSteps,
}

impl Search {
    pub fn new(budget: Budget, most_open: usize) -> Search {
        Search { budget, most_open, solution: None, open: CellSet::EMPTY }
    }

    pub fn run<L: Lanes>(&mut self, givens: &Grid) -> Solutions {
        match (self.explore::<L>(&mut Board::new(givens)), self.solution) {
            (Err(Stop::OutOfSteps), _) => Solutions::Undecided,
            (_, None) => Solutions::None,
            (_, Some(solution)) if self.open.is_empty() => Solutions::Unique(solution),
            (_, Some(solution)) => Solutions::Multiple(solution),
        }
    }

    fn note(&mut self, solution: Grid) -> Result<(), Stop> {
        match &self.solution {
            Some(first) => self.open |= first.differences(&solution),
            None => self.solution = Some(solution),
        }
        if self.open.len() > self.most_open { Err(Stop::SeenEnough) } else { Ok(()) }
    }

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
                    Outcome::Solved => return self.note(Board::store(&cells).to_grid()),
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
