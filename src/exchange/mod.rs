//! Other programs' formats, all of which are row by row.
//!
//! Reading is accounting. `source` hands each stretch of the text to `opensudoku`, `json` or `text`, and
//! they enter all of it in the `ledger`: as a grid, as a refusal, or as leftovers, which are refused too
//! once they could hold a grid. `companions` then tells the puzzles from their solutions, progress and marks.

mod columns;
mod companions;
mod found;
mod frame;
mod json;
mod labels;
mod ledger;
mod leftovers;
mod lines;
mod one_line;
mod opensudoku;
mod passage;
mod row;
mod sheet;
mod slots;
mod source;
mod stacks;
mod text;
mod tokens;
mod typed;
pub mod write;

pub use found::{Doubt, Found, Puzzle, Unreadable};
pub use source::{decode, read};
