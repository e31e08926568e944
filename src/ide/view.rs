//! What to show for a line: its board, and a few words about it.

use crate::document::{Document, Grade};
use crate::play::Verdict;
use crate::record::{
    Board, Id, Kind, MAX_LINE_BYTES, Offset, Record, bare_puzzle, place_at, repair,
};
use crate::render::Picture;
use crate::sudoku::{Cell, CellSet, Grid};

pub struct View {
    /// "Board 7".
    pub name: String,
    /// The progress, the number of solutions and the difficulty, where they are known.
    pub facts: Vec<String>,
    /// The cell under the cursor, named.
    pub cursor: Option<String>,
    /// Says that the line is damaged, and how the picture came about.
    pub damage: Option<&'static str>,
    pub picture: Option<Picture>,
}

impl View {
    /// `cursor` is a byte of the line.
    pub fn of(line: &[u8], cursor: Option<usize>, grade: impl Fn(&Grid) -> Option<Grade>) -> View {
        let record = Record::parse(line);
        let id = record.id.clone().or_else(|| repair::likely_id(line));
        let name = name(id.as_ref());
        let (mut picture, damage) = match record.board {
            Some(board) => (
                Some(Picture::of(board)),
                (!record.faults.is_empty()).then_some("Damaged line: the id is not a number."),
            ),
            None if line.len() > MAX_LINE_BYTES => (None, Some("This line is too long to read.")),
            None => salvage(line),
        };
        let whole = picture.as_ref().filter(|picture| picture.unreadable.is_empty());
        let facts = whole.map_or(Vec::new(), |picture| {
            let givens = picture.board.givens();
            let difficulty = grade(givens).map(|grade| grade.to_string());
            [progress(&picture.board), Verdict::of(givens).summary().into()]
                .into_iter()
                .chain(difficulty)
                .collect()
        });
        let cursor = picture.as_mut().and_then(|picture| {
            let (_, cell) = place_at(line, cursor?)?;
            picture.cursor = Some(cell);
            Some(format!("{cell}: {}", content(picture, cell)))
        });
        View { name, facts, cursor, damage, picture }
    }

    /// The name and the facts on one line.
    pub fn heading(&self) -> String {
        if self.facts.is_empty() {
            self.name.clone()
        } else {
            format!("{}: {}", self.name, self.facts.join(", "))
        }
    }
}

fn salvage(line: &[u8]) -> (Option<Picture>, Option<&'static str>) {
    let (picture, note) = if let Some(mended) = repair::safe(line) {
        (
            Some(Picture::of(mended.board)),
            "Damaged line: this is the board that Renormalize restores.",
        )
    } else if let Some(cells) =
        repair::legible(line).filter(|_| bare_puzzle(line).is_none() || line.contains(&b'|'))
    {
        let content = |cell: Cell| cells[Offset::of(cell).index()];
        let board = Board::from_fn(|cell| content(cell).unwrap_or((Kind::Empty, 0)));
        let unreadable: CellSet = Cell::all().filter(|&cell| content(cell).is_none()).collect();
        (
            Some(Picture { unreadable, ..Picture::of(board) }),
            "Damaged line: only what can be read is drawn.",
        )
    } else if let Some(givens) = bare_puzzle(line) {
        (
            Some(Picture::of(Board::new(givens))),
            "Not a board yet: this is a bare puzzle, read row by row.",
        )
    } else if let Some(reading) = repair::readings(line).first() {
        (Some(Picture::of(reading.mended.board)), "Damaged line: this is the likeliest reading.")
    } else {
        (None, "Damaged line: no board can be read here.")
    };
    (picture, Some(note))
}

pub fn name(id: Option<&Id>) -> String {
    id.map_or("Board with no id".into(), |id| format!("Board {}", id.brief()))
}

/// A line's id and progress, as wide for one line as for any other, so that the fields stay in columns.
pub fn margin(document: &Document, index: usize) -> String {
    const WIDEST_ID: usize = 7;
    let width = document.highest_id().map_or(1, |id| id.brief().len().min(WIDEST_ID));
    let line = document.line(index);
    let id = line.and_then(|line| line.claimed_id.as_ref()).map_or("?".into(), Id::to_string);
    let id = if id.len() > width { format!("~{}", &id[id.len() - width + 1..]) } else { id };
    let filled =
        document.board(index).map_or("--".into(), |board| board.state().count().to_string());
    format!("{:>1$} {filled:>2}/81", format!("#{id}"), width + 1)
}

pub fn progress(board: &Board) -> String {
    if is_solved(board) {
        "solved".into()
    } else {
        format!("{} of 81 filled", board.state().count())
    }
}

pub fn is_solved(board: &Board) -> bool {
    board.state().count() == 81 && board.state().conflicts().is_empty()
}

pub fn content(picture: &Picture, cell: Cell) -> String {
    let clash = if picture.conflicts.contains(cell) { ", in conflict" } else { "" };
    match picture.board.kind(cell) {
        _ if picture.unreadable.contains(cell) => "unreadable".into(),
        Kind::Empty => "empty".into(),
        kind => format!("{} {}{clash}", kind.noun(), picture.board.state()[cell]),
    }
}
