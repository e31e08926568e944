//! What can be wrong with a file.

mod code;
mod diagnostic;
mod fault_messages;
pub mod findings;
pub mod report;
pub mod sieve;
pub mod tidy;

pub use code::{Code, Severities, Severity};
pub use diagnostic::{Diagnostic, Related};
