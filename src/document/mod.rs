//! A whole file: its bytes, its lines, the indexes over them, and what is cached about its puzzles.

pub mod container;
mod index;
mod members;
mod ratings;
mod text;

pub use index::{Document, Line};
pub use ratings::{Grade, Grades};
pub use text::{Edit, Point, Text};
