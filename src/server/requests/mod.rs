//! One file for each request, or for a few that belong together.

pub mod board;
pub mod code_action;
pub mod collection;
pub mod commands;
pub mod completion;
pub mod formatting;
pub mod history;
pub mod hover;
pub mod inlay_hints;
pub mod mend;
pub mod merge;
pub mod navigation;
pub mod outline;
pub mod saved_file;
pub mod semantic_tokens;

use tower_lsp::jsonrpc::{Error, ErrorCode};

/// An error whose message is for the user.
pub fn refusal(message: String) -> Error {
    const REQUEST_FAILED: i64 = -32803;
    Error { code: ErrorCode::ServerError(REQUEST_FAILED), message: message.into(), data: None }
}
