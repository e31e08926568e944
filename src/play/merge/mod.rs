//! Combining two versions of the file, cell by cell.

mod boards;
mod cells;
mod ids;
mod report;
mod version;

pub use boards::{Merged, Purpose, Side, UnrelatedBase, Versions, merge};
pub use ids::OtherLines;
pub use report::{MergeNote, MergeReport, NoteAbout, Placed, Taken, There};
pub use version::{Item, Pairs, read};
