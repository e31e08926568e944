//! Moves on one sound board. A move that cannot be made gives the reason.

use std::sync::atomic::AtomicBool;

use super::Verdict;
use super::advice::Advice;
use crate::record::{Board, Kind};
use crate::sudoku::{Cell, CellSet, Grid, Solutions, logic, solve};
use crate::words::counted;

pub type Refused = &'static str;

const SOLVED: Refused = "This board is already solved.";
const UNDECIDED: Refused = "The solver gave up on this board.";

/// A solution to play towards.
pub struct Goal {
    pub solution: Grid,
    pub is_unique: bool,
    /// The entries that cannot stay.
    pub wrong: CellSet,
}

impl Goal {
    pub fn of(board: &Board) -> Result<Goal, Refused> {
        let (solution, is_unique) = match Verdict::of(board.givens()) {
            Verdict::Unique(solution) => (solution, true),
            Verdict::Multiple => (closest_solution(board).ok_or(UNDECIDED)?, false),
            Verdict::RowOrder => {
                return Err("This puzzle is written row by row. Convert it from row order first.");
            }
            Verdict::GivenConflict => {
                return Err("Two givens clash, so this puzzle has no solution.");
            }
            Verdict::NoSolution => return Err("This puzzle has no solution."),
            Verdict::Undecided => return Err(UNDECIDED),
        };
        Ok(Goal { solution, is_unique, wrong: differing(board, &solution) })
    }

    /// What a player should know about solving, as the rest of a sentence.
    pub fn caveats(&self) -> String {
        let several = if self.is_unique { "" } else { " (one of several solutions)" };
        format!("{several}{}", replacing(self.wrong.len()))
    }

    /// The goal of a board that still has a move to make.
    pub fn ahead_of(board: &Board) -> Result<Goal, Refused> {
        Goal::of(board)
            .and_then(|goal| if goal.solution == *board.state() { Err(SOLVED) } else { Ok(goal) })
    }
}

pub fn replacing(wrong: usize) -> String {
    if wrong == 0 {
        String::new()
    } else {
        format!(", replacing {}", counted(wrong, "wrong entry"))
    }
}

/// The entries that are not in `solution`.
pub fn differing(board: &Board, solution: &Grid) -> CellSet {
    board.played().iter().filter(|&cell| board.state()[cell] != solution[cell]).collect()
}

/// A solution with all the entries, or failing that, one to which no further entry can be added.
fn closest_solution(board: &Board) -> Option<Grid> {
    let any_solution = |grid: &Grid| match solve(grid) {
        Solutions::Unique(solution) | Solutions::Multiple(solution) => Some(solution),
        Solutions::None | Solutions::Undecided => None,
    };
    if let Some(solution) = any_solution(board.state()) {
        return Some(solution);
    }
    let mut kept = *board.givens();
    let mut solution = any_solution(&kept)?;
    let clashing = board.state().conflicts();
    for cell in (board.played() - clashing).iter().chain(board.played() & clashing) {
        kept[cell] = board.state()[cell];
        if solution[cell] != kept[cell] {
            match any_solution(&kept) {
                Some(better) => solution = better,
                None => kept[cell] = 0,
            }
        }
    }
    Some(solution)
}

/// `board` with every cell that differs from `grid` filled in as a hint.
fn hinted_to(board: &Board, grid: &Grid) -> Board {
    let changed = Cell::all().filter(|&cell| board.state()[cell] != grid[cell]);
    changed.fold(*board, |board, cell| board.with(cell, Kind::Hint, grid[cell]))
}

pub fn solved(board: &Board, goal: &Goal) -> Board {
    hinted_to(board, &goal.solution)
}

pub fn filled(board: &Board) -> Result<Board, Refused> {
    if !Goal::ahead_of(board)?.wrong.is_empty() {
        return Err("An entry is wrong, and singles would spread the mistake. Hint clears it.");
    }
    let grid = logic::fill_singles(board.state());
    if grid == *board.state() {
        Err("No digit is forced by singles alone.")
    } else {
        Ok(hinted_to(board, &grid))
    }
}

pub fn reset(board: &Board) -> Result<Board, Refused> {
    if board.is_fresh() {
        Err("This board has no entries.")
    } else {
        Ok(Board::new(*board.givens()))
    }
}

/// The digit 0 clears the cell.
pub fn entered(board: &Board, cell: Cell, digit: u8) -> Result<Board, Refused> {
    if board.kind(cell) == Kind::Given {
        return Err("That cell is a given. Only editing the givens can change it.");
    }
    Ok(board.with(cell, Kind::Entry, digit))
}

/// The puzzle with one given set or cleared, and no entries; `None` if that changes no given.
pub fn given(board: &Board, cell: Cell, digit: u8) -> Option<Board> {
    (board.givens()[cell] != digit)
        .then(|| Board::new(*board.givens()).with(cell, Kind::Given, digit))
}

/// Whether `after` needs a line of its own: as in the game, progress stays with the old givens.
pub fn is_another_board(before: &Board, after: &Board) -> bool {
    !before.is_fresh() && before.givens() != after.givens()
}

/// A move in a board view.
#[derive(Clone, Copy, Debug)]
pub enum Move {
    Enter(Cell, u8),
    Give(Cell, u8),
    Hint,
    Solve,
    Reset,
}

impl Move {
    /// The board after the move, and anything that the player should be told.
    pub fn make(
        self,
        board: &Board,
        cancelled: &AtomicBool,
    ) -> Result<(Board, Option<String>), Refused> {
        Ok(match self {
            Move::Enter(cell, digit) => (entered(board, cell, digit)?, None),
            Move::Give(cell, digit) => (given(board, cell, digit).unwrap_or(*board), None),
            Move::Reset => (reset(board)?, None),
            Move::Hint => {
                let advice = Advice::of(board, &Goal::ahead_of(board)?, cancelled)?;
                (advice.applied_to(board), Some(advice.explanation))
            }
            Move::Solve => {
                let goal = Goal::ahead_of(board)?;
                (solved(board, &goal), Some(format!("Solved{}.", goal.caveats())))
            }
        })
    }
}
