//! The user's store: one SQLite database, which several processes share.

mod chunks;
mod connection;
mod versions;

pub use connection::{Result, Store, StoreError};
pub use versions::{Expected, Run, Versions, hash};
