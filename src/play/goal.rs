//! The solution that hints and Solve lead to.

use super::refusal::Refusal;
use super::verdict::Verdict;
use crate::record::Board;
use crate::sudoku::{CellSet, Grid, solve};

pub struct Goal {
    pub solution: Grid,
    pub is_unique: bool,
    /// The entries that cannot stay.
    pub wrong: CellSet,
}

impl Goal {
    /// Refusal for a board with no move left to make.
    pub fn of(board: &Board) -> Result<Goal, Refusal> {
        let (solution, is_unique) = match Verdict::of(board.givens()) {
            Verdict::Unique(solution) => (solution, true),
            Verdict::Multiple => (closest_solution(board).ok_or(Refusal::Undecided)?, false),
            Verdict::RowOrder => return Err(Refusal::RowOrder),
            Verdict::GivenConflict => return Err(Refusal::GivenConflict),
            Verdict::NoSolution => return Err(Refusal::NoSolution),
            Verdict::Undecided => return Err(Refusal::Undecided),
        };
        if solution == *board.state() {
            return Err(Refusal::Solved);
        }
        Ok(Goal { solution, is_unique, wrong: wrong_entries(board, &solution) })
    }
}

/// The entries that are not in `solution`.
pub fn wrong_entries(board: &Board, solution: &Grid) -> CellSet {
    board.played().iter().filter(|&cell| board.state()[cell] != solution[cell]).collect()
}

/// A solution with all the entries, or failing that, one to which no further entry can be added.
fn closest_solution(board: &Board) -> Option<Grid> {
    if let Some(solution) = solve(board.state()).any() {
        return Some(solution);
    }
    let mut kept = *board.givens();
    let mut solution = solve(&kept).any()?;
    let clashing = board.state().conflicts();
    for cell in (board.played() - clashing).iter().chain(board.played() & clashing) {
        kept[cell] = board.state()[cell];
        if solution[cell] != kept[cell] {
            match solve(&kept).any() {
                Some(better) => solution = better,
                None => kept[cell] = 0,
            }
        }
    }
    Some(solution)
}
