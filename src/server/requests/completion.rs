//! Completion: a cell's legal digits, a free id, or a new board.

use tower_lsp::lsp_types::{
    CompletionItem, CompletionItemKind, CompletionResponse, InsertTextMode,
};

use super::call::At;
use crate::document::Text;
use crate::ide::navigation::{self, Completion};
use crate::messages::words;
use crate::server::snapshot::Snapshot;

pub fn complete(file: &Snapshot, At { position: at }: At) -> CompletionResponse {
    let (buffer, point) = (file.buffer, file.buffer.point(at));
    let item = |Completion { label, detail, edits }| {
        let (mut text_edits, label) = (buffer.text_edits(&edits), words(&label));
        // The range must hold the cursor, even one that stands before a byte order mark.
        if at < text_edits[0].range.start {
            text_edits[0].range.start = at;
            text_edits[0].new_text.insert(0, '\u{feff}');
        }
        // Editors hide an item that does not start with what is already in its range.
        let typed =
            String::from_utf8_lossy(&buffer.line(point.line)[edits[0].start.byte..point.byte])
                .into_owned();
        CompletionItem {
            kind: Some(CompletionItemKind::VALUE),
            detail: Some(words(&detail)),
            filter_text: Some(typed + &label),
            insert_text_mode: file.abilities.inserts_as_is.then_some(InsertTextMode::AS_IS),
            text_edit: Some(text_edits.remove(0).into()),
            additional_text_edits: Some(text_edits),
            label,
            ..Default::default()
        }
    };
    let completions = navigation::completions(file.analysis, buffer, point);
    CompletionResponse::Array(completions.into_iter().map(item).collect())
}
