//! Miscopies puzzles, and counts how often the true one is among the corrections.

use std::sync::atomic::AtomicBool;

use sudoku_lsp::play::typos::{corrected, corrections};
use sudoku_lsp::record::Board;
use sudoku_lsp::sudoku::{Cell, CellSet, Grid, Solutions, solve};

pub const KINDS: [&str; 3] = ["a digit changed", "a digit moved", "an extra digit"];

#[derive(Debug, Default)]
pub struct Tally {
    /// The slips that left no solution or several. The others go unnoticed.
    pub noticed: usize,
    pub offered: usize,
    pub first: usize,
}

/// Makes one seeded slip of `KINDS[kind]` in each puzzle.
pub fn tally(puzzles: &[Grid], kind: usize) -> Tally {
    let (mut tally, mut state) = (Tally::default(), kind as u64);
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    };
    for puzzle in puzzles {
        let copy = std::iter::repeat_with(|| miscopied(puzzle, kind, &mut below)).flatten().next();
        let board = Board::new(copy.expect("the attempts never end"));
        if matches!(solve(board.givens()), Solutions::Unique(_)) {
            continue;
        }
        let fixes = corrections(&board, &AtomicBool::new(false));
        let place =
            fixes.iter().position(|fix| corrected(&board, &fix.givens()).givens() == puzzle);
        tally.noticed += 1;
        tally.offered += usize::from(place.is_some());
        tally.first += usize::from(place == Some(0));
    }
    tally
}

fn miscopied(puzzle: &Grid, kind: usize, below: &mut impl FnMut(usize) -> usize) -> Option<Grid> {
    let cells = if kind == 2 { CellSet::ALL - puzzle.filled() } else { puzzle.filled() };
    let (cell, mut copy) = (cells.iter().nth(below(cells.len()))?, *puzzle);
    if kind == 1 {
        let (down, right) = [(0, 1), (0, -1), (1, 0), (-1, 0)][below(4)];
        let row = cell.row().checked_add_signed(down).filter(|&row| row < 9)?;
        let column = cell.column().checked_add_signed(right).filter(|&column| column < 9)?;
        let beside = Some(Cell::at(row, column)).filter(|&beside| puzzle[beside] == 0)?;
        (copy[cell], copy[beside]) = (0, puzzle[cell]);
    } else {
        copy[cell] = 1 + below(9) as u8;
    }
    Some(copy).filter(|copy| copy != puzzle)
}
