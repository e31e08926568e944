//! What reading a source gives.

use std::ops::Range;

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
    pub(super) origin: Origin,
    /// The JSON object that holds it; 0 for none.
    pub(super) object: usize,
}

/// How much its format says about a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Origin {
    #[default]
    Loose,
    Comment,
    /// Pencil marks, of which only the cells with one digit are kept.
    Marks,
    /// It is not the progress of another.
    Listed,
    /// It is a puzzle, however odd.
    Declared,
    Game,
}

impl Puzzle {
    pub fn board(&self) -> Board {
        self.progress.as_deref().copied().unwrap_or(Board::new(self.givens))
    }

    /// Whether it was a line of `sudoku.data`.
    pub fn is_the_games(&self) -> bool {
        self.origin == Origin::Game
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
    TooMany,
    DamagedBoard,
    Broken { format: &'static str, cause: String },
    SavedGame,
    Packed,
    Rounded,
    PuzzleLength { cells: usize, may_have_lost_zeros: bool },
    RowLength { cells: usize },
    RowCount { rows: usize, last_line: usize },
    NotACell(Option<Character>),
    Misaligned,
    Leftovers { last_line: usize },
    InComment,
    NoGivens,
    Clashes,
    BoxOrder,
    Solution,
    PencilMarks,
    Progress,
}

impl Doubt {
    pub(super) fn length(cells: usize) -> Doubt {
        Doubt::PuzzleLength { cells, may_have_lost_zeros: false }
    }
}

/// Each list is in line order.
#[derive(Clone, Debug, Default)]
pub struct Found {
    pub puzzles: Vec<Puzzle>,
    pub unreadable: Vec<Unreadable>,
    /// How many grids were a puzzle's solution, progress or pencil marks.
    pub extra_grids: usize,
    /// The line of each grid in loose text that was taken for progress, and its puzzle's line.
    pub taken_for_progress: Vec<(usize, usize)>,
}
