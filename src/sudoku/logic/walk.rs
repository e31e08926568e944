//! A step as short parts, of which the last draws the conclusion.

use valuable::Valuable;

use super::Step;
use super::candidates::Candidates;
use super::marks::{Marks, grouped};
use super::sketch::{Part, Role};
use crate::facts::AnyFacts;
use crate::sudoku::Cell;

/// Past this many digits, cells and joining words, a conclusion points to the board instead.
const LONGEST_LIST: usize = 14;

#[derive(Debug, Valuable)]
struct Closing {
    reason: AnyFacts,
    upshot: Upshot,
}

#[derive(Debug, Valuable)]
enum Upshot {
    Place {
        cell: Cell,
        digit: u8,
    },
    Strike(Vec<Marks>),
    StrikeMany(usize),
    /// Within a chain, where it holds only under the assumption.
    RuleOut(Vec<Marks>),
    RuleOutMany(usize),
}

impl Step {
    /// `board` is the one on which the step was found.
    pub(super) fn parts(&self, board: &Candidates) -> Vec<Part> {
        let parts = self.deduction.walk(board, &self.eliminate);
        if let Some((cell, digit)) = self.place {
            return closed(parts, Upshot::Place { cell, digit }, &[(cell, digit)], Role::Place);
        }
        let many = Upshot::StrikeMany(self.eliminate.len());
        let upshot = short_list(&self.eliminate).map_or(many, Upshot::Strike);
        closed(parts, upshot, &self.eliminate, Role::Eliminate)
    }

    /// The same for a step inside a chain, which needs only `ruled_out` of it.
    pub(super) fn parts_as_lemma(&self, board: &Candidates, ruled_out: &[(Cell, u8)]) -> Vec<Part> {
        let upshot =
            short_list(ruled_out).map_or(Upshot::RuleOutMany(ruled_out.len()), Upshot::RuleOut);
        closed(self.deduction.walk(board, ruled_out), upshot, ruled_out, Role::Off)
    }
}

fn short_list(candidates: &[(Cell, u8)]) -> Option<Vec<Marks>> {
    let groups = grouped(candidates);
    let length: usize = groups.iter().map(|group| group.name_count() + 3).sum();
    if length <= LONGEST_LIST { Some(groups) } else { None }
}

fn closed(mut parts: Vec<Part>, upshot: Upshot, changed: &[(Cell, u8)], role: Role) -> Vec<Part> {
    if let Some(Part { text, mut sketch }) = parts.pop() {
        parts.push(sketch.candidates(changed, role).saying(Closing { reason: text, upshot }));
    }
    parts
}
