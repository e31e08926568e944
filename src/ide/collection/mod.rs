//! The boards of a file as a collection: selecting some, and listing, rearranging or printing those.

pub mod additions;
pub mod arrange;
pub mod list;
pub mod names;
pub mod print;
mod query;
mod selection;
mod standing;
mod study;

pub use query::Query;
pub use selection::{MissingIds, Selection, with_safe_repairs};
pub use standing::{Stage, Standing};
pub use study::{Order, Study};
