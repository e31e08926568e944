//! The slips of a finger and the habits of programs, by name, so that every pair can be tried.

use proptest::prelude::{Rng, RngExt};
use sudoku_lsp::record::Field;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Typed(Field, &'static str),
    TypedOver(Field, &'static str),
    Deleted(Field),
    Swapped(Field),
    BarDeleted,
}

pub fn slips() -> Vec<Slip> {
    let mut all = vec![Slip::BarDeleted];
    for field in Field::ALL {
        let own = if field == Field::Type { "pwuh" } else { "123456789" };
        for keys in [own, " ", "xkł"] {
            all.extend([Slip::Typed(field, keys), Slip::TypedOver(field, keys)]);
        }
        all.extend([Slip::Deleted(field), Slip::Swapped(field)]);
    }
    all
}

impl Slip {
    /// It always changes the line.
    pub fn on(self, line: &str, random: &mut impl Rng) -> String {
        let mut text = Vec::from_iter(line.chars());
        let bars = Vec::from_iter((0..text.len()).filter(|&at| text[at] == '|'));
        let mut below = |bound: usize| random.random_range(0..bound);
        let (Slip::Typed(field, _)
        | Slip::TypedOver(field, _)
        | Slip::Deleted(field)
        | Slip::Swapped(field)) = self
        else {
            text.remove(bars[below(bars.len())]);
            return String::from_iter(text);
        };
        let at = field.span().start + below(80);
        let mut key = |keys: &str| keys.chars().nth(below(keys.chars().count())).unwrap();
        match self {
            Slip::Typed(_, keys) => text.insert(at, key(keys)),
            Slip::TypedOver(_, keys) => text[at] = key(keys),
            Slip::Swapped(_) => text.swap(at, at + 1),
            _ => _ = text.remove(at),
        }
        Some(String::from_iter(text))
            .filter(|it| it != line)
            .unwrap_or_else(|| self.on(line, random))
    }
}

pub type Habit = (&'static str, fn(&str) -> String);

/// They say the same in another way.
pub const SPELLINGS: &[Habit] = &[
    ("semicolons", |line| line.replace('|', ";")),
    ("quoted fields", |line| format!("\"{}\"", line.replace('|', "\",\""))),
    ("zeros", |line| line.replace(' ', "0")),
    ("capitals", |line| line.to_uppercase()),
    ("trimmed", |line| Vec::from_iter(line.split('|').map(str::trim)).join("|")),
    ("a Markdown row", |line| format!("| {} |", line.replace('|', " | "))),
    ("quoted in mail", |line| format!("> {line}")),
];

/// They lose blanks, or add other text.
pub const OTHER_HABITS: &[Habit] = &[
    ("squeezed", squeezed),
    ("halved", |line| line.replace("  ", " ")),
    ("doubled", |line| line.replace(' ', "  ")),
    ("no blanks", |line| line.replace(' ', "")),
    ("tabs of 4", |line| line.replace("    ", "\t")),
    ("a line number", |line| format!("  12\t{line}")),
    ("found by grep", |line| format!("sudoku.data:7:{line}")),
    ("an item of a list", |line| format!("3. `{line}`")),
    ("a wider table", |line| format!("| 4 | {} | easy |", line.replace('|', " | "))),
    ("an id with decimals", |line| format!("{line}.0")),
];

pub fn squeezed(line: &str) -> String {
    let mut characters = Vec::from_iter(line.chars());
    characters.dedup_by(|a, b| (*a, *b) == (' ', ' '));
    String::from_iter(characters)
}
