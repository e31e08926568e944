//! The puzzle itself. Nothing here knows how a board is stored.

mod canonical;
mod cell;
mod difficulty;
mod generator;
mod grid;
pub mod logic;
mod solver;
#[cfg(test)]
mod test_random;

pub use canonical::canonical;
pub use cell::{Cell, CellSet, Unit};
pub use difficulty::Difficulty;
pub use generator::{generate, try_generate, try_position};
pub use grid::{FEWEST_GIVENS, Grid};
pub use solver::{PATHS, Solutions, solve, solve_on, some_open_cells};
