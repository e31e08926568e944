//! What edits mean. On a sound line, any edit within Pattern or State means cells.

mod journal;
mod meaning;
mod region;
mod replay;

pub use journal::Journal;
pub use meaning::{NEARLY_A_PUZZLE, cell_count, digits};
pub use replay::{KeyRemark, Keystroke, Mend, mend};
