//! The account of a source: every grid in it, and everything that was refused.

use std::ops::Range;

use super::found::{Doubt, Puzzle, Unreadable};
use super::labels::{Context, Role};
use super::leftovers::{Leftovers, Tally};
use super::slots::{Cells, Slot};
use crate::sudoku::{FEWEST_GIVENS, Grid, Solutions, solve};

/// As many as the game's file may have lines.
const MAX_GRIDS: usize = 1_000_000;
const MAX_REFUSALS: usize = 100_000;

/// What a grid must be to be believed. The less its layout shows where it starts, the more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    None,
    NoClash,
    OneSolution,
}

impl Proof {
    pub fn holds_for(self, grid: &Grid) -> bool {
        match self {
            Proof::None => true,
            Proof::NoClash => grid.count() >= FEWEST_GIVENS && grid.conflicts().is_empty(),
            Proof::OneSolution => matches!(solve(grid), Solutions::Unique(_)),
        }
    }
}

/// One grid's worth of the source.
pub struct Attempt {
    pub lines: Range<usize>,
    pub slots: Vec<Slot>,
    pub cells: Result<Cells, Unreadable>,
}

impl Attempt {
    pub fn passes(&self, proof: Proof) -> bool {
        match &self.cells {
            Ok(Cells::Digits(grid)) => proof.holds_for(grid),
            Ok(Cells::Marks(_)) => true,
            Err(_) => false,
        }
    }
}

/// The digits of a refused grid, by which its progress is still known.
pub struct Remains {
    pub line: usize,
    pub digits: Box<[u8]>,
}

#[derive(Default)]
pub struct Ledger {
    /// Puzzles and their companions alike.
    pub grids: Vec<Puzzle>,
    pub unreadable: Vec<Unreadable>,
    pub remains: Vec<Remains>,
    /// That of the next grid.
    pub context: Context,
    records: usize,
    leftovers: Leftovers,
    is_full: bool,
}

impl Ledger {
    pub fn start_record(&mut self, role: Role, is_field: bool) {
        self.records += 1;
        self.context = Context { record: self.records, role, is_field };
    }

    /// Past a limit, which it has named. It takes nothing more.
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    pub fn follows_refusal(&self) -> bool {
        self.unreadable.last().map(|it| it.line) > self.grids.last().map(|it| it.lines.start)
    }

    pub fn add(&mut self, lines: Range<usize>, givens: Grid) {
        self.add_played(lines, givens, &givens);
    }

    pub fn add_played(&mut self, lines: Range<usize>, givens: Grid, state: &Grid) {
        let mut puzzle = Puzzle { lines, givens, progress: None, context: self.context };
        if *state != givens {
            puzzle.play(state);
        }
        self.push(puzzle);
    }

    pub fn add_marks(&mut self, lines: Range<usize>, singles: Grid) {
        let context = Context { role: Role::Marks, ..self.context };
        self.push(Puzzle { lines, givens: singles, progress: None, context });
    }

    pub fn push(&mut self, puzzle: Puzzle) {
        self.close_leftovers();
        if self.has_room(puzzle.lines.start) {
            self.grids.push(puzzle);
        }
        // A title speaks for the grid under it, not for all that follow.
        if !self.context.is_field {
            self.context.role = Role::Unknown;
        }
    }

    /// Grids that only their count parts. One that makes no sense may have shifted the others.
    pub fn add_stack(&mut self, stack: impl Iterator<Item = Attempt> + Clone, least: Proof) {
        let is_alone = stack.clone().nth(1).is_none();
        let proof = if is_alone {
            least
        } else if stack.clone().all(|it| it.cells.is_err() || it.passes(Proof::NoClash)) {
            least.max(Proof::NoClash)
        } else {
            Proof::OneSolution
        };
        for Attempt { lines, slots, cells } in stack {
            match cells {
                Ok(Cells::Digits(grid)) if proof.holds_for(&grid) => self.add(lines, grid),
                Ok(Cells::Digits(_)) => self.refuse_cells(lines.start, Doubt::Misaligned, &slots),
                Ok(Cells::Marks(singles)) => self.add_marks(lines, singles),
                Err(fault) => self.refuse_cells(fault.line, fault.reason, &slots),
            }
        }
    }

    pub fn refuse(&mut self, line: usize, reason: Doubt) {
        self.close_leftovers();
        self.name(Some(Unreadable { line, reason }));
    }

    pub fn refuse_cells(&mut self, line: usize, reason: Doubt, slots: &[Slot]) {
        self.refuse(line, reason);
        if !self.is_full && (FEWEST_GIVENS..=2 * 81).contains(&slots.len()) {
            self.remains
                .push(Remains { line, digits: slots.iter().map(|it| it.digit()).collect() });
        }
    }

    pub fn pass_over(&mut self, line: usize, tally: Tally) {
        let refusal = self.leftovers.add(line, tally);
        self.name(refusal);
    }

    pub fn close_leftovers(&mut self) {
        let refusal = self.leftovers.close();
        self.name(refusal);
    }

    fn name(&mut self, refusal: Option<Unreadable>) {
        if let Some(refusal) = refusal
            && self.has_room(refusal.line)
        {
            self.unreadable.push(refusal);
        }
    }

    fn has_room(&mut self, line: usize) -> bool {
        if !self.is_full && (self.grids.len() >= MAX_GRIDS || self.unreadable.len() >= MAX_REFUSALS)
        {
            let reason = Doubt::TooMany { puzzles: MAX_GRIDS, refusals: MAX_REFUSALS };
            self.unreadable.push(Unreadable { line, reason });
            self.is_full = true;
        }
        !self.is_full
    }
}
