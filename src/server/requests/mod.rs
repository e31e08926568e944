//! One file for each request, or for a few that belong together.

pub mod board_moves;
pub mod board_view;
pub mod code_action;
pub mod completion;
pub mod formatting;
pub mod hover;
pub mod inlay_hints;
pub mod navigation;
pub mod on_type;
pub mod outline;
pub mod saved_file;
pub mod semantic_tokens;

use tower_lsp::jsonrpc::{Error, ErrorCode};
use tower_lsp::lsp_types::Range;

use super::session::OpenFile;

/// No screen shows more, but some clients call the whole file visible.
const MOST_VISIBLE_LINES: usize = 2_000;

fn visible_lines(file: &OpenFile, range: Range) -> impl Iterator<Item = usize> + use<> {
    let lines = file.snapshot.buffer.lines_in(range);
    (lines.start..lines.end.min(file.document.line_count())).take(MOST_VISIBLE_LINES)
}

/// An error whose message is for the user.
fn refusal(message: impl Into<String>) -> Error {
    const REQUEST_FAILED: i64 = -32803;
    Error {
        code: ErrorCode::ServerError(REQUEST_FAILED),
        message: message.into().into(),
        data: None,
    }
}

fn not_open() -> Error {
    refusal("The file is not open, or is too large to read.")
}
