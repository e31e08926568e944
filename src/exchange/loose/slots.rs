//! What stands in the place of a cell, and when 81 of them are a grid.

use std::ops::Range;

use crate::exchange::found::{Doubt, Unreadable};
use crate::record::chars;
use crate::sudoku::{FEWEST_GIVENS, Grid, Solutions, solve};

/// Among other marks, fewer of a usual one may have been typed over givens.
const FEWEST_USUAL_MARKS: usize = 3;
/// Any other character stands for the empty cell only if it fills this many cells.
const FEWEST_ODD_MARKS: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A digit, a mark for an empty cell, or a stray character.
    Symbol(char),
    /// A field with nothing in it: an empty cell, or the sheet around the grid.
    Blank,
    /// Several digits.
    Number,
    Word,
}

impl Slot {
    pub fn of_symbol(symbol: char) -> Slot {
        match symbol {
            '０'..='９' => Slot::Symbol(char::from(b'0' + (symbol as u32 - '０' as u32) as u8)),
            _ => Slot::Symbol(symbol),
        }
    }

    /// `field` as one cell.
    pub fn of(field: &str) -> Slot {
        let mut symbols = field.chars();
        match (symbols.next(), symbols.as_str()) {
            (None, _) => Slot::Blank,
            (Some(symbol), "") => Slot::of_symbol(symbol),
            // A table of numbers with gaps is often saved with decimals.
            (
                Some(digit @ '0'..='9'),
                "." | ".0" | ",0" | ".00" | ",00" | "E+00" | ".00E+00" | ",00E+00",
            ) => Slot::Symbol(digit),
            // Not 0, since a grid with both counts its digits from 0.
            (Some('-'), "1") => Slot::Symbol('-'),
            _ if field.eq_ignore_ascii_case("true") => Slot::Symbol('1'),
            _ if is_constant(field) => Slot::Symbol('.'),
            _ if field.bytes().all(|byte| byte.is_ascii_digit()) => Slot::Number,
            _ => Slot::Word,
        }
    }

    pub fn is_symbol(self) -> bool {
        matches!(self, Slot::Symbol(_))
    }

    /// 0 for anything but a given.
    pub fn digit(self) -> u8 {
        match self {
            Slot::Symbol(digit @ '1'..='9') => digit as u8 - b'0',
            _ => 0,
        }
    }

    /// The character, if it is no given.
    pub fn mark(self) -> Option<char> {
        match self {
            Slot::Symbol('1'..='9') | Slot::Number | Slot::Word => None,
            Slot::Symbol(mark) => Some(mark),
            Slot::Blank => Some(' '),
        }
    }
}

/// A word that programs write for one cell.
pub fn is_constant(word: &str) -> bool {
    let words = ["null", "none", "nil", "nan", "undefined", "true", "false"];
    words.iter().any(|it| it.eq_ignore_ascii_case(word)) || word == "NA"
}

/// A digit, or one of the usual marks for an empty cell.
pub fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | ' ' | '_' | 'x' | 'X' | '*' | '-' | '+' | '?' | '#')
        || matches!(symbol, '·' | '•' | '–' | '—' | '□' | '０'..='９')
}

pub fn givens_in(slots: &[Slot]) -> usize {
    slots.iter().filter(|slot| slot.digit() != 0).count()
}

/// What a grid must be to be believed. The less its layout shows where it starts, the more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    None,
    NoClash,
    OneSolution,
}

impl Proof {
    pub fn holds_for(self, grid: &Grid) -> bool {
        match self {
            Proof::None => true,
            Proof::NoClash => grid.count() >= FEWEST_GIVENS && grid.conflicts().is_empty(),
            Proof::OneSolution => matches!(solve(grid), Solutions::Unique(_)),
        }
    }
}

/// One grid's worth of the source.
pub struct Attempt {
    pub lines: Range<usize>,
    pub slots: Vec<Slot>,
    pub fault: Option<Unreadable>,
}

impl Attempt {
    /// `slots` are 81, and `line_of` gives the line of each.
    pub fn of(slots: Vec<Slot>, line_of: impl Fn(usize) -> usize) -> Attempt {
        let fault = fault(&slots).map(|(at, symbol)| Unreadable {
            line: line_of(at),
            reason: Doubt::NotACell(symbol.map(chars::name)),
        });
        Attempt { lines: line_of(0)..line_of(80) + 1, slots, fault }
    }

    /// Of pencil marks, the cells with one digit.
    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.slots[cell.index()].digit())
    }

    pub fn is_marks(&self) -> bool {
        self.slots.contains(&Slot::Number)
    }

    pub fn passes(&self, proof: Proof) -> bool {
        self.fault.is_none() && (self.is_marks() || proof.holds_for(&self.grid()))
    }
}

/// The first slot that is no cell, with its character if it has just one. Only pencil marks have longer
/// numbers, and they leave no cell empty.
fn fault(slots: &[Slot]) -> Option<(usize, Option<char>)> {
    let marks = Vec::from_iter(slots.iter().filter_map(|it| Some(it.mark()?.to_ascii_lowercase())));
    let is_blank = |mark: char| {
        let count = || marks.iter().filter(|&&other| other == mark.to_ascii_lowercase()).count();
        let fewest =
            if is_cell(mark) { FEWEST_USUAL_MARKS.min(marks.len()) } else { FEWEST_ODD_MARKS };
        let is_filler = !is_cell(mark) && givens_in(slots) < FEWEST_GIVENS;
        matches!(mark, '0' | '.' | ' ') || count() >= fewest && !is_filler
    };
    let at = slots.iter().position(|slot| match slot {
        Slot::Word => true,
        Slot::Number => !marks.is_empty(),
        _ => !slot.mark().is_none_or(is_blank),
    })?;
    Some((at, slots[at].mark()))
}
