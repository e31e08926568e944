//! One row of a typed, drawn or spreadsheet grid, or something that may be one.

use super::slots::{self, Slot};

/// A line with fewer cells is a count or a size, unless its neighbours show otherwise.
pub const NARROWEST_ROW: usize = 6;
/// From this many cells on, a line is a whole puzzle rather than a row.
pub const NARROWEST_PUZZLE: usize = 40;

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    pub slots: Vec<Slot>,
    /// How strongly it is set off from the row above.
    pub gap: u8,
    /// Words stand before its cells, so it may be a title with a number in it.
    pub is_named: bool,
}

impl Row {
    pub fn new(line: usize, slots: Vec<Slot>) -> Row {
        Row { line, slots, gap: 0, is_named: false }
    }

    pub fn givens(&self) -> usize {
        slots::givens_in(&self.slots)
    }

    /// Whether it has nothing but empty fields and words.
    pub fn is_blank(&self) -> bool {
        self.slots.iter().all(|slot| matches!(slot, Slot::Blank | Slot::Word))
    }

    /// Whether it leaves a field blank between two cells.
    pub fn has_hole(&self) -> bool {
        let slots = self.slots.iter().skip_while(|slot| !slot.is_symbol());
        slots.skip_while(|&&slot| slot != Slot::Blank).any(|slot| slot.is_symbol())
    }

    pub fn starts_with_word(&self) -> bool {
        self.slots.iter().find(|&&slot| slot != Slot::Blank) == Some(&Slot::Word)
    }

    /// The mark, if it is nine of the same: an empty row, or a rule.
    pub fn only_mark(&self) -> Option<char> {
        match self.slots[..] {
            [first @ Slot::Symbol(_), ..] if self.slots == [first; 9] => first.mark(),
            _ => None,
        }
    }

    /// Whether it could number the columns.
    pub fn is_heading(&self) -> bool {
        let is_digit = |slot: &Slot| matches!(slot, Slot::Symbol('0'..='9'));
        is_numbering(self.slots.iter().copied().filter(is_digit))
    }

    /// Drops the sheet, the label and the note around cells that are all written out.
    pub fn trim(&mut self) {
        let is_around = |slot: Option<&Slot>, length: usize| {
            slot == Some(&Slot::Blank) || slot == Some(&Slot::Word) && length > 9
        };
        while self.slots.last() == Some(&Slot::Blank) {
            self.slots.pop();
        }
        while is_around(self.slots.first(), self.slots.len()) {
            self.slots.remove(0);
        }
        while is_around(self.slots.last(), self.slots.len()) {
            self.slots.pop();
        }
    }
}

/// Whether the slots count 1 to 9, or 0 to 8, as the names of rows and columns do.
pub fn is_numbering(slots: impl Iterator<Item = Slot> + Clone) -> bool {
    ['1'..='9', '0'..='8'].into_iter().any(|digits| slots.clone().eq(digits.map(Slot::Symbol)))
}
