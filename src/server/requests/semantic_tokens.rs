//! Colouring each cell's three characters by what the cell holds.

use tower_lsp::lsp_types::{
    SemanticToken, SemanticTokenModifier, SemanticTokenType, SemanticTokens, SemanticTokensLegend,
    SemanticTokensRangeResult,
};

use super::call::Within;
use crate::document::Point;
use crate::ide::annotations::{Run, runs};
use crate::render::Style;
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

pub fn in_range(file: &Snapshot, Within { range }: Within) -> SemanticTokensRangeResult {
    let mut data = Vec::new();
    let (mut last_line, mut last_start) = (0, 0);
    for index in file.visible_lines(range) {
        let Some(board) = file.analysis.board(index) else { continue };
        // Sound fields are ASCII, so only a byte order mark can shift them.
        let shift = file.buffer.position(Point { line: index, byte: 0 }).character;
        for Run { span, style, is_shaded } in runs(board) {
            let (line, start) = (index as u32, span.start as u32 + shift);
            let token_type = STYLES.iter().position(|known| known.0 == style).unwrap_or(0) as u32;
            data.push(SemanticToken {
                delta_line: line - last_line,
                delta_start: if line == last_line { start - last_start } else { start },
                length: span.len() as u32,
                token_type,
                token_modifiers_bitset: 1 << token_type | u32::from(is_shaded) << STYLES.len(),
            });
            (last_line, last_start) = (line, start);
        }
    }
    SemanticTokens { result_id: None, data }.into()
}
