//! The fixes that several rules share.

pub mod conflict;
pub mod convert;
pub mod lines;
pub mod patch;
mod recover;
pub mod renormalize;
pub mod repair;
pub mod tidy;
mod typo;

pub use convert::CONVERT;
pub use lines::{DELETE_LINE, JOIN, SPLIT};
pub use renormalize::RENORMALIZE;
pub use repair::REPAIR;
pub use tidy::FIX_ALL;
pub use typo::TYPO;

use super::Action;

/// What may mend any damaged line.
pub static REPAIRS: &[&Action] = &[&JOIN, &CONVERT, &RENORMALIZE, &FIX_ALL, &REPAIR];
