//! Telling a puzzle from the solution that is printed with it.

use super::found::Doubt;
use super::{Found, Unreadable};
use crate::sudoku::{Cell, FEWEST_GIVENS, Grid};

pub fn is_full(grid: &Grid) -> bool {
    grid.count() == 81
}

/// Whether `later` is `puzzle` with more cells filled in.
fn continues(later: &Grid, puzzle: &Grid) -> bool {
    (FEWEST_GIVENS..later.count()).contains(&puzzle.count())
        && Cell::all().all(|cell| puzzle[cell] == 0 || puzzle[cell] == later[cell])
}

/// The grids of one line, without solutions and games in progress.
pub fn puzzles_among(mut grids: Vec<Grid>) -> Vec<Grid> {
    if !grids.iter().all(is_full) {
        grids.retain(|grid| !is_full(grid));
    }
    grids.dedup_by(|next, kept| {
        if continues(kept, next) {
            *kept = *next;
        }
        next == kept || continues(next, kept)
    });
    grids
}

/// Drops each full grid that solves the puzzle before or after it.
pub fn drop_from(found: &mut Found) {
    let all = std::mem::take(&mut found.puzzles);
    let mut doubtful = Vec::new();
    for (index, grid) in all.iter().enumerate() {
        if is_full(&grid.givens) {
            let (before, after) = (index.checked_sub(1).map(|at| &all[at]), all.get(index + 1));
            if before.into_iter().chain(after).any(|near| continues(&grid.givens, &near.givens)) {
                continue;
            }
            let since = before.map_or(0, |puzzle| puzzle.lines.end);
            let next = found.unreadable.partition_point(|fault| fault.line < since);
            if found.unreadable.get(next).is_some_and(|fault| fault.line < grid.lines.start) {
                doubtful.push(Unreadable::new(grid.lines.start, Doubt::Solution));
                continue;
            }
        }
        found.puzzles.push(grid.clone());
    }
    found.unreadable.extend(doubtful);
    found.unreadable.sort_by_key(|fault| fault.line);
}
