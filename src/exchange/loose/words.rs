//! Cutting a line into words, and telling the words that spell cells.

use super::slots::{self, Slot};
use crate::sudoku::FEWEST_GIVENS;

/// A word this long, nearly all cells, was meant as a whole puzzle.
pub const LONG_WORD: usize = 30;

/// What stands between two words. The greater counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    Space,
    /// A bracket or a bar, as around a row or a box.
    Group,
    /// `:` or `=` after a name, or the edge of a tag.
    Name,
}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub after: Break,
    pub is_cells: bool,
}

pub fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '｜')
}

fn break_of(symbol: char) -> Option<Break> {
    match symbol {
        '0'..='9' | '.' | 'a'..='z' => None,
        ':' | '=' | '<' | '>' => Some(Break::Name),
        '[' | ']' | '(' | ')' | '{' | '}' | '/' | '\\' | '\u{2500}'..='\u{257f}' => {
            Some(Break::Group)
        }
        ',' | ';' | '&' | '"' | '\'' | '`' | '“' | '”' | '„' => Some(Break::Space),
        '\0' | '\u{1a}' | '\u{200b}' | '\u{feff}' => Some(Break::Space),
        _ if is_bar(symbol) => Some(Break::Group),
        _ if symbol.is_whitespace() => Some(Break::Space),
        _ => None,
    }
}

pub fn split(line: &str) -> Vec<Word<'_>> {
    let (mut words, mut rest, mut after, mut open_quote) = (Vec::new(), line, Break::Space, None);
    while let Some(symbol) = rest.chars().next() {
        if let Some(text) = spaced_field(line, line.len() - rest.len()) {
            words.push(Word { text, after, is_cells: true });
            (rest, after) = (&rest[text.len()..], Break::Space);
            continue;
        }
        let Some(found) = break_of(symbol) else {
            // Most of a source is digits and dots, which need no closer look.
            let plain = rest.bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
            let more = rest[plain..].find(|symbol| break_of(symbol).is_some());
            let end = more.map_or(rest.len(), |more| plain + more);
            let is_cells =
                if end == plain { !is_date(&rest[..end]) } else { spells_cells(&rest[..end]) };
            words.push(Word { text: &rest[..end], after, is_cells });
            (rest, after) = (&rest[end..], Break::Space);
            continue;
        };
        (rest, after) = (&rest[symbol.len_utf8()..], after.max(found));
        if open_quote == Some(symbol) {
            open_quote = None;
        } else if open_quote.is_none() && matches!(symbol, '"' | '\'') {
            open_quote = Some(symbol);
            if let Some((quoted, _)) = rest.split_once(symbol)
                && has_spaces_for_blanks(quoted)
            {
                let text = if quoted.is_empty() { " " } else { quoted };
                words.push(Word { text, after, is_cells: true });
                (rest, after) = (&rest[quoted.len()..], Break::Space);
            }
        }
    }
    words
}

/// A puzzle at `start` with spaces for its empty cells, whose ends the fields beside it show.
fn spaced_field(line: &str, start: usize) -> Option<&str> {
    const DELIMITERS: [char; 3] = [',', ';', '\t'];
    if line.len() <= 81 || start > 0 && !line[..start].ends_with(DELIMITERS) {
        return None;
    }
    let (field, rest) = line[start..].split_at_checked(81)?;
    let is_field = rest.is_empty() || rest.starts_with(DELIMITERS);
    let has_givens = || field.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_GIVENS;
    if is_field && has_spaces_for_blanks(field) && has_givens() { Some(field) } else { None }
}

/// Whether the spaces of a quoted text are the empty cells of a cell, a row or a puzzle.
pub fn has_spaces_for_blanks(quoted: &str) -> bool {
    let is_puzzle = quoted.len() >= 2 * LONG_WORD && quoted.contains("  ");
    (matches!(quoted.len(), 0 | 1 | 9) || is_puzzle)
        && quoted.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' '))
}

fn spells_cells(word: &str) -> bool {
    let length = word.chars().count();
    let cells = word.chars().filter(|&symbol| slots::is_cell(symbol)).count();
    if length == 1 || slots::is_constant(word) {
        return true;
    }
    if cells == length {
        return !is_date(word);
    }
    let mut marks = word.chars().filter(|symbol| !matches!(symbol, '1'..='9'));
    let first = marks.next();
    let has_one_mark = marks.all(|mark| Some(mark) == first);
    let has_few_strays = cells * 9 >= length * if length < LONG_WORD { 7 } else { 8 };
    (length == 3 || length >= 8) && has_one_mark || length >= 8 && has_few_strays
}

fn is_date(word: &str) -> bool {
    let has_parts = |lengths: [usize; 3]| word.split(['-', '.']).map(str::len).eq(lengths);
    word.len() == 10 && (has_parts([4, 2, 2]) || has_parts([2, 2, 4]))
}

/// The cells of words that stand side by side, and whether brackets and spaces group them evenly.
pub fn cells_of(words: &[Word]) -> (Vec<Slot>, bool) {
    // Beside another mark, or beside nine digits, a plus rules off the boxes.
    let is_other_mark = |symbol| !matches!(symbol, '1'..='9' | '+');
    let is_plus_a_rule = words.iter().any(|word| word.text.contains(is_other_mark))
        || words.iter().map(|word| word.text.replace('+', "").len()).sum::<usize>() == 9;
    let words = words.iter().filter(|word| !is_plus_a_rule || word.text != "+");
    let words: Vec<&Word> = words.collect();
    let is_by_word = has_a_word_a_cell(&words);
    let (mut slots, mut groups) = (Vec::new(), Vec::new());
    for word in words {
        let start = slots.len();
        if is_by_word || slots::is_constant(word.text) {
            slots.push(Slot::of(word.text));
        } else {
            let symbols = word.text.chars().filter(|&symbol| !is_plus_a_rule || symbol != '+');
            slots.extend(symbols.map(Slot::of_symbol));
        }
        match groups.last_mut() {
            Some(size) if is_by_word && word.after == Break::Space => *size += slots.len() - start,
            _ => groups.push(slots.len() - start),
        }
    }
    let is_even = groups.iter().all(|&size| size == groups[0]);
    (slots, is_even)
}

/// As in `5 3 10 7` or in pencil marks, and unlike `53. .7. ...`.
fn has_a_word_a_cell(words: &[&Word]) -> bool {
    if let [word] = words {
        return word.text == "-1";
    }
    let singles = words.iter().filter(|word| Slot::of(word.text).is_symbol()).count();
    let is_marks = |word: &&Word| word.text.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    let are_alike = words.iter().all(|word| word.text.len() == words[0].text.len());
    words.len() >= 6 && singles * 2 > words.len()
        || words.len() == 9 && !are_alike && words.iter().all(is_marks)
}
