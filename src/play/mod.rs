//! What can be done to a board, and why not.

mod advice;
mod goal;
mod lesson;
pub mod merge;
mod moves;
mod next_step;
mod refusal;
pub mod typos;
mod verdict;

pub use advice::{Advice, HintStep};
pub use goal::{Goal, wrong_entries};
pub use lesson::Lesson;
pub use moves::{
    Move, Solved, entered, filled, is_another_board, promoted, reset, solve, with_given,
};
pub use next_step::NextStep;
pub use refusal::Refusal;
pub use verdict::Verdict;
