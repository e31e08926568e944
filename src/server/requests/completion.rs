//! Completion: a cell's legal digits, a free id, or a new board.

use tower_lsp::lsp_types::{
    CompletionItem, CompletionItemKind, CompletionResponse, InsertTextMode,
    TextDocumentPositionParams,
};

use crate::document::Text;
use crate::ide::navigation::{self, Completion};
use crate::server::session::Session;

pub fn complete(session: &Session, at: TextDocumentPositionParams) -> Option<CompletionResponse> {
    session.read_at(&at, |file, point| {
        let buffer = &file.snapshot.buffer;
        let item = |Completion { label, detail, edits }| {
            let mut text_edits = buffer.text_edits(&edits);
            // Editors hide an item that does not start with what is already in its range.
            let typed =
                String::from_utf8_lossy(&buffer.line(point.line)[edits[0].start.byte..point.byte])
                    .into_owned();
            CompletionItem {
                kind: Some(CompletionItemKind::VALUE),
                detail: Some(detail),
                filter_text: Some(typed + &label),
                insert_text_mode: Some(InsertTextMode::AS_IS),
                text_edit: Some(text_edits.remove(0).into()),
                additional_text_edits: Some(text_edits),
                label,
                ..Default::default()
            }
        };
        Some(
            navigation::completions(&file.document, buffer, point)
                .into_iter()
                .map(item)
                .collect::<Vec<_>>()
                .into(),
        )
    })
}
