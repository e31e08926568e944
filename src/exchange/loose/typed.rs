//! What the words of a line are, when no frame or spreadsheet gives each cell its place.

use super::row::{NARROWEST_PUZZLE, NARROWEST_ROW, Row};
use super::slots::{self, Slot};
use super::words::{self, Break, Word};

pub enum Typed {
    /// One or more puzzles, cell by cell or in groups.
    Puzzles(Vec<Strip>),
    Row(Row),
    Rule,
    Text,
}

/// Cells with no other word between them.
pub struct Strip {
    pub slots: Vec<Slot>,
    pub is_even: bool,
    pub follows_word: bool,
}

pub fn strips(words: &[Word]) -> Vec<Strip> {
    // Colons may rule off boxes too.
    let names = words.iter().filter(|word| word.after == Break::Name).count();
    let has_names = names < 2 || words.iter().any(|word| !word.is_cells);
    let continues = |before: &Word, word: &Word| {
        before.is_cells == word.is_cells && !(has_names && word.after == Break::Name)
    };
    let strip = |(index, run): (usize, &[Word])| {
        let (slots, is_even) = words::cells_of(run);
        Strip { slots, is_even, follows_word: index > 0 }
    };
    words.chunk_by(continues).enumerate().filter(|(_, run)| run[0].is_cells).map(strip).collect()
}

pub fn read(line: usize, text: &str) -> Typed {
    let words = &words::split(text)[..];
    if words::has_spaces_for_blanks(text) && (60..=81).contains(&text.len()) && words.len() != 9 {
        return Typed::Text;
    }
    let has_digit = words.iter().any(|word| word.text.contains(char::is_numeric));
    let is_marks = |word: &Word| {
        word.is_cells && !slots::is_constant(word.text) || !word.text.contains(char::is_alphabetic)
    };
    if !has_digit && words.iter().all(is_marks) {
        return marks_only(line, words);
    }
    if is_banner(words) {
        return Typed::Text;
    }
    let mut strips = strips(words);
    if strips.iter().any(|strip| strip.slots.len() >= NARROWEST_PUZZLE) {
        strips.retain(|strip| strip.slots.len() >= 9);
        return Typed::Puzzles(strips);
    }
    if let [strip] = &mut strips[..]
        && words.iter().all(|word| word.is_cells)
    {
        return Typed::Row(Row::new(line, std::mem::take(&mut strip.slots)));
    }
    // Among words, a long number is more often an id than a damaged row.
    let is_spread = words.iter().filter(|word| word.is_cells).count() >= NARROWEST_ROW;
    strips.retain(|Strip { slots, .. }| {
        let is_written = |slot: &Slot| matches!(slot, Slot::Symbol('0'..='9' | '.' | ' '));
        let is_wide = slots.len() == 9 || is_spread && slots.len() >= NARROWEST_ROW;
        is_wide && slots.iter().any(|slot| is_written(slot) || *slot == Slot::Number)
    });
    let Some(is_named) = strips.first().map(|strip| strip.follows_word) else { return Typed::Text };
    let is_even = strips.iter().all(|strip| strip.slots.len() == 9);
    let slots: Vec<Slot> = strips.into_iter().flat_map(|strip| strip.slots).collect();
    if slots.len() >= NARROWEST_PUZZLE {
        return Typed::Puzzles(vec![Strip { slots, is_even, follows_word: is_named }]);
    }
    Typed::Row(Row { is_named, ..Row::new(line, slots) })
}

/// A line with no digit: a rule, an empty row, or the letters that name the columns.
fn marks_only(line: usize, words: &[Word]) -> Typed {
    let mut marks: Vec<char> = words.iter().flat_map(|word| word.text.chars()).collect();
    if marks.contains(&'.') && marks.iter().all(|mark| matches!(mark, '.' | '+')) {
        marks.retain(|&mark| mark == '.');
    }
    let is_alike = marks.iter().all(|&mark| mark == marks[0]);
    let has_letters = marks.iter().any(|mark| mark.is_alphabetic());
    let is_row = match marks.len() {
        1 | 9 if is_alike => true,
        NARROWEST_ROW..=12 => marks.contains(&'.') && (is_alike || has_letters),
        _ => false,
    };
    if is_row {
        Typed::Row(Row::new(line, marks.into_iter().map(Slot::Symbol).collect()))
    } else if has_letters {
        Typed::Text
    } else {
        Typed::Rule
    }
}

/// As in `---- 12 ----`.
fn is_banner(words: &[Word]) -> bool {
    let [first, _, last] = words else { return false };
    let is_rule = |word: &Word| {
        word.text.len() > 1 && word.text.chars().all(|symbol| "-*_#+".contains(symbol))
    };
    is_rule(first) && is_rule(last) && words.iter().any(|word| word.text.len() != 3)
}
