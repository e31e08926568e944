//! What can be wrong with a file.

mod code;
mod diagnostic;
mod fault_messages;
pub mod findings;
pub mod report;
pub mod tidy;
pub mod whole_file;

pub use code::{Code, Severities, Severity};
pub use diagnostic::{Diagnostic, Related};
