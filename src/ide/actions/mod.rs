//! Code actions. Each is worked out line by line, and `SelectedLines` adds the lines up.

pub mod boards;
mod combine;
pub mod moves;
mod selected_lines;

pub use selected_lines::{Choice, Listing, SelectedLines, all, kinds};
