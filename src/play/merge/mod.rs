//! Combining two versions of the file, cell by cell.

mod boards;
mod cells;
mod report;
mod version;

pub use boards::{Merged, Versions, part, whole};
pub use report::{MergeNote, MergeReport, Taken};
