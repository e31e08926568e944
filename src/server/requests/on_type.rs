//! On-type formatting: a typed digit lands in its cell.

use tower_lsp::lsp_types::{TextDocumentPositionParams, TextEdit};

use crate::document::Text;
use crate::server::session::Session;

pub fn format(session: &Session, at: TextDocumentPositionParams) -> Option<Vec<TextEdit>> {
    let mut state = session.state();
    let file = state.files.get_mut(&at.text_document.uri).filter(|file| file.refusal.is_none())?;
    let buffer = &file.snapshot.buffer;
    let point = buffer.point(at.position);
    let edits = file.unmended.edits(
        point.line,
        &buffer.line(point.line),
        point.byte,
        &file.document.free_id(),
    )?;
    Some(buffer.text_edits(&edits))
}
