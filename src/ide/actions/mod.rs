//! Code actions. Each is worked out line by line, and `SelectedLines` adds the lines up.

pub mod boards;
mod combine;
mod list;
pub mod moves;
mod selected_lines;

pub use list::{all, kinds};
pub use selected_lines::{Choice, Listing, SelectedLines};
