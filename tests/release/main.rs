//! What version 0.1.0 offers in its user docs, less the breaks in the changelog.
//!
//! These tests speak only through the command line and the protocol. A later version may add
//! commands, keys, codes and kinds, reword any message, read ambiguous damage differently and give
//! hints in another order. When one of them fails, change the program and not the test.
//!
//! `SUDOKU_LSP=/path/to/sudoku-lsp cargo test --test release` runs them on another build.

#[allow(dead_code, reason = "shared with the other test binary")]
#[path = "../it/support/command.rs"]
mod command;
#[path = "../it/support/conformance.rs"]
mod conformance;
#[allow(dead_code, reason = "shared with the other test binary")]
#[path = "../it/support/editor.rs"]
mod editor;

mod actions;
mod board_view;
mod boards;
mod codes;
mod commands;
mod editing;
mod extensions;
mod manifests;
mod reports;
mod settings;
mod shape;
mod written_files;
