//! Counts a board's solutions up to two, in two stages.
//!
//! 1. [`search`] guesses and backtracks. Its [`board`] keeps the nine boxes side by side in
//!    [`lanes`], so [`propagate`] applies singles and locked candidates to all cells and digits at
//!    once, without a branch. This settles real puzzles in microseconds.
//! 2. A half-typed board can hide a contradiction in one corner, and backtracking then proves it
//!    again for each of millions of ways to fill the rest. So a board that outlasts the first stage
//!    goes to [`learning`], which is far slower per step but finds out why a guess failed.
//!
//! The first stage is written once and compiled for AVX2 and for [`portable`] integers. Both make
//! the same guesses, and limits count steps rather than time, so every machine gives the same
//! answer, down to which solution of several it names.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod budget;
mod guess;
mod lanes;
mod learning;
mod portable;
mod propagate;
mod rules;
mod search;
mod solutions;
#[cfg(test)]
mod tests;

use super::{CellSet, Grid};
use budget::Budget;
use search::Search;
pub use solutions::Solutions;

/// Boards that the first stage may propagate: enough for the hardest published puzzles.
const SEARCH_STEPS: u32 = 4_000;
/// Contradictions that the second stage may learn from.
const LEARNING_STEPS: u32 = 10_000;

/// Solves `givens`. Givens that clash have no solution.
pub fn solve(givens: &Grid) -> Solutions {
    match search_fastest(givens, &mut Search::new(Budget(SEARCH_STEPS), 0)) {
        Solutions::Undecided => learning::solve(givens, &mut Budget(LEARNING_STEPS)),
        solutions => solutions,
    }
}

/// Cells on which the solutions of `givens` differ, and whether they are all such cells. It stops
/// once it has more than `most`, so it takes about as long as `solve`.
pub fn some_open_cells(givens: &Grid, most: usize) -> (CellSet, bool) {
    let mut search = Search::new(Budget(SEARCH_STEPS), most);
    let is_finished = search_fastest(givens, &mut search) != Solutions::Undecided;
    (search.open, is_finished && search.open.len() <= most)
}

fn search_fastest(givens: &Grid, search: &mut Search) -> Solutions {
    #[cfg(target_arch = "x86_64")]
    if let Some(solutions) = avx2::solve(givens, search) {
        return solutions;
    }
    search.run::<portable::Portable>(givens)
}
