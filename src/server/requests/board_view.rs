//! `sudoku/board`: what a board view draws.

use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{Position, TextDocumentIdentifier};

use crate::document::{Document, Text};
use crate::ide::anchor::{self, Anchor};
use crate::ide::view::{self, BoardName, View};
use crate::messages::{say, words};
use crate::render::Picture;
use crate::server::snapshot::{Snapshot, Work};
use crate::sudoku::Cell;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardParams {
    pub text_document: TextDocumentIdentifier,
    anchor: Option<Anchor>,
    position: Option<Position>,
    step: Option<i8>,
}

#[derive(Default, Serialize)]
pub struct BoardView {
    #[serde(skip_serializing_if = "Option::is_none")]
    anchor: Option<Anchor>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    title: String,
    facts: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<CellView>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cursor: Option<usize>,
}

#[derive(Serialize)]
struct CellView {
    digit: u8,
    kind: &'static str,
    conflict: bool,
    candidates: Vec<u8>,
    label: String,
}

pub fn board(file: &Snapshot, params: &BoardParams) -> impl Work<BoardView> + use<> {
    let (analysis, anchor) = (file.analysis, params.anchor.as_ref());
    let point = file.buffer.point(params.position.unwrap_or_default());
    let here = anchor.map_or(Ok(point.line), |anchor| anchor.find(analysis));
    // From a deleted board, the next one is on the line where it was.
    let last_seen = anchor.map_or(0, |anchor| anchor.line).min(analysis.line_count());
    let (above, below) = here.as_ref().map_or((last_seen, last_seen), |&line| (line, line + 1));
    let neighbour = match params.step.unwrap_or(0) {
        0 => None,
        ..0 => first_board(analysis, (0..above).rev()),
        _ => first_board(analysis, below..analysis.line_count()),
    };
    let mut shown = BoardView::default();
    match neighbour.map_or(here, Ok) {
        Ok(index) => {
            (shown.anchor, shown.line) = (Anchor::on_line(analysis, index, anchor), Some(index));
            shown.problem = anchor::changeable(analysis, index).err().as_ref().map(words);
        }
        Err(problem) => {
            shown.title = words(&BoardName(anchor.and_then(Anchor::id)));
            (shown.anchor, shown.problem) =
                (anchor.cloned().map(Anchor::lost), Some(words(&problem)));
        }
    }
    let cursor =
        (params.position.is_some() && shown.line == Some(point.line)).then_some(point.byte);
    let (buffer, rater) = (file.buffer.clone(), file.rater.clone());
    move |_| {
        let Some(index) = shown.line else { return shown };
        let View { name, facts, picture, .. } =
            View::of(&buffer.line(index), cursor, |givens| rater.rate(givens));
        let is_board = picture.is_some() || shown.anchor.is_some();
        BoardView {
            title: if is_board { words(&name) } else { say!("no-board") },
            facts: facts.iter().map(words).collect(),
            cursor: picture.as_ref().and_then(|picture| picture.cursor).map(Cell::index),
            cells: picture
                .map(|picture| Cell::all().map(|cell| cell_view(&picture, cell)).collect()),
            ..shown
        }
    }
}

fn first_board(document: &Document, mut lines: impl Iterator<Item = usize>) -> Option<usize> {
    lines.find(|&index| document.claimed_id(index).is_some())
}

fn cell_view(picture: &Picture, cell: Cell) -> CellView {
    let (board, is_readable) = (&picture.board, !picture.unreadable.contains(cell));
    let (digit, content) = (board.state()[cell], view::content(picture, cell));
    let is_open = digit == 0 && is_readable;
    CellView {
        digit,
        kind: if is_readable { board.kind(cell).id() } else { "unreadable" },
        conflict: picture.conflicts.contains(cell),
        candidates: if is_open { board.state().legal_digits(cell).collect() } else { Vec::new() },
        label: say!("cell-label", row = cell.row() + 1, column = cell.column() + 1, content),
    }
}
