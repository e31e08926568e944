//! Highlights, go to definition, and renaming an id.

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{
    DocumentHighlight, DocumentHighlightKind, GotoDefinitionResponse, Location,
    PrepareRenameResponse, RenameParams, TextDocumentPositionParams, WorkspaceEdit,
};

use super::refusal;
use crate::document::Text;
use crate::ide::navigation;
use crate::record::field_spans;
use crate::server::session::Session;

pub fn highlights(
    session: &Session,
    at: TextDocumentPositionParams,
) -> Option<Vec<DocumentHighlight>> {
    session.read_at(&at, |file, point| {
        let buffer = &file.snapshot.buffer;
        let highlight = |span| DocumentHighlight {
            range: buffer.range(point.line, span),
            kind: Some(DocumentHighlightKind::READ),
        };
        Some(
            navigation::same_cell(&buffer.line(point.line), point.byte)
                .into_iter()
                .map(highlight)
                .collect(),
        )
    })
}

pub fn definition(
    session: &Session,
    at: TextDocumentPositionParams,
) -> Option<GotoDefinitionResponse> {
    session.read_at(&at, |file, point| {
        let (line, span) = navigation::hop(&file.document, &file.snapshot.buffer, point)?;
        Some(
            Location::new(file.snapshot.uri.clone(), file.snapshot.buffer.range(line, span)).into(),
        )
    })
}

/// Anywhere on the line will do, since the id is usually off screen.
pub fn prepare_rename(
    session: &Session,
    at: TextDocumentPositionParams,
) -> Option<PrepareRenameResponse> {
    session.read_at(&at, |file, point| {
        let line = file.snapshot.buffer.line(point.line);
        let [.., span] = field_spans(&line)?;
        let placeholder = String::from_utf8_lossy(&line[span.clone()]).into_owned();
        Some(PrepareRenameResponse::RangeWithPlaceholder {
            range: file.snapshot.buffer.range(point.line, span),
            placeholder,
        })
    })
}

pub fn rename(session: &Session, params: RenameParams) -> Result<Option<WorkspaceEdit>> {
    let at = params.text_document_position;
    let renamed = session.read(&at.text_document.uri, |file, state| {
        let buffer = &file.snapshot.buffer;
        let edit = navigation::renamed(
            &file.document,
            buffer,
            buffer.point(at.position).line,
            &params.new_name,
        );
        Ok(file.snapshot.workspace_edit(&[edit.map_err(refusal)?], &state.abilities))
    });
    renamed.transpose()
}
