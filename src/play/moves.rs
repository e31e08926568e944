//! Moves on one sound board. A move that cannot be made gives the reason.

use valuable::Valuable;

use super::goal::Goal;
use super::refusal::Refusal;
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

pub fn without_hints(board: &Board) -> Result<Board, Refusal> {
    let hints = board.played().iter().filter(|&cell| board.kind(cell) == Kind::Hint);
    let after = hints.fold(*board, |board, cell| board.with(cell, Kind::Empty, 0));
    if after == *board { Err(Refusal::NoHints) } else { Ok(after) }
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

/// The digit 0 clears the cell. A hint that is typed over with its own digit stays a hint.
pub fn entered(board: &Board, cell: Cell, digit: u8) -> Result<Board, Refusal> {
    if board.kind(cell) == Kind::Given {
        return Err(Refusal::Given);
    }
    Ok(if board.state()[cell] == digit { *board } else { board.with(cell, Kind::Entry, digit) })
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
