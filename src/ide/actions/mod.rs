//! Code actions. Each is worked out line by line, and `Selection` adds the lines up.

pub mod boards;
mod combine;
mod list;
pub mod moves;
mod selection;

pub use list::{all, kinds};
pub use selection::{Choice, Listing, Selection};
