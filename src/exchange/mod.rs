//! Other programs' formats, all of which are row by row.
//!
//! Reading takes three steps, which `read` joins:
//!
//! 1. `formats` has an exact reader for each format that has a definition.
//! 2. `loose` finds the grids in whatever those leave, and names what may be one but cannot be read.
//! 3. `pairing` tells the puzzles from their solutions, progress and marks, by their digits.

mod collector;
mod formats;
mod found;
mod lines;
mod loose;
mod pairing;
mod read;
pub mod write;

pub use found::{Doubt, Found, Puzzle, Unreadable};
pub use read::{read, read_file};
