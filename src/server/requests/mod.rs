//! One file for each request, or for a few that belong together.

pub mod board_moves;
pub mod board_view;
pub mod code_action;
pub mod commands;
pub mod completion;
pub mod formatting;
pub mod history;
pub mod hover;
pub mod inlay_hints;
pub mod list;
pub mod mend;
pub mod merge;
pub mod navigation;
pub mod outline;
pub mod print;
pub mod saved_file;
pub mod semantic_tokens;
pub mod step;
pub mod typos;

use tower_lsp::jsonrpc::{Error, ErrorCode};

use crate::messages::say;

/// An error whose message is for the user.
fn refusal(message: String) -> Error {
    const REQUEST_FAILED: i64 = -32803;
    Error { code: ErrorCode::ServerError(REQUEST_FAILED), message: message.into(), data: None }
}

pub fn not_open() -> Error {
    refusal(say!("not-open"))
}
