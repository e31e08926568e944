//! Files, the store, and whether the game runs: for every door alike.

pub mod copies;
mod errors;
pub mod folders;
mod former_marks;
pub mod game;
pub mod kept;
mod notebooks;
mod printed;
mod read;
mod replace;
mod stamp;
mod store;
mod tracked;
mod write_lock;

pub use errors::cause;
pub use former_marks::FormerMarks;
pub use notebooks::Notebooks;
pub use printed::save_for_browser;
pub use read::{read_file, read_if_there, read_limited};
pub use replace::{can_replace, replace};
pub use stamp::Stamp;
pub use store::StoreError;
pub use tracked::{
    Addition, Listed, Look, Plan, PlanError, Rescued, Row, Save, TrackedFile, Written,
    open_for_repair,
};
pub use write_lock::{WriteLock, lock_for_writing};
