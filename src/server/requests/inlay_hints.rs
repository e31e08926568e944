//! The id, the progress and the difficulty at the start of each line.

use std::sync::atomic::Ordering;

use tower_lsp::lsp_types::{InlayHint, InlayHintLabel, Position, Range};

use crate::ide::annotations::{margin, margin_difficulty};
use crate::server::snapshot::{Snapshot, Work};

pub fn in_range(file: &Snapshot, range: Range) -> impl Work<Vec<InlayHint>> + use<> {
    let margin = |index| (index, margin(file.analysis, index), file.analysis.board(index));
    let margins: Vec<_> = file.visible_lines(range).map(margin).collect();
    let rater = file.rater.clone();
    move |cancelled| {
        let margins = margins.into_iter().take_while(|_| !cancelled.load(Ordering::Relaxed));
        let hints = margins.map(|(index, margin, board)| {
            let rated = board.and_then(|board| rater.ratings.get(board.givens()));
            InlayHint {
                position: Position::new(index as u32, 0),
                label: InlayHintLabel::String(format!("{margin} {}", margin_difficulty(rated))),
                kind: None,
                text_edits: None,
                tooltip: None,
                padding_left: None,
                padding_right: Some(true),
                data: None,
            }
        });
        hints.collect()
    }
}
