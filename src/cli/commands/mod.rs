//! One file for each command: its arguments, and its run.

pub mod check;
pub mod export;
pub mod fmt;
pub mod generate;
pub mod hint;
pub mod import;
pub mod rate;
pub mod show;
pub mod solve;
