//! Telling the puzzles from the solutions, progress and pencil marks that are written with them.

use rustc_hash::FxHashSet;

use super::found::{Doubt, Found, Puzzle, Unreadable};
use super::labels::Role;
use super::ledger::{Ledger, Proof, Remains};
use crate::record::Offset;
use crate::sudoku::{Cell, CellSet, FEWEST_GIVENS, Grid, Solutions, solve};

/// How many grids ahead a puzzle is looked for.
const REACH: usize = 3;
/// A typo or two make no more givens clash. Such a puzzle is imported, for the editor to show them.
const MOST_CLASHING: usize = 6;
/// How many puzzles with several solutions are compared with each solution that is left over.
const MOST_OPEN_PUZZLES: usize = 200;

#[derive(Clone, PartialEq)]
enum Fate {
    Puzzle,
    Companion,
    /// A full grid, whose puzzle may stand anywhere.
    Solution,
    Refused(Box<Doubt>),
}

impl From<Doubt> for Fate {
    fn from(reason: Doubt) -> Fate {
        Fate::Refused(Box::new(reason))
    }
}

pub fn settle(ledger: Ledger, is_export: bool) -> Found {
    let Ledger { mut grids, unreadable, mut remains, .. } = ledger;
    if !grids.is_sorted_by_key(|grid| grid.lines.start) {
        grids.sort_by_key(|grid| grid.lines.start);
    }
    remains.sort_by_key(|remains| remains.line);
    apply_masks(&mut grids);
    let found = Found { puzzles: grids, unreadable, ..Found::default() };
    let mut pairing = Pairing { found, remains, is_export, puzzles: Vec::new(), in_turn: 0 };
    let mut fates: Vec<Fate> =
        (0..pairing.found.puzzles.len()).map(|at| pairing.fate(at)).collect();
    pairing.match_solutions(&mut fates);

    let (mut found, mut fates) = (pairing.found, fates.into_iter());
    found.puzzles.retain(|grid| {
        match fates.next() {
            Some(Fate::Puzzle) => return true,
            Some(Fate::Refused(reason)) => {
                found.unreadable.push(Unreadable { line: grid.lines.start, reason: *reason });
            }
            _ => found.companions += 1,
        }
        false
    });
    found.unreadable.sort_by_key(|fault| fault.line);
    found
}

struct Pairing {
    /// Its puzzles are still all the grids.
    found: Found,
    remains: Vec<Remains>,
    is_export: bool,
    /// The grids that have turned out to be puzzles.
    puzzles: Vec<usize>,
    /// Which of those the next grid would continue, if progress is listed after all the puzzles.
    in_turn: usize,
}

impl Pairing {
    fn fate(&mut self, index: usize) -> Fate {
        let grid = &self.found.puzzles[index];
        let fate = match grid.context.role {
            Role::Declared | Role::GamesBoard => Fate::Puzzle,
            Role::Marks if self.near(index).any(|near| self.is_marked_by(near, index)) => {
                Fate::Companion
            }
            Role::Marks => Doubt::PencilMarks.into(),
            _ if grid.givens.count() == 81 => self.fate_of_full(index),
            _ if self.is_export => Fate::Puzzle,
            _ => self.fate_as_progress(index).unwrap_or_else(|| self.fate_alone(index)),
        };
        if fate == Fate::Puzzle {
            self.puzzles.push(index);
        }
        fate
    }

    /// The last puzzle before grid `index`, and the next few grids.
    fn near(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        self.puzzles
            .last()
            .copied()
            .into_iter()
            .chain((index + 1..self.found.puzzles.len()).take(REACH))
    }

    fn is_marked_by(&self, puzzle: usize, marks: usize) -> bool {
        let (puzzle, marks) = (&self.found.puzzles[puzzle], &self.found.puzzles[marks]);
        may_be_puzzle(puzzle)
            && (is_in_record(puzzle, marks) || continues(&marks.givens, &puzzle.givens))
    }

