//! The id, the progress and the difficulty at the start of each line.

use std::sync::atomic::Ordering;

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{InlayHint, InlayHintLabel, InlayHintParams, Position};

use super::visible_lines;
use crate::ide::view;
use crate::server::session::{Session, in_background};
use crate::sudoku::Difficulty;

pub async fn in_range(
    session: &Session,
    params: InlayHintParams,
) -> Result<Option<Vec<InlayHint>>> {
    let margins = session.read(&params.text_document.uri, |file, _| {
        visible_lines(file, params.range)
            .map(|index| (index, view::margin(&file.document, index), file.document.board(index)))
            .collect::<Vec<_>>()
    });
    let grader = session.grader.clone();
    in_background(move |cancelled| {
        let margins = margins?.into_iter().take_while(|_| !cancelled.load(Ordering::Relaxed));
        let hints = margins.map(|(index, margin, board)| {
            let grade = board.and_then(|board| grader.grades.get(board.givens()));
            let (difficulty, width) = (
                grade.map_or("-", |grade| grade.difficulty.name()),
                Difficulty::Diabolical.name().len(),
            );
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
        Some(hints.collect())
    })
    .await
}
