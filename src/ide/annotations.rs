//! What an editor shows around the lines: their colours, their margin, and the outline.

use crate::document::{Document, Rated, Text};
use crate::ide::view::{BoardName, progress};
use crate::messages::{say, words};
use crate::record::{Board, Field, Id, Offset, Record, Span};
use crate::render::{Picture, Style};
use crate::sudoku::Difficulty;

/// A stretch of like cells in one box of one field.
pub struct Run {
    pub span: Span,
    pub style: Style,
    pub is_shaded: bool,
}

pub fn runs(board: Board) -> Vec<Run> {
    let (picture, cells) = (Picture::of(board), Vec::from_iter(Offset::all().map(Offset::cell)));
    let mut runs = Vec::new();
    for field in Field::ALL {
        let style = |cell| match field {
            Field::Pattern if board.givens()[cell] == 0 => Style::Empty,
            _ => picture.style(cell),
        };
        let alike = cells.chunk_by(|&a, &b| style(a) == style(b) && a.box_index() == b.box_index());
        runs.extend(alike.map(|run| {
            let start = field.cell_span(run[0]).start;
            Run {
                span: start..start + run.len(),
                style: style(run[0]),
                is_shaded: run[0].box_index() % 2 == 1,
            }
        }));
    }
    runs
}

/// A line's id and progress, as wide for one line as for any other, so that the fields stay in columns.
pub fn margin(document: &Document, index: usize) -> String {
    const WIDEST_ID: usize = 7;
    let width = document.highest_id().map_or(1, |id| id.brief().len().min(WIDEST_ID));
    let id = document.claimed_id(index).map_or("?".into(), Id::to_string);
    let id = if id.len() > width { format!("~{}", &id[id.len() - width + 1..]) } else { id };
    let filled =
        document.board(index).map_or("--".into(), |board| board.state().count().to_string());
    format!("{:>1$} {filled:>2}/81", format!("#{id}"), width + 1)
}

/// What follows the `margin`, likewise of one width.
pub fn margin_difficulty(rated: Option<Rated>) -> String {
    let names = Difficulty::ALL.map(|difficulty| words(&difficulty));
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    format!("{:<width$}", rated.map_or("-", |rated| &names[rated.difficulty as usize]))
}

pub struct OutlineEntry {
    pub line: usize,
    pub name: String,
    pub detail: String,
    pub span: Span,
    pub id_span: Span,
}

/// Every line that has an id.
pub fn outline(text: &dyn Text) -> impl Iterator<Item = OutlineEntry> {
    (0..text.line_count()).filter_map(|line| {
        let record = Record::parse(&text.line(line));
        Some(OutlineEntry {
            line,
            name: words(&BoardName(Some(record.id.clone()?))),
            detail: record.board.map_or_else(|| say!("damaged"), |it| words(&progress(&it))),
            span: 0..record.len,
            id_span: record.id_span(),
        })
    })
}
