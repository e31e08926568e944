//! What is known of a line on its own.

use rayon::prelude::*;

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
        let claimed_id = record.id.clone().or_else(|| repair::likely_id(bytes));
        let recognisable = record.board.is_some() || repair::is_recognisable(bytes);
        Line { record, claimed_id, recognisable }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.record.kind == LineKind::Blank
    }
}

/// `Document::free_id`, without the cost of a document. `None` if the file is not the game's.
pub fn free_id_among(lines: &[&[u8]]) -> Option<Id> {
    let parsed = || lines.par_iter().map(|line| Line::parse(line));
    if !parsed().any(|line| line.recognisable) && !parsed().all(|line| line.is_blank()) {
        return None;
    }
    Some(parsed().filter_map(|line| line.claimed_id).max().map_or(Id::FIRST, |id| id.next()))
}
