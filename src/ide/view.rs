//! What to show for a line: its board, and a few facts about it.

use std::sync::Arc;

use valuable::Valuable;

use crate::document::{Line, Rated};
use crate::facts::AnyFacts;
use crate::play::Verdict;
use crate::record::{Board, Id, Kind, MAX_LINE_BYTES, bare_puzzle, place_at, repair};
use crate::render::Picture;
use crate::sudoku::{Cell, Grid};

#[derive(Debug)]
pub struct View {
    pub name: BoardName,
    /// The progress, the number of solutions and the difficulty, where they are known.
    pub facts: Vec<AnyFacts>,
    pub salvage: Option<Salvage>,
    pub picture: Option<Picture>,
}

#[derive(Debug, Valuable)]
pub struct BoardName(pub Option<Id>);

#[derive(Debug, Valuable)]
pub enum Progress {
    Solved,
    Filled(usize),
}

/// How the picture of a damaged line came about.
#[derive(Clone, Copy, Debug, Valuable)]
pub enum Salvage {
    BadId,
    TooLong,
    SafeRepair,
    BarePuzzle,
    Likeliest,
    Nothing,
}

#[derive(Debug, Valuable)]
pub enum CellContent {
    Unreadable,
    Empty,
    Digit { kind: Kind, digit: u8, is_in_conflict: bool },
}

impl View {
    /// `cursor` is a byte of the line.
    pub fn of(line: &[u8], cursor: Option<usize>, rate: impl Fn(&Grid) -> Option<Rated>) -> View {
        let Line { record, claimed_id, .. } = Line::parse(line);
        let (mut picture, salvage) = match record.board {
            Some(board) => {
                (Some(Picture::of(board)), record.id.is_none().then_some(Salvage::BadId))
            }
            None => salvage(line),
        };
        let mut facts: Vec<AnyFacts> = Vec::new();
        if let Some(picture) = &mut picture {
            picture.cursor = cursor.and_then(|byte| place_at(line, byte)).map(|(_, cell)| cell);
            if picture.unreadable.is_empty() {
                facts.push(Arc::new(progress(&picture.board)));
                facts.push(Arc::new(Verdict::of(picture.board.givens())));
                facts.extend(rate(picture.board.givens()).map(|rated| Arc::new(rated) as AnyFacts));
            }
        }
        View { name: BoardName(claimed_id), facts, salvage, picture }
    }
}

fn salvage(line: &[u8]) -> (Option<Picture>, Option<Salvage>) {
    let (picture, salvage) = if line.len() > MAX_LINE_BYTES {
        (None, Salvage::TooLong)
    } else if let Some(mended) = repair::safe(line) {
        (Some(Picture::of(mended.board)), Salvage::SafeRepair)
    } else if let Some(givens) = bare_puzzle(line)
        && !line.contains(&b'|')
    {
        (Some(Picture::of(Board::new(givens))), Salvage::BarePuzzle)
    } else if let Some(reading) = repair::likeliest(line) {
        let picture =
            Picture { unreadable: reading.assumed.in_doubt(), ..Picture::of(reading.mended.board) };
        (Some(picture), Salvage::Likeliest)
    } else if let Some(givens) = bare_puzzle(line) {
        (Some(Picture::of(Board::new(givens))), Salvage::BarePuzzle)
    } else {
        (None, Salvage::Nothing)
    };
    (picture, Some(salvage))
}

pub fn progress(board: &Board) -> Progress {
    if board.is_solved() { Progress::Solved } else { Progress::Filled(board.state().count()) }
}

pub fn content(picture: &Picture, cell: Cell) -> CellContent {
    let (digit, is_in_conflict) = (picture.board.state()[cell], picture.conflicts.contains(cell));
    match picture.board.kind(cell) {
        _ if picture.unreadable.contains(cell) => CellContent::Unreadable,
        Kind::Empty => CellContent::Empty,
        kind => CellContent::Digit { kind, digit, is_in_conflict },
    }
}
