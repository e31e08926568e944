//! A file of boards with its history. Every door reads and writes the file through this.
//!
//! Each version knows those that its writer had read, as in git. One that was replaced by a writer who had
//! not read it is overwritten, be that writer the game or an editor, and is merged back once no game runs.

mod file;
mod plans;
mod recording;
mod rescue;

pub use file::{Listed, Look, Row, TrackedFile, Written};
pub use plans::{Plan, PlanError, open_for_repair};
pub use recording::Save;
pub use rescue::{Addition, Rescued};