    fn fate_of_full(&mut self, index: usize) -> Fate {
        let (full, near) = (self.found.puzzles[index].clone(), self.near(index));
        let grids = &mut self.found.puzzles;
        let mut solved = near
            .filter(|&at| may_be_puzzle(&grids[at]) && continues(&full.givens, &grids[at].givens));
        let Some(owner) = solved.next() else { return Fate::Solution };
        if full.context.role == Role::Progress && grids[owner].context.role != Role::Progress {
            grids[owner].play(&full.givens);
        }
        Fate::Companion
    }

    /// `None` unless the grid is another one with more cells filled in, or the player's entries for it.
    fn fate_as_progress(&mut self, index: usize) -> Option<Fate> {
        let grids = &self.found.puzzles;
        let grid = &grids[index];
        let in_turn = self.puzzles.get(self.in_turn).copied();
        let owner = self
            .near(index)
            .chain(in_turn)
            .find(|&at| is_played_in(&grids[at], grid, at < index))?;
        let puzzle = &grids[owner];
        let is_labelled = grid.context.role == Role::Progress;
        // A saved game is drawn as its givens and then its progress, with no title between.
        let is_drawn_after =
            grid.context.record == puzzle.context.record && self.puzzles.last() == Some(&owner);
        let is_sure = is_labelled || is_in_record(puzzle, grid) || is_drawn_after;
        if !is_sure && !Proof::OneSolution.holds_for(&puzzle.givens) {
            return None;
        }
        self.in_turn += usize::from(Some(owner) == in_turn);
        if !is_sure {
            return Some(Doubt::MayBeProgress { line: puzzle.lines.start + 1 }.into());
        }
        if !is_labelled && completes(puzzle, grid) {
            return Some(Fate::Companion);
        }
        let state = *grid.board().state();
        if !is_labelled && !(state.filled() - puzzle.givens.filled()).is_empty() {
            self.found.taken_for_progress.push((grid.lines.start, puzzle.lines.start));
        }
        self.found.puzzles[owner].play(&state);
        Some(Fate::Companion)
    }

    fn fate_alone(&self, index: usize) -> Fate {
        let Puzzle { givens, lines, context, .. } = &self.found.puzzles[index];
        let clashing = givens.conflicts().len();
        let by_boxes = || Grid::from_fn(|cell| givens[Cell::new(Offset::of(cell).index())]);
        let next = self.remains.partition_point(|remains| remains.line < lines.start);
        let mut damaged = self.remains[next.saturating_sub(1)..].iter().take(REACH);
        if context.role == Role::Comment {
            Doubt::InComment.into()
        } else if givens.count() == 0 {
            Doubt::NoGivens.into()
        } else if clashing > 0 && Proof::OneSolution.holds_for(&by_boxes()) {
            Doubt::BoxOrder.into()
        } else if clashing > MOST_CLASHING {
            Doubt::Clashes.into()
        } else if let Some(remains) = damaged.find(|it| continues_damaged(givens, &it.digits)) {
            Doubt::BesideDamaged { line: remains.line + 1 }.into()
        } else {
            Fate::Puzzle
        }
    }

    /// Solving the puzzles finds the solutions wherever they are listed, without comparing all with all.
    fn match_solutions(&self, fates: &mut [Fate]) {
        if !fates.contains(&Fate::Solution) {
            return;
        }
        let grids = &self.found.puzzles;
        let mut unclaimed: FxHashSet<&Grid> = (grids.iter().zip(&*fates))
            .filter(|(_, fate)| **fate == Fate::Solution)
            .map(|(grid, _)| &grid.givens)
            .collect();
        let mut open = 0;
        for givens in self.puzzles.iter().map(|&index| &grids[index].givens) {
            match solve(givens) {
                Solutions::Unique(solution) => _ = unclaimed.remove(&solution),
                _ if open < MOST_OPEN_PUZZLES => {
                    open += 1;
                    unclaimed.retain(|full| !continues(full, givens));
                }
                _ => {}
            }
        }
        for (grid, fate) in grids.iter().zip(fates) {
            if *fate == Fate::Solution && unclaimed.contains(&grid.givens) {
                *fate = match grid.givens.conflicts().len() {
                    _ if self.is_export => Fate::Puzzle,
                    0..=MOST_CLASHING => Doubt::Solution.into(),
                    _ => Doubt::Clashes.into(),
                };
            }
        }
    }
}

