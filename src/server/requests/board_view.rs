//! `sudoku/board`: what a board view draws.

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Position, TextDocumentIdentifier};

use super::not_open;
use crate::document::{Document, Text};
use crate::ide::anchor::{self, Anchor};
use crate::ide::view::{self, View};
use crate::render::Picture;
use crate::server::session::{Session, in_background};
use crate::sudoku::Cell;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardParams {
    text_document: TextDocumentIdentifier,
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
    problem: Option<&'static str>,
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

pub async fn board(session: &Session, params: BoardParams) -> Result<BoardView> {
    let found = session.read(&params.text_document.uri, |file, _| {
        let (document, buffer) = (&file.document, &file.snapshot.buffer);
        let point = buffer.point(params.position.unwrap_or_default());
        let here = params.anchor.as_ref().map_or(Ok(point.line), |anchor| anchor.find(document));
        let (last_seen, step) =
            (params.anchor.as_ref().map_or(0, |anchor| anchor.line), params.step.unwrap_or(0));
        // From a deleted board, the next one is on the line where it was.
        let neighbour = match (step, here) {
            (0, _) => None,
            (..0, _) => first_board(
                document,
                (0..here.unwrap_or(last_seen).min(document.line_count())).rev(),
            ),
            (_, _) => first_board(
                document,
                here.map_or(last_seen, |line| line + 1)..document.line_count(),
            ),
        };
        let index = match neighbour.map_or(here, Ok) {
            Ok(index) => index,
            Err(problem) => {
                let title = view::name(params.anchor.as_ref().and_then(Anchor::id).as_ref());
                return (
                    BoardView {
                        anchor: params.anchor.map(Anchor::lost),
                        title,
                        problem: Some(problem),
                        ..Default::default()
                    },
                    None,
                );
            }
        };
        let shown = BoardView {
            anchor: Anchor::on_line(document, index, params.anchor.as_ref()),
            line: Some(index),
            problem: anchor::changeable(document, index).err(),
            ..Default::default()
        };
        let cursor = params.position.filter(|_| point.line == index).map(|_| point.byte);
        (shown, Some((buffer.line(index).into_owned(), cursor)))
    });
    let (shown, source) = found.ok_or_else(not_open)?;
    let Some((line, cursor)) = source else { return Ok(shown) };
    let grader = session.grader.clone();
    in_background(move |_| {
        let View { name, facts, picture, .. } =
            View::of(&line, cursor, |givens| grader.grade(givens));
        BoardView {
            title: if picture.is_some() || shown.anchor.is_some() {
                name
            } else {
                "No board".into()
            },
            facts,
            cursor: picture.as_ref().and_then(|picture| picture.cursor).map(Cell::index),
            cells: picture
                .map(|picture| Cell::all().map(|cell| cell_view(&picture, cell)).collect()),
            ..shown
        }
    })
    .await
}

fn first_board(document: &Document, mut lines: impl Iterator<Item = usize>) -> Option<usize> {
    lines.find(|&index| document.line(index).is_some_and(|line| line.claimed_id.is_some()))
}

fn cell_view(picture: &Picture, cell: Cell) -> CellView {
    let (board, is_readable) = (&picture.board, !picture.unreadable.contains(cell));
    let digit = board.state()[cell];
    CellView {
        digit,
        kind: if is_readable { board.kind(cell).noun() } else { "unreadable" },
        conflict: picture.conflicts.contains(cell),
        candidates: board
            .state()
            .legal_digits(cell)
            .filter(|_| digit == 0 && is_readable)
            .collect(),
        label: format!(
            "row {}, column {}: {}",
            cell.row() + 1,
            cell.column() + 1,
            view::content(picture, cell)
        ),
    }
}
