//! A whole file: its bytes, its lines, the indexes over them, and what is cached about its puzzles.

pub mod container;
mod index;
mod line;
mod members;
mod other_ids;
mod ratings;
mod stored;
mod text;

pub use index::Document;
pub use line::{Line, is_ours};
pub use members::Key;
pub use other_ids::OtherIds;
pub use ratings::{Rated, Ratings};
pub use text::{Edit, Point, Text};
