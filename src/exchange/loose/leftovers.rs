//! Text that no reader explained, and whether it could hold a grid in some layout that we do not know.

use super::slots::{self, Slot};
use super::words;
use crate::exchange::found::{Doubt, Unreadable};
use crate::sudoku::FEWEST_GIVENS;

/// The cells of the smallest sudoku, which is 4 by 4.
const FEWEST_CELLS: usize = 16;
/// With more letters than this for each digit, the text is prose.
const LETTERS_A_DIGIT: usize = 30;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// Digits from 1 to 9 that are no part of a longer number.
    lone_digits: usize,
    /// Of rows that belong to no grid.
    cells: usize,
    letters: usize,
}

impl Tally {
    pub fn of_text(text: &str) -> Tally {
        let numbers = text.split(|symbol: char| !symbol.is_numeric() && symbol != '.');
        let is_lone = |number: &&str| number.chars().count() == 1 && !matches!(*number, "0" | ".");
        let is_like_row = |word: &&str| {
            word.chars().count() == 9 && word.chars().filter(|&it| slots::is_cell(it)).count() >= 4
        };
        let is_markup = text.trim_start().starts_with('<');
        // With spaces for its empty cells and no quotes, it may as well be a field of the game's, in box order.
        let spaced =
            if words::has_spaces_for_blanks(text) { text.replace(' ', "").len() } else { 0 };
        Tally {
            lone_digits: numbers.filter(is_lone).count().max(spaced),
            // Less than its nine cells, so that a few ids of this length are not taken for a grid.
            cells: 3 * words::split(text).iter().map(|it| it.text).filter(is_like_row).count(),
            letters: if is_markup { 0 } else { text.matches(char::is_alphabetic).count() },
        }
    }

    pub fn of_lone(slots: &[Slot]) -> Tally {
        Tally { lone_digits: slots::givens_in(slots), ..Tally::default() }
    }

    pub fn of_row(slots: &[Slot]) -> Tally {
        let cells = slots.iter().map(|&slot| match slot {
            Slot::Symbol(symbol) => usize::from(slots::is_cell(symbol)),
            Slot::Number => 2,
            Slot::Blank | Slot::Word => 0,
        });
        Tally { lone_digits: slots::givens_in(slots), cells: cells.sum(), letters: 0 }
    }
}

/// The current stretch of such text.
#[derive(Default)]
pub struct Leftovers {
    sum: Tally,
    first_line: usize,
    last_line: usize,
}

impl Leftovers {
    /// Prose ends the stretch, which may then be refused.
    pub fn add(&mut self, line: usize, tally: Tally) -> Option<Unreadable> {
        if self.sum.lone_digits + self.sum.cells == 0 {
            *self = Leftovers { sum: Tally::default(), first_line: line, last_line: line };
        }
        if tally.lone_digits + tally.cells > 0 {
            self.last_line = self.last_line.max(line);
        }
        self.sum.lone_digits += tally.lone_digits;
        self.sum.cells += tally.cells;
        self.sum.letters += tally.letters;
        let digits = self.sum.lone_digits + self.sum.cells;
        if self.sum.letters > LETTERS_A_DIGIT * (digits + 1) { self.close() } else { None }
    }

    pub fn close(&mut self) -> Option<Unreadable> {
        let Leftovers { sum, first_line, last_line } = std::mem::take(self);
        if sum.lone_digits < FEWEST_GIVENS && sum.cells < FEWEST_CELLS {
            return None;
        }
        Some(Unreadable { line: first_line, reason: Doubt::Leftovers { last_line: last_line + 1 } })
    }
}
