//! On-type formatting: a typed digit lands in its cell.

use tower_lsp::lsp_types::{Position, TextEdit};

use crate::document::{Point, Text};
use crate::server::snapshot::Snapshot;

pub fn format(file: &Snapshot, at: Position) -> Option<Vec<TextEdit>> {
    let (Point { line, byte }, free_id) = (file.buffer.point(at), file.analysis.free_id());
    let edits = file.unmended.borrow_mut().edits(line, &file.buffer.line(line), byte, &free_id)?;
    Some(file.buffer.text_edits(&edits))
}
