//! A board in plain ASCII. Marks tell the kinds of digit apart; styles add colour where there is any.

use super::{Legend, Picture, Style};
use crate::sudoku::{Cell, CellSet};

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

pub fn draw(picture: &Picture, words: fn(&Legend) -> String) -> Vec<Vec<Piece>> {
    let mut lines = vec![Vec::new()];
    write(picture, words, |text, style| match (text, lines.last_mut()) {
        ("\n", _) | (_, None) => lines.push(Vec::new()),
        (_, Some(line)) => line.push(Piece { text: text.into(), style }),
    });
    lines.pop();
    lines
}

/// With no line end after the last line.
pub fn unstyled(picture: &Picture, words: fn(&Legend) -> String) -> String {
    let mut all = String::with_capacity(512);
    write(picture, words, |text, _| all += text);
    all.pop();
    all
}

/// Gives each piece in turn to `put`, and `"\n"` after each line.
pub fn write(
    picture: &Picture,
    words: fn(&Legend) -> String,
    mut put: impl FnMut(&str, Option<Style>),
) {
    put("   c1 c2 c3   c4 c5 c6   c7 c8 c9", Some(Style::Frame));
    put("\n", None);
    for row in 0..9 {
        if row == 3 || row == 6 {
            put("   ----------+----------+---------", Some(Style::Frame));
            put("\n", None);
        }
        write_row(picture, row, &mut put);
        put("\n", None);
    }
    let legend = legend(picture);
    for (style, mark, meaning) in &legend {
        put("   ", None);
        put(mark, Some(*style));
        put(&format!(" {}", words(meaning)), None);
    }
    if !legend.is_empty() {
        put("\n", None);
    }
}

fn write_row(picture: &Picture, row: usize, put: &mut impl FnMut(&str, Option<Style>)) {
    // One character a column: each cell is a gap, its digit and its mark.
    let (mut text, mut styles) = ([b' '; 35], [None; 35]);
    let mut set =
        |at: usize, character: u8, style| (text[at], styles[at]) = (character, Some(style));
    for (at, character) in [(0, b'r'), (1, b'1' + row as u8), (13, b'|'), (24, b'|')] {
        set(at, character, Style::Frame);
    }
    for column in 0..9 {
        let (cell, at) = (Cell::at(row, column), 4 + column * 3 + column / 3 * 2);
        let style = picture.style(cell);
        let mark = MARKS.iter().find(|mark| mark.0 == style && !picture.unreadable.contains(cell));
        set(at, picture.glyph(cell).unwrap_or('.') as u8, style);
        mark.inspect(|mark| set(at + 1, mark.1.as_bytes()[0], style));
        if picture.cursor == Some(cell) {
            set(at - 1, b'[', Style::Cursor);
            set(at + 1 + usize::from(mark.is_some()), b']', Style::Cursor);
        }
    }
    let mut rest = str::from_utf8(text.trim_ascii_end()).unwrap_or_default();
    for run in styles[..rest.len()].chunk_by(PartialEq::eq) {
        put(&rest[..run.len()], run[0]);
        rest = &rest[run.len()..];
    }
}

/// The marks that the picture has.
fn legend(picture: &Picture) -> Vec<(Style, &'static str, Legend)> {
    let readable = CellSet::ALL - picture.unreadable;
    let styles = readable.iter().fold(0, |seen, cell| seen | 1 << picture.style(cell) as u8);
    let unreadable =
        (!picture.unreadable.is_empty()).then_some((Style::Conflict, "?", Legend::Unreadable));
    MARKS.into_iter().filter(|mark| styles & 1 << mark.0 as u8 != 0).chain(unreadable).collect()
}
