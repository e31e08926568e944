//! Counts a board's solutions up to two, in two stages.
//!
//! 1. [`search`] guesses and backtracks. Its [`board`] keeps the nine boxes side by side in
//!    [`lanes`], so [`propagate`] applies singles and locked candidates to all cells and digits at
//!    once, without a branch. This settles real puzzles in microseconds.
//! 2. A half-typed board can hide a contradiction in one corner, and backtracking then proves it
//!    again for each of millions of ways to fill the rest. So a board that outlasts the first stage
//!    goes to [`learning`], which is far slower per step but finds out why a guess failed.
//!
//! The first stage is written once and compiled for each [`path`], of which the fastest is chosen at run time. All make
//! the same guesses, and limits count steps rather than time, so every machine gives the same
//! answer, down to which solution of several it names.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod guess;
mod lanes;
mod learning;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod path;
mod portable;
mod propagate;
mod rules;
mod search;
mod solutions;
#[cfg(target_arch = "x86_64")]
mod sse;
#[cfg(test)]
mod tests;

use super::{CellSet, Grid};
pub use path::{PATHS, Path};
use search::Search;
use solutions::Budget;
pub use solutions::Solutions;

/// Boards that the first stage may propagate: enough for the hardest published puzzles.
const SEARCH_STEPS: u32 = 4_000;
/// Contradictions that the second stage may learn from.
const LEARNING_STEPS: u32 = 10_000;

/// Solves `givens`. Givens that clash have no solution.
pub fn solve(givens: &Grid) -> Solutions {
    solve_on(PATHS, givens)
}

/// The same on the first of `paths` that this processor has, or else by the second stage alone.
#[inline(always)]
pub fn solve_on(paths: &[Path], givens: &Grid) -> Solutions {
    match first_stage(paths, givens, &mut Search::new(Budget(SEARCH_STEPS), 0)) {
        Solutions::Undecided => learning::solve(givens, &mut Budget(LEARNING_STEPS)),
        solutions => solutions,
    }
}

/// Cells on which the solutions of `givens` differ, and whether they are all such cells. It stops
/// once it has more than `most`, so it takes about as long as `solve`.
pub fn some_open_cells(givens: &Grid, most: usize) -> (CellSet, bool) {
    let mut search = Search::new(Budget(SEARCH_STEPS), most);
    let is_finished = first_stage(PATHS, givens, &mut search) != Solutions::Undecided;
    (search.open, is_finished && search.open.len() <= most)
}

#[inline(always)]
fn first_stage(paths: &[Path], givens: &Grid, search: &mut Search) -> Solutions {
    paths.iter().find_map(|path| (path.run)(givens, search)).unwrap_or(Solutions::Undecided)
}
