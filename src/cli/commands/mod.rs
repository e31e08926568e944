//! One file for each command: its arguments, and its run.

pub mod arrange;
pub mod check;
pub mod completions;
pub mod explain;
pub mod export;
pub mod fmt;
pub mod generate;
pub mod hint;
pub mod history;
pub mod import;
pub mod list;
pub mod merge;
pub mod open;
pub mod rate;
pub mod repair;
pub mod show;
pub mod solve;
pub mod undo;
