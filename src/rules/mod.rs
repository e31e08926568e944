//! What can be wrong with a file, and how to mend it. Each file of `codes` is one rule.

mod action;
mod analysis;
mod cells;
pub mod codes;
pub mod fixes;
pub mod report;
mod rule;
mod severities;

pub use action::{Action, Change, Earlier, LineNote, LineNotes, Outcome, Target};
pub use analysis::Analysis;
pub use codes::RULES;
pub use rule::{Check, Finding, Related, Rule, Severity, Subject};
pub use severities::{BadSeverity, Severities};
