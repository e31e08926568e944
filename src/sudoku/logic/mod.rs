//! Solving as a person does: one step at a time, each with its reason.
//!
//! [`ladder`] tries the technique families in order. Each has a file, with its search over the
//! [`candidates`] and its [`Deduction`], which rates the step and holds its facts.

mod candidates;
mod chains;
mod changes;
mod choice;
mod effort;
mod ladder;
mod layouts;
mod marks;
mod position;
mod rating;
mod sketch;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod walk;

use std::sync::atomic::AtomicBool;

use super::{Cell, Grid};
use candidates::Candidates;
use choice::Candidate;
use effort::Effort;
use ladder::{Purpose, Solving};
use techniques::singles;

pub use marks::grouped;
pub use position::Position;
pub use rating::Rating;
pub use sketch::{Arrow, Mark, Part, Role, Sketch};
pub use step::Step;
pub use technique::{Hardest, Technique, TechniqueSet};

/// The work that one hint may take: someone is waiting for it.
const HINT_WORK: usize = 20_000_000;
/// The work that a whole board may take.
const BOARD_WORK: usize = 100_000_000;

fn solving<'a>(grid: &Grid, is_unique: bool, purpose: Purpose, effort: Effort<'a>) -> Solving<'a> {
    Solving::new(Candidates::new(grid), is_unique, purpose, effort)
}

/// The steps to the easiest digit that logic forces on `grid`, which must have a solution. `None` if
/// logic or its bounded effort runs out.
pub fn to_next_digit(grid: &Grid, is_unique: bool, cancelled: &AtomicBool) -> Option<Vec<Step>> {
    let effort = Effort::new(HINT_WORK, cancelled);
    up_to_a_digit(solving(grid, is_unique, Purpose::TEACHING, effort))
}

/// The first of `steps` that places a digit, after the eliminations that it rests on.
fn up_to_a_digit(steps: impl Iterator<Item = Step>) -> Option<Vec<Step>> {
    let mut earlier = Vec::new();
    for step in steps {
        if step.place.is_some() {
            return Some(needed_for(step, earlier));
        }
        earlier.push(step);
    }
    None
}

fn needed_for(last: Step, earlier: Vec<Step>) -> Vec<Step> {
    let mut needed = vec![last];
    for mut step in earlier.into_iter().rev() {
        step.eliminate
            .retain(|&(cell, digit)| needed.iter().any(|it| it.deduction.rests_on(cell, digit)));
        if !step.eliminate.is_empty() {
            needed.push(step);
        }
    }
    needed.reverse();
    needed
}

fn without(grid: &Grid, struck: &[(Cell, u8)]) -> Candidates {
    let mut candidates = Candidates::new(grid);
    struck.iter().for_each(|&(cell, digit)| candidates.remove(Candidate::new(cell, digit)));
    candidates
}

/// The easiest step on `grid` once `struck` are gone. They must leave it a solution.
pub fn next_step(
    grid: &Grid,
    struck: &[(Cell, u8)],
    is_unique: bool,
    cancelled: &AtomicBool,
) -> Option<Step> {
    let effort = Effort::new(HINT_WORK, cancelled);
    Solving::new(without(grid, struck), is_unique, Purpose::TEACHING, effort).next()
}

/// That step, in short parts.
pub fn parts(step: &Step, grid: &Grid, struck: &[(Cell, u8)]) -> Vec<Part> {
    step.parts(&without(grid, struck))
}

/// Every step, easiest first, until the board is solved or logic is stuck.
pub fn path(grid: &Grid, is_unique: bool, cancelled: &AtomicBool) -> Vec<Step> {
    solving(grid, is_unique, Purpose::TEACHING, Effort::new(BOARD_WORK, cancelled)).collect()
}

/// The hardest step of a puzzle with one solution. `None` if logic is stuck, is cancelled, needs
/// a step above `ceiling`, or has no cell to fill.
pub fn rate(givens: &Grid, ceiling: Rating, cancelled: &AtomicBool) -> Option<Hardest> {
    let mut solving =
        solving(givens, true, Purpose::rating(ceiling), Effort::new(BOARD_WORK, cancelled));
    let mut hardest = singles::fill_hidden(&mut solving.candidates, None);
    while let Some(step) = solving.next() {
        let this = Hardest { rating: step.rating(), technique: step.technique() };
        let so_far = hardest.filter(|it| it.rating >= this.rating).unwrap_or(this);
        hardest = singles::fill_hidden(&mut solving.candidates, Some(so_far));
    }
    hardest.filter(|it| solving.candidates.empty.is_empty() && it.rating <= ceiling)
}

/// `grid` with every digit that singles alone force.
pub fn fill_singles(grid: &Grid) -> Grid {
    let mut candidates = Candidates::new(grid);
    while let Some(step) = singles::hidden(&candidates).or_else(|| singles::naked(&candidates)) {
        step.apply(&mut candidates);
    }
    candidates.grid
}
