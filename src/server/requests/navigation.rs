//! Highlights, go to definition, and renaming an id.

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{
    DocumentHighlight, DocumentHighlightKind, GotoDefinitionResponse, Location,
    PrepareRenameResponse, RenameParams, WorkspaceEdit,
};

use super::call::{At, refusal};
use crate::document::Text;
use crate::ide::navigation;
use crate::messages::words;
use crate::record::field_spans;
use crate::server::snapshot::Snapshot;

pub fn highlights(
    &Snapshot { buffer, .. }: &Snapshot,
    At { position: at }: At,
) -> Vec<DocumentHighlight> {
    let (point, kind) = (buffer.point(at), Some(DocumentHighlightKind::READ));
    let spans = navigation::same_cell(&buffer.line(point.line), point.byte).into_iter();
    spans.map(|span| DocumentHighlight { range: buffer.range(point.line, span), kind }).collect()
}

pub fn definition(file: &Snapshot, At { position: at }: At) -> Option<GotoDefinitionResponse> {
    let (line, span) = navigation::definition(file.analysis, file.buffer, file.buffer.point(at))?;
    Some(Location::new(file.text.uri.clone(), file.buffer.range(line, span)).into())
}

/// Anywhere on the line will do, since the id is usually off screen.
pub fn prepare_rename(file: &Snapshot, At { position: at }: At) -> Option<PrepareRenameResponse> {
    let index = file.buffer.point(at).line;
    let line = file.buffer.line(index);
    let [.., span] = field_spans(&line)?;
    let placeholder = String::from_utf8_lossy(&line[span.clone()]).into_owned();
    Some(PrepareRenameResponse::RangeWithPlaceholder {
        range: file.buffer.range(index, span),
        placeholder,
    })
}

pub fn rename(
    file: &Snapshot,
    RenameParams { text_document_position: at, new_name, .. }: RenameParams,
) -> Result<WorkspaceEdit> {
    let edit = navigation::renamed(
        file.analysis,
        file.buffer,
        file.buffer.point(at.position).line,
        &new_name,
    );
    Ok(file.text.workspace_edit(&[edit.map_err(|why| refusal(words(&why)))?], file.abilities))
}
