//! What can be done to a board, and why not.

mod advice;
mod lesson;
mod moves;
mod verdict;

pub use advice::Advice;
pub use lesson::{Explained, Lesson};
pub use moves::{
    Goal, Move, Refused, differing, entered, filled, given, is_another_board, replacing, reset,
    solved,
};
pub use verdict::Verdict;
