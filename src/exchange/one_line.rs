//! Whole puzzles on one line: as a word each, or cell by cell.

use super::found::{Doubt, Unreadable};
use super::ledger::{Attempt, Ledger, Proof};
use super::row::NARROWEST_PUZZLE;
use super::slots::{self, Cells, Slot};
use super::tokens::{LONG_WORD, Token};
use crate::sudoku::{FEWEST_GIVENS, Grid};

/// The most digits of a number that a spreadsheet keeps.
const KEPT_DIGITS: usize = 17;
/// How many fields of one digit may stand beside a puzzle's cells in a table.
const MOST_OTHER_FIELDS: usize = 4;

/// The usual line, read without cutting it into words.
pub fn plain(line: &str) -> Option<Grid> {
    let cells: &[u8; 81] = line.as_bytes().try_into().ok()?;
    if !cells.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.')) {
        return None;
    }
    let grid = Grid::from_fn(|cell| cells[cell.index()].saturating_sub(b'0'));
    if is_rounded(line) { None } else { Some(grid) }
}

/// Whether the word is a whole puzzle, or was one.
pub fn is_whole(word: &Token) -> bool {
    let has_digits = || word.text.matches(char::is_numeric).nth(3).is_some();
    match word.text.len() {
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

pub fn read_word(line: usize, word: &Token, ledger: &mut Ledger) {
    if let Some(grid) = plain(word.text).or_else(|| without_affix(word.text)) {
        return ledger.add(line..line + 1, grid);
    }
    if is_huge_number(word.text) {
        return ledger.refuse(line, Doubt::Exponent);
    }
    if !word.is_cells {
        return ledger.refuse(line, Doubt::Packed);
    }
    if word.text.len() == 81 && is_rounded(word.text) {
        return ledger.refuse(line, Doubt::Rounded);
    }
    if let Some((givens, state)) = with_placed_digits(word.text) {
        return ledger.add_played(line..line + 1, givens, &state);
    }
    let slots: Vec<Slot> = word.text.chars().map(Slot::of_symbol).collect();
    let is_number = word.text.bytes().all(|byte| byte.is_ascii_digit());
    if slots.len() < 81 && is_number && !word.text.starts_with('0') {
        let reason = Doubt::PuzzleLength { cells: slots.len(), may_have_lost_zeros: true };
        return ledger.refuse_cells(line, reason, &slots);
    }
    read_cells(line, &slots, Proof::None, ledger);
}

/// Without the decimals of a number, or a name that a dash joins to it.
fn without_affix(word: &str) -> Option<Grid> {
    if let Some(number) = word.strip_suffix(".0").filter(|number| !number.contains('.')) {
        return plain(number);
    }
    let (name, puzzle) = word.rsplit_once('-')?;
    if name.is_empty() || name.len() >= LONG_WORD { None } else { plain(puzzle) }
}

/// HoDoKu writes `+` before each digit that the player placed.
fn with_placed_digits(word: &str) -> Option<(Grid, Grid)> {
    let state = plain(&word.replace('+', ""))?;
    let mut givens = String::new();
    for (index, part) in word.split('+').enumerate() {
        if index > 0 {
            givens.push('.');
            givens += part.strip_prefix(|symbol| matches!(symbol, '1'..='9'))?;
        } else {
            givens += part;
        }
    }
    Some((plain(&givens)?, state))
}

/// Cells in a row, which should make one puzzle or several.
pub fn read_cells(line: usize, slots: &[Slot], proof: Proof, ledger: &mut Ledger) {
    if !slots.len().is_multiple_of(81) {
        let reason = Doubt::PuzzleLength { cells: slots.len(), may_have_lost_zeros: false };
        return ledger.refuse_cells(line, reason, slots);
    }
    let attempt = |slots: &[Slot]| Attempt {
        lines: line..line + 1,
        slots: slots.to_vec(),
        cells: slots::cells(slots).map_err(|(_, reason)| Unreadable { line, reason }),
    };
    ledger.add_stack(slots.chunks(81).map(attempt), proof);
}

/// A table's record with a field for each cell. `fits_header` shows that it has none too many.
pub fn read_record(line: usize, slots: &[Slot], fits_header: bool, ledger: &mut Ledger) {
    let is_other = |slot: &Slot| matches!(slot, Slot::Word | Slot::Number);
    if slots.split(is_other).all(|run| run.len() < 81) {
        return read_cells(line, slots, Proof::None, ledger);
    }
    for mut run in slots.split(is_other).filter(|run| run.len() >= NARROWEST_PUZZLE) {
        while run.len() % 81 != 0
            && run.contains(&Slot::Symbol('0'))
            && let [Slot::Blank, rest @ ..] | [rest @ .., Slot::Blank] = run
        {
            run = rest;
        }
        let spare = run.len() % 81;
        if (1..=MOST_OTHER_FIELDS).contains(&spare) && run.len() > 81 && fits_header {
            let is_start = |&start: &usize| match slots::cells(&run[start..start + 81]) {
                Ok(Cells::Digits(grid)) => Proof::OneSolution.holds_for(&grid),
                _ => false,
            };
            if let [start] = Vec::from_iter((0..=spare).filter(is_start))[..] {
                run = &run[start..start + run.len() - spare];
            }
        }
        read_cells(line, run, Proof::None, ledger);
    }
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
