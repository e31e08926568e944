//! What stands in the place of a cell, and when 81 of them are a grid.

use super::found::Doubt;
use crate::record::chars;
use crate::sudoku::Grid;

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
            _ if is_null(field) => Slot::Symbol('.'),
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

pub fn is_null(word: &str) -> bool {
    ["null", "none", "nil", "nan", "undefined"].iter().any(|null| null.eq_ignore_ascii_case(word))
        || word == "NA"
}

/// A digit, or one of the usual marks for an empty cell.
pub fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | ' ' | '_' | 'x' | 'X' | '*' | '-' | '+' | '?' | '#')
        || matches!(symbol, '·' | '•' | '–' | '—' | '□' | '０'..='９')
}

pub fn givens_in(slots: &[Slot]) -> usize {
    slots.iter().filter(|slot| slot.digit() != 0).count()
}

pub enum Cells {
    Digits(Grid),
    /// A grid of pencil marks, of which these are the cells with one digit.
    Marks(Grid),
}

/// Reads 81 slots. A fault comes with the index of its slot.
pub fn cells(slots: &[Slot]) -> Result<Cells, (usize, Doubt)> {
    let grid = Grid::from_fn(|cell| slots[cell.index()].digit());
    if let Some(at) = slots.iter().position(|&slot| slot == Slot::Word) {
        return Err((at, Doubt::WordInCell));
    }
    if let Some(at) = slots.iter().position(|&slot| slot == Slot::Number) {
        let has_empty_cell = slots.iter().any(|slot| slot.mark().is_some());
        return if has_empty_cell {
            Err((at, Doubt::NumberInCell))
        } else {
            Ok(Cells::Marks(grid))
        };
    }
    match stray(slots) {
        Some((at, char::REPLACEMENT_CHARACTER)) => Err((at, Doubt::NotUtf8)),
        Some((at, symbol)) => Err((at, Doubt::StrayInCell(chars::name(symbol)))),
        None => Ok(Cells::Digits(grid)),
    }
}

/// A grid writes its empty cells in one way. Another mark among them may have been typed over a given.
fn stray(slots: &[Slot]) -> Option<(usize, char)> {
    let kind = |mark: char| match mark {
        '.' | ' ' => '0',
        _ => mark.to_ascii_lowercase(),
    };
    let marks = || slots.iter().enumerate().filter_map(|(at, slot)| Some((at, slot.mark()?)));
    let sharing = |mark: char| marks().filter(|other| kind(other.1) == kind(mark)).count();
    let (_, mut usual) = marks().next()?;
    if sharing(usual) != marks().count() {
        usual = marks().map(|(_, mark)| mark).max_by_key(|&mark| sharing(mark))?;
    }
    let is_blank = is_cell(usual) || sharing(usual) >= FEWEST_ODD_MARKS;
    marks().find(|&(_, mark)| !is_blank || kind(mark) != kind(usual))
}
