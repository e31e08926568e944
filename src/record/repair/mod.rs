//! Mending a damaged line.
//!
//! The format says everything twice, so a field is only ever rebuilt from what the others say. It is
//! never padded or cut to length, which would move digits into other cells.

mod align;
mod assumption;
mod cells;
mod draft;
mod lines;
mod one_digit;
mod readings;
mod recognise;
mod safe;

pub use assumption::Assumption;
pub use lines::{join, split_boards};
pub use readings::{Reading, legible, readings};
pub use recognise::{games_lines, is_recognisable, likely_id};
pub use safe::{Mended, safe};
