//! What is known of a line on its own.

use crate::record::{Id, LineKind, Record, repair};

#[derive(Debug)]
pub struct Line {
    pub record: Record,
    /// The id, or on a damaged line the one it would have once mended.
    pub claimed_id: Option<Id>,
    pub recognisable: bool,
}

impl Line {
    pub fn parse(bytes: &[u8]) -> Line {
        let record = Record::parse(bytes);
        let claimed_id = match (&record.board, &record.id) {
            (Some(_), Some(id)) => Some(id.clone()),
            _ => repair::likely_id(bytes),
        };
        let recognisable = record.board.is_some() || repair::is_recognisable(bytes);
        Line { record, claimed_id, recognisable }
    }
}

/// `Document::is_ours`, without the cost of a document.
pub fn is_ours(lines: &[&[u8]]) -> bool {
    lines.iter().any(|line| repair::is_recognisable(line))
        || lines.iter().all(|line| LineKind::of(line) == LineKind::Blank)
}
