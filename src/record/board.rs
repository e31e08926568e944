//! What three sound fields hold.

use valuable::Valuable;

use super::layout::read_grid;
use super::{Field, ID_START, Id, Offset};
use crate::sudoku::{Cell, CellSet, Grid};

/// A letter of the Type field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Valuable, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Empty,
    Given,
    Entry,
    Hint,
}

impl Kind {
    pub fn from_letter(letter: char) -> Option<Kind> {
        [Kind::Empty, Kind::Given, Kind::Entry, Kind::Hint]
            .into_iter()
            .find(|kind| kind.letter() == letter)
    }

    pub fn letter(self) -> char {
        match self {
            Kind::Empty => 'p',
            Kind::Given => 'w',
            Kind::Entry => 'u',
            Kind::Hint => 'h',
        }
    }

    /// As the protocol spells it.
    pub fn id(self) -> &'static str {
        match self {
            Kind::Empty => "empty",
            Kind::Given => "given",
            Kind::Entry => "entry",
            Kind::Hint => "hint",
        }
    }

    /// Whether the digit was put there during play, by the player or by a hint.
    pub fn is_played(self) -> bool {
        matches!(self, Kind::Entry | Kind::Hint)
    }
}

/// A board whose fields agree by construction, so writing it always gives a well-formed line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    givens: Grid,
    state: Grid,
    hinted: CellSet,
}

/// A board in half the room: for each cell its digit, and above that whether it is a given or a hint.
#[derive(Clone, Copy, Debug)]
pub struct PackedBoard([u8; 81]);

const GIVEN: u8 = 0x10;
const HINT: u8 = 0x20;

impl PackedBoard {
    pub fn of(board: &Board) -> PackedBoard {
        let byte = |cell| board.state[cell] | if board.givens[cell] == 0 { 0 } else { GIVEN };
        let mut bytes = std::array::from_fn(|index| byte(Cell::new(index)));
        board.hinted.iter().for_each(|cell| bytes[cell.index()] |= HINT);
        PackedBoard(bytes)
    }

    pub fn givens(&self) -> Grid {
        Grid::from_fn(|cell| {
            if self.0[cell.index()] & GIVEN == 0 { 0 } else { self.0[cell.index()] & 0x0f }
        })
    }

    pub fn is_fresh(&self) -> bool {
        !self.0.iter().fold(false, |is_played, &byte| is_played | (byte != 0) & (byte & GIVEN == 0))
    }

    pub fn board(&self) -> Board {
        let hinted = CellSet::from_fn(|cell| self.0[cell.index()] & HINT != 0);
        Board {
            givens: self.givens(),
            state: Grid::from_fn(|cell| self.0[cell.index()] & 0x0f),
            hinted,
        }
    }
}

impl Board {
    pub const fn new(givens: Grid) -> Board {
        Board { givens, state: givens, hinted: CellSet::EMPTY }
    }

    pub fn from_fn(mut content: impl FnMut(Cell) -> (Kind, u8)) -> Board {
        let mut board = Board::new(Grid::EMPTY);
        for cell in Cell::all() {
            let (kind, digit) = content(cell);
            board.set(cell, kind, digit);
        }
        board
    }

    /// The board at the start of `line`, if its fields and their three separators are sound.
    pub fn read(line: &[u8]) -> Option<Board> {
        let field = |field: Field| -> Option<&[u8; 81]> {
            line.get(field.span().start..=field.span().end)?.strip_suffix(b"|")?.try_into().ok()
        };
        let (pattern, types, state) =
            (field(Field::Pattern)?, field(Field::Type)?, field(Field::State)?);
        // No branches, so that the compiler checks many cells at once.
        let (mut sound, mut any_hint) = (true, false);
        for index in 0..81 {
            let (given, letter, digit) = (pattern[index], types[index], state[index]);
            let filled = digit.wrapping_sub(b'1') < 9;
            sound &= (letter == b'p') & (given == b' ') & (digit == b' ')
                | (letter == b'w') & (given == digit) & filled
                | ((letter == b'u') | (letter == b'h')) & (given == b' ') & filled;
            any_hint |= letter == b'h';
        }
        if !sound {
            return None;
        }
        let hints = Offset::all().filter(|offset| types[offset.index()] == b'h').map(Offset::cell);
        let givens = read_grid(pattern);
        Some(Board {
            givens,
            state: if pattern == state { givens } else { read_grid(state) },
            hinted: if any_hint { hints.collect() } else { CellSet::EMPTY },
        })
    }

    /// `Pattern|Type|State|`: all of a line up to its id.
    pub fn fields(&self) -> String {
        let mut text = String::with_capacity(ID_START + 8);
        let spell = |digit: u8| if digit == 0 { ' ' } else { char::from(b'0' + digit) };
        for field in Field::ALL {
            text.extend(Offset::all().map(Offset::cell).map(|cell| match field {
                Field::Pattern => spell(self.givens[cell]),
                Field::Type => self.kind(cell).letter(),
                Field::State => spell(self.state[cell]),
            }));
            text.push('|');
        }
        text
    }

    /// The whole line, without its line end.
    pub fn line(&self, id: &Id) -> String {
        self.fields() + &id.to_string()
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn state(&self) -> &Grid {
        &self.state
    }

    pub fn kind(&self, cell: Cell) -> Kind {
        match (self.givens[cell], self.state[cell]) {
            (_, 0) => Kind::Empty,
            (0, _) if self.hinted.contains(cell) => Kind::Hint,
            (0, _) => Kind::Entry,
            _ => Kind::Given,
        }
    }

    /// Puts `digit` in `cell`; `Kind::Empty` or the digit 0 clears it.
    pub fn set(&mut self, cell: Cell, kind: Kind, digit: u8) {
        let digit = if kind == Kind::Empty { 0 } else { digit };
        self.state[cell] = digit;
        self.givens[cell] = if kind == Kind::Given { digit } else { 0 };
        self.hinted.remove(cell);
        if kind == Kind::Hint && digit != 0 {
            self.hinted.insert(cell);
        }
    }

    pub fn with(mut self, cell: Cell, kind: Kind, digit: u8) -> Board {
        self.set(cell, kind, digit);
        self
    }

    pub fn is_fresh(&self) -> bool {
        self.givens == self.state
    }

    pub fn is_solved(&self) -> bool {
        self.state.count() == 81 && self.state.conflicts().is_empty()
    }

    /// The cells of Type `u` or `h`.
    pub fn played(&self) -> CellSet {
        if self.is_fresh() { CellSet::EMPTY } else { self.state.filled() - self.givens.filled() }
    }

    /// The board that was meant, if the fields were written row by row.
    pub fn read_by_rows(&self) -> Board {
        Board::from_fn(|cell| {
            let stored = Offset::new(cell.index()).cell();
            (self.kind(stored), self.state[stored])
        })
    }
}
