//! What reading a source gives.

use std::ops::Range;

use super::labels::{Context, Role};
use crate::record::chars::Character;
use crate::record::{Board, Kind};
use crate::sudoku::Grid;

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Where it stands in the source, from 0.
    pub lines: Range<usize>,
    pub givens: Grid,
    /// Boxed, since few have any and a source may hold a million.
    pub(super) progress: Option<Box<Board>>,
    pub(super) context: Context,
}

impl Puzzle {
    pub fn board(&self) -> Board {
        self.progress.as_deref().copied().unwrap_or(Board::new(self.givens))
    }

    /// Whether it was a line of `sudoku.data`.
    pub fn is_the_games(&self) -> bool {
        self.context.role == Role::GamesBoard
    }

    /// Takes the digits of `state` that are not givens as the player's entries, unless it has more already.
    pub(super) fn play(&mut self, state: &Grid) {
        let board = Board::from_fn(|cell| match self.givens[cell] {
            0 => (Kind::Entry, state[cell]),
            given => (Kind::Given, given),
        });
        if board.played().len() > self.board().played().len() {
            self.progress = Some(Box::new(board));
        }
    }
}

/// Something that could hold a puzzle, but cannot be read for sure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub line: usize,
    pub reason: Doubt,
}

/// Lines in these count from 1, as they are shown.
#[derive(Clone, Debug, PartialEq, Eq, valuable::Valuable)]
pub enum Doubt {
    LongLine,
    TooMany { puzzles: usize, refusals: usize },
    TooManyRows,
    DamagedBoard,
    Rounded,
    Exponent,
    PuzzleLength { cells: usize, may_have_lost_zeros: bool },
    UnevenGroups,
    SpacesForBlanks,
    Packed,
    Leftovers { last_line: usize },
    BlankRows { last_line: usize },
    LoneRow { cells: usize },
    RowCount { rows: usize, last_line: usize },
    ShortRow { cells: usize },
    LongRow { cells: usize },
    NumberInCell,
    WordInCell,
    StrayInCell(Character),
    NotUtf8,
    BlankEdge,
    NumberedRows,
    Misaligned,
    NoGivens,
    Clashes,
    BoxOrder,
    Solution,
    PencilMarks,
    MayBeProgress { line: usize },
    BesideDamaged { line: usize },
    InComment,
    BrokenJson(String),
    DeepJson { levels: usize },
    BrokenXml(String),
    NoData,
    UnknownLayout,
}

/// Each list is in line order.
#[derive(Clone, Debug, Default)]
pub struct Found {
    pub puzzles: Vec<Puzzle>,
    pub unreadable: Vec<Unreadable>,
    /// How many grids were a puzzle's solution, progress or pencil marks.
    pub companions: usize,
    /// The line of each grid that was taken for progress with no label saying so, and its puzzle's line.
    pub taken_for_progress: Vec<(usize, usize)>,
}
