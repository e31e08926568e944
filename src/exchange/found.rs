//! What reading a source gives.

use std::ops::Range;

use crate::record::chars::Character;
use crate::sudoku::Grid;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Where it stands in the source, from 0.
    pub lines: Range<usize>,
    pub givens: Grid,
}

/// Something that looks like puzzle data, but cannot be read for sure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub line: usize,
    pub reason: Doubt,
}

#[derive(Clone, Debug, PartialEq, Eq, valuable::Valuable)]
pub enum Doubt {
    LongLine,
    DamagedBoard,
    Rounded,
    Exponent,
    StrayInPuzzle(char),
    PuzzleLength { cells: usize, may_have_lost_zeros: bool },
    CellsUnclear,
    Solution,
    BlankRows { last_line: usize },
    LoneRow { cells: usize },
    RowCount(usize),
    ShortRow { cells: usize },
    LongRow { cells: usize },
    NumberInRow,
    LetterInRow,
    StrayInRow(Character),
    BlankEdge,
    NumberedRows,
    BrokenXml(String),
    NoData,
    DataLength,
    UnknownLayout,
}

impl Unreadable {
    pub fn new(line: usize, reason: Doubt) -> Unreadable {
        Unreadable { line, reason }
    }
}

/// Each list is in line order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    pub puzzles: Vec<Puzzle>,
    pub unreadable: Vec<Unreadable>,
    /// The game's own lines, or pieces of them. They are in box order, and carry progress.
    pub own_lines: Vec<usize>,
}

impl Found {
    pub fn add(&mut self, attempt: Result<Puzzle, Unreadable>) {
        match attempt {
            Ok(puzzle) => self.puzzles.push(puzzle),
            Err(fault) => self.unreadable.push(fault),
        }
    }
}
