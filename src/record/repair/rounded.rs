//! A full State that a spreadsheet took for a number.

use crate::record::Offset;
use crate::sudoku::Grid;

/// The most digits of a number that a spreadsheet keeps.
pub const KEPT_DIGITS: usize = 17;

/// The digits that remain. The last may have been rounded up. Empty if State had blanks at its ends.
#[derive(Clone)]
pub struct Rounded(String);

impl Rounded {
    /// Reads `6,45983E+80`, or the same with its zeros written out.
    pub fn read(state: &[u8]) -> Option<Rounded> {
        let state = str::from_utf8(state).ok()?.trim();
        let (digits, length) = match state.split_once(['E', 'e']) {
            Some((digits, exponent)) if exponent.starts_with('+') => {
                (digits.replacen([',', '.'], "", 1), exponent.parse::<u8>().ok()? as usize + 1)
            }
            _ if state.len() == 81 && !state.starts_with('0') => (state.to_owned(), 81),
            _ => return None,
        };
        let digits = digits.trim_end_matches('0');
        if !(1..=KEPT_DIGITS).contains(&digits.len())
            || !digits.bytes().all(|it| matches!(it, b'1'..=b'9'))
        {
            return None;
        }
        Some(Rounded(if length == 81 { digits.into() } else { String::new() }))
    }

    pub fn sure_digits(&self) -> Vec<u8> {
        self.0.as_bytes()[..self.0.len().saturating_sub(1)].into()
    }

    pub fn agrees_with(&self, solution: &Grid) -> bool {
        let mut digits = Offset::all().map(|offset| u64::from(solution[offset.cell()]));
        let exact = digits.by_ref().take(self.0.len()).fold(0, |number, digit| number * 10 + digit);
        self.0.parse().is_ok_and(|kept: u64| kept == exact || kept == exact + 1)
    }
}
