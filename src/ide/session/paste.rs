//! What a text that is pasted on a board holds.

use crate::exchange::{self, Puzzle};
use crate::ide::keys::{NEARLY_A_PUZZLE, cell_count, digits};
use crate::play::Refusal;
use crate::record::Board;
use crate::sudoku::Grid;

pub enum Pasted {
    /// With the count of those that could not be read.
    Boards(Vec<Board>, usize),
    /// Row by row, with 0 for an empty one.
    Cells(Vec<u8>),
}

pub fn read(text: &str) -> Result<Pasted, Refusal> {
    let (found, cells) = (exchange::read(text), cell_count(text));
    if !found.puzzles.is_empty() {
        let boards = found.puzzles.iter().map(Puzzle::board).collect();
        return Ok(Pasted::Boards(boards, found.unreadable.len()));
    }
    // Spaces that only lay the cells out are not among them.
    let digits = Some(digits(text)).filter(|all| all.len() == cells);
    let digits = digits.unwrap_or_else(|| self::digits(&text.replace(' ', "")));
    match cells {
        // It is what would be typed, so it is taken with any slip, whose fixes are then offered.
        81 if digits.iter().any(|&digit| digit != 0) => {
            Ok(Pasted::Boards(vec![Board::new(Grid::from_fn(|cell| digits[cell.index()]))], 0))
        }
        1..NEARLY_A_PUZZLE => Ok(Pasted::Cells(digits)),
        _ => Err(Refusal::NotAPuzzle { cells }),
    }
}
