//! A whole puzzle on one line, perhaps among other fields.

use super::found::Doubt;
use super::{solutions, symbols};
use crate::sudoku::Grid;

/// A word this long, nearly all cells, was meant as a puzzle.
const LONG_WORD: usize = 30;
/// The most digits of a number that a spreadsheet keeps.
const KEPT_DIGITS: usize = 17;

/// The line's puzzles, or why they cannot be read. `None` if it does not seem to hold any.
pub fn read(line: &str) -> Option<Result<Vec<Grid>, Doubt>> {
    let mut grids = whole_words(line);
    if grids.is_empty() {
        grids.extend(spread_out(line));
    }
    // Beside a puzzle that cannot be read, a full grid is its solution.
    if grids.iter().all(solutions::is_full)
        && let Some(reason) = damage(line, !grids.is_empty())
    {
        return Some(Err(reason));
    }
    if grids.iter().any(is_rounded) && !line.contains("..") {
        return Some(Err(Doubt::Rounded));
    }
    if grids.is_empty() { None } else { Some(Ok(solutions::puzzles_among(grids))) }
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbols::digit(symbol).is_some()
}

fn whole_words(line: &str) -> Vec<Grid> {
    let is_rule = |word: &str| word.chars().all(|symbol| "-*_".contains(symbol));
    let words = line.split(|symbol| !is_in_word(symbol));
    let grid = |word: &str| symbols::grid(&symbols::digits(word)?);
    // A dash that is no empty cell may join a name to the puzzle.
    words
        .filter(|word| word.len() >= 81 && !is_rule(word))
        .filter_map(|word| grid(word).or_else(|| word.split('-').find_map(grid)))
        .collect()
}

/// 81 cells one by one, or in even groups, and nothing else.
fn spread_out(line: &str) -> Option<Grid> {
    if line.len() < 81 || !line.contains(|symbol: char| symbol.is_ascii_digit()) {
        return None;
    }
    if let Some(fields) = symbols::fields(line).filter(|fields| fields.len() == 81) {
        let cell = |field: &&str| match symbols::digits(field)?[..] {
            [] => Some(0),
            [digit] => Some(digit),
            _ => None,
        };
        return symbols::grid(&fields.iter().map(cell).collect::<Option<Vec<u8>>>()?);
    }
    let words = line.split(symbols::is_decoration).filter(|word| !word.is_empty());
    let groups: Vec<Vec<u8>> = words.map(symbols::digits).collect::<Option<_>>()?;
    let is_even = groups.iter().all(|group| group.len() == groups[0].len());
    if is_even { symbols::grid(&groups.concat()) } else { None }
}

fn is_rounded(grid: &Grid) -> bool {
    let filled = grid.filled();
    let (Some(first), Some(last)) = (filled.first(), filled.iter().last()) else { return false };
    first.index() < 18 && last.index() - first.index() < KEPT_DIGITS
}

fn damage(line: &str, has_full_grid: bool) -> Option<Doubt> {
    if line.split(|symbol| !is_in_word(symbol) && symbol != '+').any(is_huge_number) {
        return Some(Doubt::Exponent);
    }
    let stray =
        |text: &str| text.chars().filter(|&symbol| symbols::digit(symbol).is_none()).count();
    let has_digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count() >= 4;
    for word in line.split(|symbol| !is_in_word(symbol)).filter(|word| word.len() >= LONG_WORD) {
        let length = word.chars().count();
        if !has_digits(word) || stray(word) * 10 > length {
            continue;
        }
        if let Some(symbol) = word.chars().find(|&symbol| symbols::digit(symbol).is_none()) {
            return Some(Doubt::StrayInPuzzle(symbol));
        }
        if length != 81 {
            let may_have_lost_zeros =
                length < 81 && !word.starts_with('0') && word.bytes().all(|b| b.is_ascii_digit());
            return Some(Doubt::PuzzleLength { cells: length, may_have_lost_zeros });
        }
    }
    let cells = line.chars().count() - stray(line);
    let digits = line.bytes().filter(u8::is_ascii_digit).count();
    let letters = line.chars().filter(|symbol| symbol.is_alphabetic()).count();
    (!has_full_grid && cells >= 60 && digits >= 17 && letters * 4 < cells)
        .then_some(Doubt::CellsUnclear)
}

/// As in `7,00000E+79`, whose comma may have been taken for a break.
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
