//! What can be done to a board, and why not.

mod goal;
mod hint;
mod hint_step;
pub mod merge;
mod moves;
mod refusal;
pub mod typos;
mod verdict;

pub use goal::{Goal, wrong_entries};
pub use hint::Hint;
pub use hint_step::HintStep;
pub use moves::{
    Solved, entered, filled, is_another_board, promoted, reset, solve, with_given, without_hints,
};
pub use refusal::Refusal;
pub use verdict::Verdict;
