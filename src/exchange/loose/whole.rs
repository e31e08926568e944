//! Whole puzzles on one line: as a word each, or cell by cell.

use super::slots::{Attempt, Proof, Slot};
use super::stacks;
use super::typed::{self, Strip};
use super::words::{self, LONG_WORD, Word};
use crate::exchange::collector::Collector;
use crate::exchange::found::Doubt;
use crate::record::repair::KEPT_DIGITS;
use crate::sudoku::{FEWEST_GIVENS, Grid};

/// The fewest letters and digits of a puzzle's code: in a link to a sudoku site, and anywhere else.
const SHORTEST_CODES: [usize; 2] = [8, 24];

/// The usual line, read without cutting it into words.
pub fn plain(line: &str) -> Option<Grid> {
    let cells: &[u8; 81] = line.as_bytes().try_into().ok()?;
    if !cells.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.')) {
        return None;
    }
    let grid = Grid::from_fn(|cell| cells[cell.index()].saturating_sub(b'0'));
    if is_rounded(line) { None } else { Some(grid) }
}

pub fn is_on(line: &str) -> bool {
    words::split(line).iter().any(is_whole) || packed_links(line).next().is_some()
}

pub fn read_line(number: usize, line: &str, collector: &mut Collector) {
    packed_links(line).for_each(|_| collector.refuse(number, Doubt::Packed));
    for run in words::split(line).chunk_by(|a, b| !is_whole(a) && !is_whole(b)) {
        if is_whole(&run[0]) {
            read_word(number, &run[0], collector);
        } else if run.len() >= 9 {
            let strips = typed::strips(run).into_iter().filter(|strip| strip.slots.len() >= 60);
            strips.for_each(|strip| read_strip(number, &strip, collector));
        }
    }
}

/// The links that hold a puzzle as a short code. In a comment, a link only says where a puzzle is from.
fn packed_links(line: &str) -> impl Iterator<Item = &str> {
    line.split_whitespace().filter(move |link| {
        let is_link = link.contains("://") || link.contains("www.");
        let is_code = |part: &str| part.len() >= SHORTEST_CODES[0] && is_scrambled(part);
        is_link
            && !line.starts_with(['#', '/'])
            && ["sudoku", "puzz"].iter().any(|site| link.to_ascii_lowercase().contains(site))
            && link
                .rsplit(['/', '?'])
                .next()
                .is_some_and(|end| end.split(|it: char| !it.is_ascii_alphanumeric()).any(is_code))
            && !words::split(link).iter().any(is_whole)
    })
}

/// No word or number changes so often between small letters, capitals and digits.
fn is_scrambled(text: &str) -> bool {
    let kind = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_uppercase());
    text.as_bytes().chunk_by(|a, b| kind(a) == kind(b)).count() > 2.max(text.len() / 4)
}

/// Whether the word is a whole puzzle, or was one.
fn is_whole(word: &Word) -> bool {
    let is_code = || {
        word.text.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && [char::is_numeric, char::is_lowercase, char::is_uppercase]
                .iter()
                .all(|&it| word.text.contains(it))
            && is_scrambled(word.text)
    };
    let has_digits = || word.text.matches(char::is_numeric).nth(3).is_some();
    match word.text.len() {
        length if length >= SHORTEST_CODES[1] && !word.is_cells && is_code() => true,
        0..LONG_WORD => is_huge_number(word.text),
        81 if has_digits() || plain(word.text).is_some() => true,
        81 if word.text.matches('.').count() >= LONG_WORD => true,
        LONG_WORD..81 if !word.is_cells => is_run_length_code(word.text),
        LONG_WORD..81 => has_digits() && word.text.chars().count() >= LONG_WORD,
        _ => has_digits(),
    }
}

/// Givens, with a letter for each run of empty cells. Unlike a checksum, it has no 0.
fn is_run_length_code(word: &str) -> bool {
    let is_checksum =
        matches!(word.len(), 32 | 40 | 64) && word.bytes().all(|it| it.is_ascii_hexdigit());
    !is_checksum
        && word.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b'a'..=b'z' | b'_'))
        && word.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_GIVENS
}

fn read_word(line: usize, word: &Word, collector: &mut Collector) {
    if let Some(grid) = plain(word.text).or_else(|| without_affix(word.text)) {
        return collector.add(line..line + 1, grid);
    }
    if is_huge_number(word.text) || word.text.len() == 81 && is_rounded(word.text) {
        return collector.refuse(line, Doubt::Rounded);
    }
    if !word.is_cells {
        return collector.refuse(line, Doubt::Packed);
    }
    let slots: Vec<Slot> = word.text.chars().map(Slot::of_symbol).collect();
    let is_number = word.text.bytes().all(|byte| byte.is_ascii_digit());
    if slots.len() < 81 && is_number && !word.text.starts_with('0') {
        let reason = Doubt::PuzzleLength { cells: slots.len(), may_have_lost_zeros: true };
        return collector.refuse_cells(line, reason, &slots);
    }
    read_cells(line, &slots, collector);
}

/// Without the decimals of a number, or a name that a dash joins to it.
fn without_affix(word: &str) -> Option<Grid> {
    if let Some(number) = word.strip_suffix(".0").filter(|number| !number.contains('.')) {
        return plain(number);
    }
    let (name, puzzle) = word.rsplit_once('-')?;
    if name.is_empty() || name.len() >= LONG_WORD { None } else { plain(puzzle) }
}

pub fn read_strip(line: usize, Strip { slots, is_even, .. }: &Strip, collector: &mut Collector) {
    if !is_even && slots.len().is_multiple_of(81) {
        return collector.refuse_cells(line, Doubt::Misaligned, slots);
    }
    read_cells(line, slots, collector);
}

/// Cells in a row, which should make one puzzle or several.
pub fn read_cells(line: usize, slots: &[Slot], collector: &mut Collector) {
    if !slots.len().is_multiple_of(81) {
        return collector.refuse_cells(line, Doubt::length(slots.len()), slots);
    }
    stacks::enter(
        slots.chunks(81).map(|it| Attempt::of(it.into(), |_| line)),
        Proof::None,
        collector,
    );
}

fn is_rounded(word: &str) -> bool {
    let digits = word.trim_matches('0');
    word.ends_with("000")
        && (1..=KEPT_DIGITS).contains(&digits.len())
        && word.trim_start_matches('0').len() > 81 - 18
        && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// As in `7,00000E+79`, whose comma was taken for a break.
fn is_huge_number(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(digits, exponent)| {
        let is_number = digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        let is_huge = exponent.parse().is_ok_and(|exponent: u8| (50..=81).contains(&exponent));
        !digits.is_empty()
            && is_number
            && is_huge
            && (exponent.starts_with('+') || digits.contains('.'))
    })
}
