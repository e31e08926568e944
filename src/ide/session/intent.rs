//! What a player can ask of a board. `docs/protocol.md` says what each move does.

use serde::{Deserialize, Serialize};

use crate::ide::candidate::{Candidate, digit};
use crate::sudoku::Cell;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Move {
    Enter(Candidate),
    Give(Candidate),
    Reveal(Candidate),
    Note(Candidate),
    Strike(Candidate),
    Correct {
        givens: Vec<Candidate>,
    },
    Hint,
    Solve,
    Reset,
    ClearHints,
    Undo,
    Redo,
    Check,
    Rewind,
    Mend,
    // Keys and taps, whose meaning depends on the session.
    Type {
        #[serde(deserialize_with = "digit")]
        digit: u8,
    },
    Erase,
    Backspace,
    Mark {
        #[serde(deserialize_with = "digit")]
        digit: u8,
        cell: Option<Cell>,
    },
    Paste {
        text: String,
    },
    Go {
        to: Direction,
    },
    Select {
        cell: Cell,
    },
    Tap {
        cell: Cell,
    },
    Pad {
        #[serde(deserialize_with = "digit")]
        digit: u8,
    },
    Highlight {
        #[serde(deserialize_with = "digit")]
        digit: u8,
    },
    Mode {
        mode: Mode,
    },
    Toggle {
        mode: Mode,
    },
    Candidates,
    DigitFirst,
    Help,
    Back,
    Nudge,
    Conclude,
    Apply,
    Teach {
        cell: Cell,
    },
    Dismiss,
    NextFix,
    Turn {
        step: i8,
    },
    NextUnsolved,
    Practise {
        technique: String,
    },
    EndPractice,
}

impl Move {
    /// Whether it makes no sense on a position that is practised.
    pub fn needs_file(&self) -> bool {
        use Move::*;
        matches!(
            self,
            Give(_)
                | Correct { .. }
                | Paste { .. }
                | Mend
                | Hint
                | Solve
                | Reset
                | ClearHints
                | Check
                | Rewind
                | Mode { mode: self::Mode::Givens }
                | Toggle { mode: self::Mode::Givens }
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    #[default]
    Play,
    Pencil,
    Givens,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
}

impl Direction {
    /// It stops at the edge.
    pub fn from(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        match self {
            Direction::Left => Cell::at(row, column.saturating_sub(1)),
            Direction::Right => Cell::at(row, (column + 1).min(8)),
            Direction::Up => Cell::at(row.saturating_sub(1), column),
            Direction::Down => Cell::at((row + 1).min(8), column),
            Direction::Home => Cell::at(row, 0),
            Direction::End => Cell::at(row, 8),
        }
    }
}
