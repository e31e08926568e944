//! Moves on one sound board. A move that cannot be made gives the reason.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use valuable::Valuable;

use super::advice::Advice;
use super::goal::Goal;
use super::refusal::Refusal;
use super::typos;
use crate::facts::AnyFacts;
use crate::record::{Board, Kind};
use crate::sudoku::{Cell, Grid, logic};

/// `board` with every cell that differs from `grid` filled in as a hint.
fn hinted_to(board: &Board, grid: &Grid) -> Board {
    let changed = board.state().differences(grid).iter();
    changed.fold(*board, |board, cell| board.with(cell, Kind::Hint, grid[cell]))
}

/// What a player should know about a solve.
#[derive(Clone, Copy, Debug, Valuable)]
pub struct Solved {
    pub is_unique: bool,
    pub replaced: usize,
}

pub fn solve(board: &Board) -> Result<(Board, Solved), Refusal> {
    let Goal { solution, is_unique, wrong } = Goal::of(board)?;
    Ok((hinted_to(board, &solution), Solved { is_unique, replaced: wrong.len() }))
}

pub fn filled(board: &Board) -> Result<Board, Refusal> {
    if !Goal::of(board)?.wrong.is_empty() {
        return Err(Refusal::SinglesAfterMistake);
    }
    let grid = logic::fill_singles(board.state());
    if grid == *board.state() { Err(Refusal::NoSingles) } else { Ok(hinted_to(board, &grid)) }
}

pub fn reset(board: &Board) -> Result<Board, Refusal> {
    if board.is_fresh() { Err(Refusal::NoEntries) } else { Ok(Board::new(*board.givens())) }
}

/// The puzzle whose givens are all the digits of `board`.
pub fn promoted(board: &Board) -> Result<Board, Refusal> {
    if board.is_fresh() {
        return Err(Refusal::NoEntries);
    }
    if !board.is_solved() && !Goal::of(board)?.wrong.is_empty() {
        return Err(Refusal::GivensFromMistake);
    }
    Ok(Board::new(*board.state()))
}

/// The digit 0 clears the cell.
pub fn entered(board: &Board, cell: Cell, digit: u8) -> Result<Board, Refusal> {
    if board.kind(cell) == Kind::Given {
        return Err(Refusal::Given);
    }
    Ok(board.with(cell, Kind::Entry, digit))
}

/// The puzzle with one given set or cleared, and no entries; `None` if that changes no given.
pub fn with_given(board: &Board, cell: Cell, digit: u8) -> Option<Board> {
    if board.givens()[cell] == digit {
        return None;
    }
    Some(Board::new(*board.givens()).with(cell, Kind::Given, digit))
}

/// Whether `after` needs a line of its own: as in the game, progress stays with the old givens.
pub fn is_another_board(before: &Board, after: &Board) -> bool {
    !before.is_fresh() && before.givens() != after.givens()
}

/// A move in a board view.
#[derive(Clone, Debug)]
pub enum Move {
    Enter(Cell, u8),
    Give(Cell, u8),
    /// The digit of a step, as a hint.
    Reveal(Cell, u8),
    /// Givens with a typo taken out.
    Correct(Vec<(Cell, u8)>),
    Hint,
    Solve,
    Reset,
}

impl Move {
    /// The board after the move, and anything that the player should be told.
    pub fn make(
        &self,
        board: &Board,
        cancelled: &AtomicBool,
    ) -> Result<(Board, Option<AnyFacts>), Refusal> {
        Ok(match *self {
            Move::Enter(cell, digit) => (entered(board, cell, digit)?, None),
            Move::Give(cell, digit) => (with_given(board, cell, digit).unwrap_or(*board), None),
            Move::Reveal(cell, digit) => {
                (entered(board, cell, digit)?.with(cell, Kind::Hint, digit), None)
            }
            Move::Correct(ref givens) => (typos::corrected(board, givens), None),
            Move::Reset => (reset(board)?, None),
            Move::Hint => {
                let advice = Advice::of(board, &Goal::of(board)?, cancelled)?;
                (advice.applied_to(board), Some(Arc::new(advice)))
            }
            Move::Solve => {
                let (board, solved) = solve(board)?;
                (board, Some(Arc::new(solved)))
            }
        })
    }
}
