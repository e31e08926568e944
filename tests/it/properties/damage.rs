//! Boards, and the things that happen to their lines.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sudoku_lsp::record::{Board, Kind};
use sudoku_lsp::sudoku::{Difficulty, Grid, Solutions, generate, solve};

use crate::support::boards::{SOLUTION, grid};

/// From nearly empty to nearly full, fresh or played, with the odd wrong entry.
pub fn board() -> impl Strategy<Value = Board> {
    let cells = prop::collection::vec((0..100u8, 1..=9u8), 81);
    (0..60u8, select(&[0u8, 4, 25, 100][..]), cells).prop_map(|(givens, played, cells)| {
        let solution = grid(SOLUTION);
        Board::from_fn(|cell| match cells[cell.index()] {
            (roll, _) if roll < givens => (Kind::Given, solution[cell]),
            (roll, _) if roll >= givens + played => (Kind::Empty, 0),
            (roll, digit) if roll % 8 == 0 => (Kind::Entry, digit),
            (roll, _) if roll % 3 == 0 => (Kind::Hint, solution[cell]),
            _ => (Kind::Entry, solution[cell]),
        })
    })
}

/// A generated puzzle, part played, with the odd wrong entry.
pub fn in_play() -> impl Strategy<Value = Board> {
    static PUZZLES: LazyLock<Vec<Grid>> = LazyLock::new(|| {
        let puzzle =
            |number| generate(Difficulty::ALL[number as usize % 2], 1, number, &Default::default());
        (0..40).filter_map(puzzle).collect()
    });
    let cells = prop::collection::vec((0..100u8, 0..40u8), 81);
    (select(PUZZLES.clone()), 0..80u8, cells).prop_map(|(givens, played, cells)| {
        let Solutions::Unique(solution) = solve(&givens) else { unreachable!() };
        Board::from_fn(|cell| match cells[cell.index()] {
            _ if givens[cell] != 0 => (Kind::Given, givens[cell]),
            (roll, _) if roll >= played => (Kind::Empty, 0),
            (roll, 0) => (Kind::Entry, roll % 9 + 1),
            (_, 1..6) => (Kind::Hint, solution[cell]),
            _ => (Kind::Entry, solution[cell]),
        })
    })
}

/// The same, with no wrong entry.
pub fn well_played() -> impl Strategy<Value = Board> {
    in_play().prop_map(|board| {
        let Solutions::Unique(solution) = solve(board.givens()) else { unreachable!() };
        let wrong = board.played() & board.state().differences(&solution);
        wrong.iter().fold(board, |board, cell| board.with(cell, Kind::Empty, 0))
    })
}

pub fn id() -> impl Strategy<Value = String> {
    prop_oneof![9 => "[0-9]{1,3}", 1 => "[0-9]{18,30}"]
}

/// One keystroke.
#[derive(Clone, Debug)]
pub enum Slip {
    Insert(Index, char),
    Overtype(Index, char),
    Delete(Index),
}

pub const NOT_DIGITS: &[char] = &[' ', ' ', ' ', 'p', 'w', 'u', 'h', 'x', '.', 'ł', '😀', '\t'];
pub const ANY_KEY: &[char] =
    &[' ', ' ', 'p', 'w', 'u', 'x', '😀', '0', '1', '5', '9', '|', ';', '"', '\u{a0}'];

pub fn slip(keys: &'static [char]) -> impl Strategy<Value = Slip> {
    (0..3, any::<Index>(), select(keys)).prop_map(|(kind, at, key)| match kind {
        0 => Slip::Insert(at, key),
        1 => Slip::Overtype(at, key),
        _ => Slip::Delete(at),
    })
}

/// `line` after the slips, which delete or overtype only what `may_lose` allows.
pub fn slipped(line: &str, slips: &[Slip], may_lose: fn(char) -> bool) -> String {
    let mut line: Vec<char> = line.chars().collect();
    for slip in slips {
        let places: Vec<usize> = (0..line.len()).filter(|&at| may_lose(line[at])).collect();
        match *slip {
            Slip::Insert(at, key) => line.insert(at.index(line.len() + 1), key),
            Slip::Overtype(at, key) => line[*at.get(&places)] = key,
            Slip::Delete(at) => drop(line.remove(*at.get(&places))),
        }
    }
    line.into_iter().collect()
}

/// What mail and chat do to the spaces of a field.
#[derive(Clone, Copy, Debug)]
pub enum Spacing {
    Kept,
    TrimmedStart,
    TrimmedEnd,
    Collapsed,
    Removed,
    Padded,
}

impl Spacing {
    pub fn any() -> impl Strategy<Value = Spacing> {
        use Spacing::*;
        select(&[Kept, Kept, TrimmedStart, TrimmedEnd, Collapsed, Removed, Padded][..])
    }

    pub fn of(self, field: &str) -> String {
        match self {
            Spacing::Kept => field.into(),
            Spacing::TrimmedStart => field.trim_start().into(),
            Spacing::TrimmedEnd => field.trim_end().into(),
            Spacing::Collapsed => field.split_whitespace().collect::<Vec<_>>().join(" "),
            Spacing::Removed => field.replace(' ', ""),
            Spacing::Padded => format!(" {field} "),
        }
    }
}

/// Another program's way to write the same four fields.
#[derive(Clone, Debug)]
pub struct Spelling {
    separator: &'static str,
    empty: &'static str,
    quote: &'static str,
    padding: &'static str,
    capitals: bool,
    trailing: bool,
}

impl Spelling {
    pub fn any() -> impl Strategy<Value = Spelling> {
        let separator = select(&["|", "|", ";", ",", "\t"][..]);
        let empty = select(&[" ", " ", "0", ".", "_", "\u{a0}"][..]);
        let (quote, padding) = (select(&["", "\""][..]), select(&["", " ", "\u{a0} "][..]));
        (separator, empty, quote, padding, any::<[bool; 2]>()).prop_map(
            |(separator, empty, quote, padding, [capitals, trailing])| Spelling {
                separator,
                empty,
                quote,
                padding,
                capitals,
                trailing,
            },
        )
    }

    pub fn of(&self, [pattern, types, state, id]: [&str; 4]) -> String {
        let Spelling { separator, empty, quote, padding, .. } = *self;
        let types = if self.capitals { types.to_uppercase() } else { types.into() };
        let fields = [
            pattern.replace(' ', empty),
            format!("{padding}{types}{padding}"),
            state.replace(' ', empty),
            format!("{padding}{id}{padding}"),
        ];
        let line = fields.map(|field| format!("{quote}{field}{quote}")).join(separator);
        line + if self.trailing { separator } else { "" }
    }
}
