//! The id, the progress and the difficulty at the start of each line.

use std::sync::atomic::Ordering;

use tower_lsp::lsp_types::{InlayHint, InlayHintLabel, Position, Range};

use crate::ide::view;
use crate::messages::words;
use crate::server::snapshot::{Snapshot, Work};
use crate::sudoku::Difficulty;

pub fn in_range(file: &Snapshot, range: Range) -> impl Work<Vec<InlayHint>> + use<> {
    let margin = |index| (index, view::margin(file.analysis, index), file.analysis.board(index));
    let margins: Vec<_> = file.visible_lines(range).map(margin).collect();
    let rater = file.rater.clone();
    move |cancelled| {
        let names = Difficulty::ALL.map(|difficulty| words(&difficulty));
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let margins = margins.into_iter().take_while(|_| !cancelled.load(Ordering::Relaxed));
        let hints = margins.map(|(index, margin, board)| {
            let rated = board.and_then(|board| rater.ratings.get(board.givens()));
            let difficulty = rated.map_or("-", |rated| &names[rated.difficulty as usize]);
            InlayHint {
                position: Position::new(index as u32, 0),
                label: InlayHintLabel::String(format!("{margin} {difficulty:<width$}")),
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
