//! Document and range formatting: the safe repairs.

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Range, TextEdit, Url};

use crate::document::Text;
use crate::rules::{Code, tidy};
use crate::server::session::{Session, in_background};

pub async fn format(
    session: &Session,
    uri: &Url,
    range: Option<Range>,
) -> Result<Option<Vec<TextEdit>>> {
    let found = session.read(uri, |file, _| {
        let buffer = file.snapshot.buffer.clone();
        let lines = range.map_or(0..buffer.line_count(), |range| buffer.lines_in(range));
        let damaged = file
            .document
            .is_ours()
            .then(|| file.document.flagged(&Code::DAMAGE, lines, usize::MAX));
        (buffer, damaged.unwrap_or_default())
    });
    let Some((buffer, damaged)) = found else { return Ok(None) };
    in_background(move |_| {
        let edits: Vec<_> =
            damaged.into_iter().filter_map(|index| tidy::edit(&buffer, index)).collect();
        Some(buffer.text_edits(&edits))
    })
    .await
}
