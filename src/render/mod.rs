//! A board as text, as SVG or on a printed page, in true row order.

pub mod page;
pub mod svg;
pub mod text;

use crate::record::{Board, Kind};
use crate::sudoku::{Cell, CellSet};

/// A board and the marks to draw on it.
#[derive(Clone, Debug)]
pub struct Picture {
    pub board: Board,
    pub conflicts: CellSet,
    /// The cells that a damaged line leaves in doubt.
    pub unreadable: CellSet,
    pub cursor: Option<Cell>,
}

/// How a piece of a picture is to look. The names are part of the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Style {
    Frame,
    Empty,
    Given,
    Entry,
    Hint,
    Conflict,
    Cursor,
}

/// What a legend explains. Whoever draws a picture supplies the words.
#[derive(Clone, Copy, Debug, valuable::Valuable)]
pub enum Legend {
    Given,
    Entry,
    Hint,
    Conflict,
    Unreadable,
    Cursor,
}

impl Picture {
    pub fn of(board: Board) -> Picture {
        Picture {
            conflicts: board.state().conflicts(),
            board,
            unreadable: CellSet::EMPTY,
            cursor: None,
        }
    }

    pub fn style(&self, cell: Cell) -> Style {
        match self.board.kind(cell) {
            _ if (self.conflicts | self.unreadable).contains(cell) => Style::Conflict,
            Kind::Empty => Style::Empty,
            Kind::Given => Style::Given,
            Kind::Entry => Style::Entry,
            Kind::Hint => Style::Hint,
        }
    }

    /// The digit, `?` where it cannot be read, or `None` for an empty cell.
    fn glyph(&self, cell: Cell) -> Option<char> {
        let digit = self.board.state()[cell];
        match digit {
            _ if self.unreadable.contains(cell) => Some('?'),
            0 => None,
            _ => Some(char::from(b'0' + digit)),
        }
    }
}
