//! What can be done to a board, and why not.

mod advice;
mod goal;
mod lesson;
mod moves;
mod refusal;
mod verdict;

pub use advice::{Advice, HintStep};
pub use goal::{Goal, differing};
pub use lesson::Lesson;
pub use moves::{Move, Solved, entered, filled, given, is_another_board, promoted, reset, solve};
pub use refusal::Refusal;
pub use verdict::Verdict;