fn may_be_puzzle(grid: &Puzzle) -> bool {
    !matches!(grid.context.role, Role::Marks | Role::Comment)
        && (FEWEST_GIVENS..81).contains(&grid.givens.count())
}

fn is_in_record(one: &Puzzle, other: &Puzzle) -> bool {
    one.context.is_field && one.context.record == other.context.record
}

/// Whether `later` has all the givens of `puzzle`, and those are enough for one.
fn continues(later: &Grid, puzzle: &Grid) -> bool {
    Cell::all().all(|cell| puzzle[cell] == 0 || puzzle[cell] == later[cell])
        && puzzle.count() >= FEWEST_GIVENS
}

fn is_played_in(puzzle: &Puzzle, grid: &Puzzle, is_puzzle_first: bool) -> bool {
    let is_labelled = grid.context.role == Role::Progress && puzzle.context.role != Role::Progress;
    if continues(&grid.givens, &puzzle.givens) {
        // A collection may well have a puzzle twice.
        let is_same = grid.givens == puzzle.givens;
        let is_copy = is_puzzle_first && (is_labelled || is_in_record(puzzle, grid));
        let are_graded =
            grid.context.role == Role::Graded && puzzle.context.role == Role::Graded && !is_same;
        return may_be_puzzle(puzzle) && !are_graded && (!is_same || is_copy);
    }
    if !is_in_record(puzzle, grid) || !may_be_puzzle(puzzle) {
        return false;
    }
    // It may hold only the digits that are not given.
    let (givens, others) = (puzzle.givens.filled(), grid.givens.filled());
    let is_second =
        if completes(puzzle, grid) { others.len() > givens.len() } else { is_puzzle_first };
    (givens & others).is_empty() && (is_labelled || is_second || others.len() < FEWEST_GIVENS)
}

/// Whether the two fill a grid between them, as a puzzle and its answers do.
fn completes(one: &Puzzle, other: &Puzzle) -> bool {
    one.givens.filled() | other.givens.filled() == CellSet::ALL
}

/// Whether `grid` has more digits than a damaged one, and most of those in their place, counted from
/// one end or the other.
fn continues_damaged(grid: &Grid, damaged: &[u8]) -> bool {
    let cells: Vec<u8> = Cell::all().map(|cell| grid[cell]).collect();
    let agreeing = |pairs: &mut dyn Iterator<Item = (&u8, &u8)>| {
        pairs.filter(|(old, _)| **old != 0).take_while(|(old, new)| old == new).count()
    };
    let from_start = agreeing(&mut damaged.iter().zip(&cells));
    let from_end = agreeing(&mut damaged.iter().rev().zip(cells.iter().rev()));
    let givens = damaged.iter().filter(|&&digit| digit != 0).count();
    givens >= 12 && (from_start + from_end) * 3 >= givens * 2 && grid.count() > givens + 1
}

/// A record may say with a grid of true and false which digits of another are the givens.
fn apply_masks(grids: &mut [Puzzle]) {
    for index in 0..grids.len() {
        let mask = &grids[index];
        if Cell::all().any(|cell| mask.givens[cell] > 1) || mask.givens.count() < 2 {
            continue;
        }
        let (set, near) = (mask.givens.filled(), index.saturating_sub(REACH)..grids.len());
        for other in near.take(2 * REACH + 1).filter(|&other| other != index) {
            if !is_in_record(&grids[index], &grids[other]) {
                continue;
            }
            grids[index].context.role = Role::Marks;
            let state = grids[other].givens;
            let masked =
                |kept: CellSet| Grid::from_fn(|it| if kept.contains(it) { state[it] } else { 0 });
            let mut choices = [set, CellSet::ALL - set]
                .into_iter()
                .filter(|&kept| (kept - state.filled()).is_empty())
                .map(masked);
            // Of a full grid, both halves may be puzzles, so it stays a solution.
            if state.count() < 81
                && let Some(givens) = choices.find(|givens| Proof::OneSolution.holds_for(givens))
            {
                grids[other].givens = givens;
                grids[other].play(&state);
            }
        }
    }
}
