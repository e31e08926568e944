//! What the readers find in a source: every grid in it, and everything that was refused.

use std::ops::Range;

use super::formats::Content;
use super::found::{Doubt, Origin, Puzzle, Unreadable};
use super::loose::{Leftovers, Slot, Tally};
use crate::record::Kind;
use crate::sudoku::{FEWEST_GIVENS, Grid};

/// As many as the game's file may have lines.
const MAX_GRIDS: usize = 1_000_000;
const MAX_REFUSALS: usize = 100_000;

#[derive(Default)]
pub struct Collector {
    /// Puzzles, solutions, progress and marks alike.
    pub grids: Vec<Puzzle>,
    pub unreadable: Vec<Unreadable>,
    /// The line and the digits of each refused grid, by which its progress is still known.
    pub remains: Vec<(usize, Box<[u8]>)>,
    /// Those that their format has joined to a puzzle.
    pub extra_grids: usize,
    /// Of the next grid.
    pub origin: Origin,
    pub object: usize,
    leftovers: Leftovers,
}

impl Collector {
    /// Past a limit. It takes nothing more.
    pub fn is_full(&self) -> bool {
        self.grids.len() > MAX_GRIDS || self.unreadable.len() >= MAX_REFUSALS
    }

    pub fn follows_refusal(&self) -> bool {
        self.unreadable.last().map(|it| it.line) > self.grids.last().map(|it| it.lines.start)
    }

    pub fn enter(&mut self, lines: Range<usize>, content: Content) {
        self.close_leftovers();
        let is_orphan = self.follows_refusal();
        match (content, self.grids.last_mut().filter(|_| !is_orphan)) {
            (Content::Board(board, origin), _) => {
                let progress = (!board.is_fresh()).then(|| Box::new(board));
                self.grids.push(Puzzle {
                    lines,
                    givens: *board.givens(),
                    progress,
                    origin,
                    object: 0,
                });
            }
            (Content::State(state), Some(puzzle)) if state.extends(&puzzle.givens) => {
                puzzle.play(&state);
                self.extra_grids += 1;
            }
            (Content::Moves(moves), Some(puzzle)) => {
                let mut board = puzzle.board();
                for (cell, digit) in moves.into_iter().filter(|it| puzzle.givens[it.0] == 0) {
                    board.set(cell, Kind::Entry, digit);
                }
                puzzle.progress = Some(Box::new(board));
            }
            (Content::State(_) | Content::Moves(_), _) => self.refuse(lines.start, Doubt::Progress),
            (Content::Notes, _) => {}
            (Content::Refused(reason), _) => self.refuse(lines.start, reason),
        }
    }

    pub fn add(&mut self, lines: Range<usize>, givens: Grid) {
        self.add_as(self.origin, lines, givens);
    }

    pub fn add_as(&mut self, origin: Origin, lines: Range<usize>, givens: Grid) {
        self.close_leftovers();
        if !self.is_full() {
            self.grids.push(Puzzle { lines, givens, progress: None, origin, object: self.object });
        }
    }

    pub fn refuse(&mut self, line: usize, reason: Doubt) {
        self.close_leftovers();
        self.name(Some(Unreadable { line, reason }));
    }

    pub fn refuse_cells(&mut self, line: usize, reason: Doubt, slots: &[Slot]) {
        self.refuse(line, reason);
        if !self.is_full() && (FEWEST_GIVENS..=2 * 81).contains(&slots.len()) {
            self.remains.push((line, slots.iter().map(|it| it.digit()).collect()));
        }
    }

    pub fn pass_over(&mut self, line: usize, tally: Tally) {
        let refusal = self.leftovers.add(line, tally);
        self.name(refusal);
    }

    pub fn pass_over_cells(&mut self, line: usize, slots: &[Slot]) {
        self.pass_over(line, Tally::of_lone(slots));
    }

    pub fn close_leftovers(&mut self) {
        let refusal = self.leftovers.close();
        self.name(refusal);
    }

    fn name(&mut self, refusal: Option<Unreadable>) {
        let is_full = self.is_full();
        self.unreadable.extend(refusal.filter(|_| !is_full));
    }
}
