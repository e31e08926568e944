//! What is listed for every board: document symbols, code lenses and inlay hints.

use std::sync::atomic::Ordering;

use serde_json::json;
use tower_lsp::lsp_types::{
    CodeLens, Command, DocumentSymbol, DocumentSymbolResponse, InlayHint, InlayHintLabel, Location,
    Position, SymbolInformation, SymbolKind,
};

use super::call::{WholeFile, Within};
use super::commands::Ticket;
use crate::ide::actions::moves::{HINT, SOLVE};
use crate::ide::annotations::{OutlineEntry, margin, margin_difficulty, outline};
use crate::messages::{say, words};
use crate::server::open_file::FileText;
use crate::server::snapshot::{Snapshot, Work};

/// Editors ask for these lists after every edit, and cannot ask for a part.
const MOST_SYMBOLS: usize = 10_000;
const MOST_LENS_LINES: usize = 1_000;
const OPEN_BOARD: &str = "sudoku.openBoard";

#[expect(deprecated, reason = "lsp-types has no default for its deprecated field")]
pub fn symbols(file: &Snapshot, _: WholeFile) -> impl Work<DocumentSymbolResponse> + use<> {
    let (FileText { uri, buffer, .. }, is_nested) =
        (file.text.clone(), file.abilities.nested_symbols);
    let kind =
        if file.abilities.object_symbols { SymbolKind::OBJECT } else { SymbolKind::VARIABLE };
    move |_| {
        let boards = outline(&buffer).map(|OutlineEntry { line, name, detail, span, id_span }| {
            DocumentSymbol {
                name,
                detail: Some(detail),
                kind,
                range: buffer.range(line, span),
                selection_range: buffer.range(line, id_span),
                tags: None,
                deprecated: None,
                children: None,
            }
        });
        let flat = |DocumentSymbol { name, kind, range, .. }| {
            let location = Location::new(uri.clone(), range);
            SymbolInformation {
                name,
                kind,
                location,
                tags: None,
                deprecated: None,
                container_name: None,
            }
        };
        let boards = boards.take(MOST_SYMBOLS);
        if is_nested {
            boards.collect::<Vec<_>>().into()
        } else {
            boards.map(flat).collect::<Vec<_>>().into()
        }
    }
}

pub fn lenses(file: &Snapshot, _: WholeFile) -> Vec<CodeLens> {
    if !file.settings.code_lens {
        return Vec::new();
    }
    let mut lenses = Vec::new();
    for index in 0..MOST_LENS_LINES {
        let Some(board) = file.analysis.board(index) else { continue };
        let range = file.buffer.range(index, 0..0);
        let mut add = |command| lenses.push(CodeLens { range, command: Some(command), data: None });
        if !board.is_solved() && file.abilities.applies_edits {
            for action in [&SOLVE, &HINT] {
                add(Ticket::new(file.text, index..index + 1, action.into()).command(words(action)));
            }
        }
        if file.abilities.has_command(OPEN_BOARD) {
            let arguments = vec![json!(file.text.uri), json!(index)];
            add(Command::new(say!("open-board"), OPEN_BOARD.into(), Some(arguments)));
        }
    }
    lenses
}

/// The id, the progress and the difficulty at the start of each line.
pub fn inlay_hints(file: &Snapshot, Within { range }: Within) -> impl Work<Vec<InlayHint>> + use<> {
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
