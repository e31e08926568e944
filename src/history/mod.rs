//! Versions of a file: what changed between them, and what an undo, a merge or a rescue must do.

mod content;
mod difference;
mod lineage;
mod pieces;
mod rewrite;

pub use content::Content;
pub use difference::{BoardChange, Difference, Likeness, Summary};
pub use lineage::{Author, Lineage, Number, Origin, PAUSE_IN_A_SITTING, Version};
pub use pieces::{Piece, pieces};
pub use rewrite::{Repaired, Rewritten, boards_after_repair, merged, repaired, with_boards_of};
