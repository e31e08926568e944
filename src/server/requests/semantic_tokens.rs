//! Colouring each cell's three characters by what the cell holds.

use tower_lsp::lsp_types::{
    Range, SemanticToken, SemanticTokenModifier, SemanticTokenType, SemanticTokens,
    SemanticTokensLegend, SemanticTokensRangeResult,
};

use crate::document::Point;
use crate::record::{Field, Offset};
use crate::render::{Picture, Style};
use crate::server::snapshot::Snapshot;

/// A standard type, which any theme colours, and the modifier that says what it stands for.
const STYLES: [(Style, SemanticTokenType, &str); 5] = [
    (Style::Given, SemanticTokenType::KEYWORD, "given"),
    (Style::Entry, SemanticTokenType::VARIABLE, "entry"),
    (Style::Hint, SemanticTokenType::STRING, "hint"),
    (Style::Conflict, SemanticTokenType::REGEXP, "conflict"),
    (Style::Empty, SemanticTokenType::COMMENT, "empty"),
];

pub fn legend() -> SemanticTokensLegend {
    let modifiers = STYLES.into_iter().map(|style| style.2).chain(["shaded"]);
    SemanticTokensLegend {
        token_types: STYLES.map(|style| style.1).into(),
        token_modifiers: modifiers.map(SemanticTokenModifier::new).collect(),
    }
}

pub fn in_range(file: &Snapshot, range: Range) -> SemanticTokensRangeResult {
    let mut data = Vec::new();
    let (mut last_line, mut last_start) = (0, 0);
    for index in file.visible_lines(range) {
        let Some(board) = file.analysis.board(index) else { continue };
        // Sound fields are ASCII, so only a byte order mark can shift them.
        let shift = file.buffer.position(Point { line: index, byte: 0 }).character;
        for (start, length, style, square) in runs(&Picture::of(board)) {
            let (line, start) = (index as u32, start as u32 + shift);
            let token_type = STYLES.iter().position(|known| known.0 == style).unwrap_or(0) as u32;
            data.push(SemanticToken {
                delta_line: line - last_line,
                delta_start: if line == last_line { start - last_start } else { start },
                length: length as u32,
                token_type,
                token_modifiers_bitset: 1 << token_type | (square as u32 % 2) << STYLES.len(),
            });
            (last_line, last_start) = (line, start);
        }
    }
    SemanticTokens { result_id: None, data }.into()
}

/// The start, length, style and box of each stretch of like cells.
fn runs(picture: &Picture) -> Vec<(usize, usize, Style, usize)> {
    let cells: Vec<_> = Offset::all().map(Offset::cell).collect();
    let mut runs = Vec::new();
    for field in Field::ALL {
        let style = |cell| match field {
            Field::Pattern if picture.board.givens()[cell] == 0 => Style::Empty,
            _ => picture.style(cell),
        };
        let alike = cells.chunk_by(|&a, &b| style(a) == style(b) && a.box_index() == b.box_index());
        runs.extend(alike.map(|run| {
            (field.cell_span(run[0]).start, run.len(), style(run[0]), run[0].box_index())
        }));
    }
    runs
}
