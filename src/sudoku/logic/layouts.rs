//! Whether a digit, taken alone, has a place that it can never use. If not, no fish, strong links or Nishio
//! on that digit can rule anything out, and asking this is far quicker than asking them.

use super::candidates::Candidates;
use super::choice::{bits, digit_bit};
use crate::sudoku::{CellSet, Unit};

/// For each digit, the places that were last looked at, and the answer.
#[derive(Default)]
pub struct Layouts([(CellSet, bool); 9]);

impl Layouts {
    /// Those of `digits` with a place that no layout of the digit over the board uses.
    pub fn doubtful(&mut self, board: &Candidates, digits: impl Iterator<Item = u8>) -> u16 {
        let mut doubtful = 0;
        for digit in digits {
            let (places, has_dead_end) = &mut self.0[usize::from(digit) - 1];
            if *places != board.places(digit) {
                let rows = std::array::from_fn(|row| board.positions(Unit::Row(row as u8), digit));
                (*places, *has_dead_end) = (board.places(digit), !uses_every_place(rows));
            }
            doubtful |= if *has_dead_end { digit_bit(digit) } else { 0 };
        }
        doubtful
    }
}

/// `rows` has the digit's columns in each row; none where it is placed.
fn uses_every_place(rows: [u16; 9]) -> bool {
    let mut unused = rows;
    while let Some(row) = unused.iter().position(|&columns| columns != 0) {
        let mut trial = rows;
        trial[row] = 1 << unused[row].trailing_zeros();
        if !lay_out(&trial, 0, (0, 0), &mut unused) {
            return false;
        }
    }
    true
}

/// Fills the rows from `row` on, and takes the places of the first layout out of `unused`.
fn lay_out(
    rows: &[u16; 9],
    row: usize,
    (columns, boxes): (u16, u16),
    unused: &mut [u16; 9],
) -> bool {
    let Some(&places) = rows.get(row) else { return true };
    let boxes = if row.is_multiple_of(3) { 0 } else { boxes };
    if places == 0 {
        return lay_out(rows, row + 1, (columns, boxes), unused);
    }
    let free = places & !columns & !boxes;
    for column in bits(free & unused[row]).chain(bits(free & !unused[row])) {
        let taken = (columns | 1 << column, boxes | 0o7 << (column / 3 * 3));
        if lay_out(rows, row + 1, taken, unused) {
            unused[row] &= !(1 << column);
            return true;
        }
    }
    false
}
