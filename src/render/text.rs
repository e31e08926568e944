//! A board in plain ASCII. Marks tell the kinds of digit apart; styles add colour where there is any.

use super::{Legend, Picture, Style};
use crate::sudoku::Cell;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Piece {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
}

const MARKS: [(Style, &str, Legend); 3] = [
    (Style::Entry, "+", Legend::Entry),
    (Style::Hint, "*", Legend::Hint),
    (Style::Conflict, "!", Legend::Conflict),
];

fn styled(text: impl Into<String>, style: Style) -> Piece {
    Piece { text: text.into(), style: Some(style) }
}

fn plain(text: impl Into<String>) -> Piece {
    Piece { text: text.into(), style: None }
}

pub fn draw(picture: &Picture, words: fn(&Legend) -> String) -> Vec<Vec<Piece>> {
    let mut lines = vec![vec![styled("   c1 c2 c3   c4 c5 c6   c7 c8 c9", Style::Frame)]];
    for row in 0..9 {
        if row == 3 || row == 6 {
            lines.push(vec![styled("   ----------+----------+---------", Style::Frame)]);
        }
        lines.push(draw_row(picture, row));
    }
    let legend = legend(picture, words);
    if !legend.is_empty() {
        lines.push(legend);
    }
    lines
}

pub fn unstyled(line: &[Piece]) -> String {
    line.iter().map(|piece| piece.text.as_str()).collect()
}

fn draw_row(picture: &Picture, row: usize) -> Vec<Piece> {
    // One character a column: each cell is a gap, its digit and its mark.
    let mut columns: Vec<(char, Option<Style>)> = vec![(' ', None); 35];
    for (at, character) in [(0, 'r'), (1, char::from(b'1' + row as u8)), (13, '|'), (24, '|')] {
        columns[at] = (character, Some(Style::Frame));
    }
    for column in 0..9 {
        let (cell, at) = (Cell::at(row, column), 4 + column * 3 + column / 3 * 2);
        let style = picture.style(cell);
        let mark = MARKS.iter().find(|mark| mark.0 == style && !picture.unreadable.contains(cell));
        let text = std::iter::once(picture.glyph(cell).unwrap_or('.'))
            .chain(mark.into_iter().flat_map(|mark| mark.1.chars()));
        let mut end = at;
        for character in text {
            columns[end] = (character, Some(style));
            end += 1;
        }
        if picture.cursor == Some(cell) {
            columns[at - 1] = ('[', Some(Style::Cursor));
            columns[end] = (']', Some(Style::Cursor));
        }
    }
    columns.truncate(columns.iter().rposition(|column| column.0 != ' ').map_or(0, |last| last + 1));
    let runs = columns.chunk_by(|a, b| a.1 == b.1);
    runs.map(|run| Piece { text: run.iter().map(|column| column.0).collect(), style: run[0].1 })
        .collect()
}

/// Explains the marks that the picture has.
fn legend(picture: &Picture, words: fn(&Legend) -> String) -> Vec<Piece> {
    let has = |style| {
        Cell::all().any(|cell| picture.style(cell) == style && !picture.unreadable.contains(cell))
    };
    let unreadable =
        (!picture.unreadable.is_empty()).then_some((Style::Conflict, "?", Legend::Unreadable));
    let marks = MARKS.into_iter().filter(|mark| has(mark.0)).chain(unreadable);
    marks
        .flat_map(|(style, mark, meaning)| {
            [plain("   "), styled(mark, style), plain(format!(" {}", words(&meaning)))]
        })
        .collect()
}
