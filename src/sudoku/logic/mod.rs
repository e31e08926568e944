//! Solving as a person does: one step at a time, each with its reason.
//!
//! [`ladder`] tries the technique families in order. Each has a file, with its search over the
//! [`candidates`] and its [`Deduction`], which rates the step and holds its facts.

mod candidates;
mod chains;
mod choice;
mod effort;
mod hint;
mod ladder;
mod marks;
mod rating;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use super::Grid;
use candidates::Candidates;
use effort::Effort;
use ladder::Solving;
use techniques::singles;

pub use hint::Hint;
pub use marks::grouped;
pub use rating::{Hardest, Rating};
pub use step::Step;
pub use technique::Technique;

/// The work that one hint may take: someone is waiting for it.
const HINT_WORK: usize = 20_000_000;
/// The work that a whole board may take.
const BOARD_WORK: usize = 100_000_000;

fn solving<'a>(grid: &Grid, is_unique: bool, ceiling: Rating, effort: Effort<'a>) -> Solving<'a> {
    Solving { candidates: Candidates::new(grid), is_unique, ceiling, effort }
}

/// The easiest digit that logic forces on `grid`, which must have a solution. `None` if logic or
/// its bounded effort runs out.
pub fn hint(grid: &Grid, is_unique: bool, cancelled: &AtomicBool) -> Option<Hint> {
    Hint::of(solving(grid, is_unique, Rating::MAX, Effort::new(HINT_WORK, cancelled)))
}

/// Every step, easiest first, until the board is solved or logic is stuck.
pub fn path(grid: &Grid, is_unique: bool, cancelled: &AtomicBool) -> Vec<Step> {
    solving(grid, is_unique, Rating::MAX, Effort::new(BOARD_WORK, cancelled)).collect()
}

/// The hardest step of a puzzle with one solution. `None` if logic is stuck, is cancelled, needs
/// a step above `ceiling`, or has no cell to fill.
pub fn rate(givens: &Grid, ceiling: Rating, cancelled: &AtomicBool) -> Option<Hardest> {
    let mut solving = solving(givens, true, ceiling, Effort::new(BOARD_WORK, cancelled));
    let hardest = solving
        .by_ref()
        .map(|step| Hardest { rating: step.rating(), technique: step.technique() })
        .reduce(|hardest, next| if next.rating > hardest.rating { next } else { hardest });
    if solving.candidates.empty.is_empty() { hardest } else { None }
}

/// `grid` with every digit that singles alone force.
pub fn fill_singles(grid: &Grid) -> Grid {
    let mut candidates = Candidates::new(grid);
    while let Some(step) = singles::hidden(&candidates).or_else(|| singles::naked(&candidates)) {
        candidates.apply(&step);
    }
    candidates.grid
}
