//! Document and range formatting: the safe repairs.

use std::sync::atomic::Ordering;

use tower_lsp::lsp_types::{Range, TextEdit};

use crate::document::Text;
use crate::rules::fixes::tidy;
use crate::server::snapshot::{Snapshot, Work};

pub fn format(file: &Snapshot, range: Option<Range>) -> impl Work<Vec<TextEdit>> + use<> {
    let buffer = file.buffer.clone();
    let lines = range.map_or(0..buffer.line_count(), |range| buffer.lines_in(range));
    let damaged = if file.analysis.is_ours() { file.analysis.damaged(lines) } else { Vec::new() };
    move |cancelled| {
        let edits: Vec<_> = damaged
            .into_iter()
            .take_while(|_| !cancelled.load(Ordering::Relaxed))
            .filter_map(|index| tidy::edit(&buffer, index))
            .collect();
        buffer.text_edits(&edits)
    }
}
