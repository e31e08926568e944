//! The code behind the `sudoku-lsp` binary.
//!
//! This library is internal: it exports what the binary, the tests and the benchmarks need, and may
//! change in any release. The public interface is the protocol, the command line and the settings.

pub mod cli;
mod disk;
pub mod document;
pub mod exchange;
pub mod facts;
pub mod history;
pub mod ide;
pub mod messages;
pub mod play;
pub mod record;
pub mod render;
pub mod rules;
pub mod server;
pub mod sudoku;
mod web;
#[cfg(windows)]
mod windows;
