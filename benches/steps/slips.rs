//! Miscopies puzzles, and counts how often the true one is among the corrections.

use std::sync::atomic::AtomicBool;

use sudoku_lsp::play::typos::{corrected, corrections, missing_given, open_cells};
use sudoku_lsp::record::Board;
use sudoku_lsp::sudoku::{Cell, Grid, Solutions, solve};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Changed,
    Moved,
    Extra,
    Swapped,
    SkippedBlank,
    DoubledBlank,
    Missing,
}

use Slip::*;

pub const ALL: [Slip; 7] = [Changed, Moved, Extra, Swapped, SkippedBlank, DoubledBlank, Missing];

#[derive(Debug, Default)]
pub struct Tally {
    /// The slips that left no solution or several. The others go unnoticed.
    pub noticed: usize,
    /// The true puzzle is among the fixes; or the cell of a missing given is among those named.
    pub offered: usize,
    /// It is the first fix; or the only cell named.
    pub first: usize,
}

/// Makes one seeded `slip` in each puzzle that has room for it.
pub fn tally(puzzles: &[Grid], slip: Slip) -> Tally {
    let (mut tally, mut state, never) = (Tally::default(), slip as u64, AtomicBool::new(false));
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    };
    for puzzle in puzzles {
        let copy = (0..1000).find_map(|_| miscopied(puzzle, slip, &mut below));
        let Some(copy) = copy.filter(|it| !matches!(solve(it), Solutions::Unique(_))) else {
            continue;
        };
        let board = Board::new(copy);
        let fixes = corrections(&board, &never);
        let rank = if slip == Missing {
            let named = missing_given(&copy, open_cells(&copy, &never), &fixes);
            (!(named & copy.differences(puzzle)).is_empty()).then(|| named.len() - 1)
        } else {
            fixes.iter().position(|fix| corrected(&board, &fix.givens).givens() == puzzle)
        };
        tally.noticed += 1;
        tally.offered += usize::from(rank.is_some());
        tally.first += usize::from(rank == Some(0));
    }
    tally
}

fn miscopied(puzzle: &Grid, slip: Slip, below: &mut impl FnMut(usize) -> usize) -> Option<Grid> {
    let is_at_blank = [Extra, SkippedBlank, DoubledBlank].contains(&slip);
    let cell = Some(Cell::new(below(81))).filter(|&cell| (puzzle[cell] == 0) == is_at_blank)?;
    let mut typed: Vec<u8> = Cell::all().map(|cell| puzzle[cell]).collect();
    match slip {
        Changed | Extra => typed[cell.index()] = 1 + below(9) as u8,
        Missing => typed[cell.index()] = 0,
        Moved | Swapped => {
            let (down, right) = [(0, 1), (0, -1), (1, 0), (-1, 0)][below(4)];
            let row = cell.row().checked_add_signed(down).filter(|&row| row < 9)?;
            let column = cell.column().checked_add_signed(right).filter(|&column| column < 9)?;
            let beside =
                Some(Cell::at(row, column)).filter(|&it| (puzzle[it] == 0) == (slip == Moved))?;
            typed.swap(cell.index(), beside.index());
        }
        SkippedBlank => drop(typed.remove(cell.index())),
        DoubledBlank => typed.insert(cell.index(), 0),
    }
    typed.resize(81, 0);
    Some(Grid::from_fn(|cell| typed[cell.index()])).filter(|copy| copy != puzzle)
}
