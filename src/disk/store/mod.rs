//! The user's store: one SQLite database, which several processes share.

mod chunks;
mod connection;
mod notebooks;
mod versions;

pub use connection::{Result, Store, StoreError};
pub use notebooks::{Row, Shelf, add_former_marks};
pub use versions::{Expected, Run, Versions, hash};
