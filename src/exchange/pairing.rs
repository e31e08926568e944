//! Telling the puzzles from the solutions, progress and pencil marks that are written with them.

use rustc_hash::FxHashSet;

use super::collector::Collector;
use super::found::{Doubt, Found, Origin, Puzzle, Unreadable};
use super::loose::Proof;
use crate::record::Offset;
use crate::sudoku::{Cell, CellSet, FEWEST_GIVENS, Grid, Solutions, solve};

/// How many grids ahead a puzzle is looked for.
const REACH: usize = 3;
/// A typo or two make no more givens clash. Such a puzzle is imported, with its likely typos.
const MOST_CLASHING: usize = 6;
/// How many puzzles with several solutions are compared with each solution that is left over.
const MOST_OPEN_PUZZLES: usize = 200;

pub fn settle(mut collector: Collector) -> Found {
    collector.close_leftovers();
    let is_full = collector.is_full();
    let Collector { mut grids, mut unreadable, mut remains, extra_grids, .. } = collector;
    if is_full {
        let lines = grids.pop().map(|it| it.lines.start).max(unreadable.last().map(|it| it.line));
        unreadable.extend(lines.map(|line| Unreadable { line, reason: Doubt::TooMany }));
    }
    if !grids.is_sorted_by_key(|grid| grid.lines.start) {
        grids.sort_by_key(|grid| grid.lines.start);
    }
    remains.sort();
    apply_masks(&mut grids);
    let mut found =
        Found { unreadable, extra_grids: extra_grids + grids.len(), ..Found::default() };
    let (mut puzzles, mut solutions, mut refused) = (Vec::<usize>::new(), Vec::new(), Vec::new());
    // Progress may be listed after all the puzzles, in their order.
    let mut in_turn = 0;
    for index in 0..grids.len() {
        let ahead = (index + 1..grids.len()).take(REACH);
        let mut near =
            puzzles.last().copied().into_iter().chain(ahead).chain(puzzles.get(in_turn).copied());
        let (grid, line) = (&grids[index], grids[index].lines.start);
        if matches!(grid.origin, Origin::Declared | Origin::Game) {
            puzzles.push(index);
        } else if is_solution(&grid.givens) {
            solutions.push(index);
        } else if let Some(owner) = near.find(|&at| belongs_to(&grids[at], grid, at < index)) {
            in_turn += usize::from(puzzles.get(in_turn) == Some(&owner));
            let (state, puzzle) = (*grid.board().state(), &grids[owner]);
            if grid.origin != Origin::Marks && !are_answers(puzzle, grid) && state != puzzle.givens
            {
                found.taken_for_progress.push((line, puzzle.lines.start));
                grids[owner].play(&state);
            }
        } else if let Some(reason) = fault(grid, &remains) {
            refused.push(Unreadable { line, reason });
        } else {
            puzzles.push(index);
        }
    }
    let lone = unclaimed(&grids, &solutions, &puzzles);
    refused.extend(lone.map(|it| Unreadable { line: it.lines.start, reason: Doubt::Solution }));
    found.extra_grids -= puzzles.len() + refused.len();
    found.unreadable.append(&mut refused);
    found.unreadable.sort_by_key(|fault| fault.line);
    let (mut puzzles, mut indices) = (puzzles.into_iter().peekable(), 0..);
    grids.retain(|_| puzzles.next_if_eq(&indices.next().unwrap_or_default()).is_some());
    Found { puzzles: grids, ..found }
}

fn is_solution(grid: &Grid) -> bool {
    grid.count() == 81 && grid.conflicts().is_empty()
}

/// Whether they stand on one line, or in one object.
fn are_together(one: &Puzzle, other: &Puzzle) -> bool {
    one.object == other.object && (one.object != 0 || one.lines.start == other.lines.start)
}

/// Whether `grid` has just the digits that `puzzle` lacks.
fn are_answers(puzzle: &Puzzle, grid: &Puzzle) -> bool {
    CellSet::ALL - puzzle.givens.filled() == grid.givens.filled()
}

/// Whether `grid` is the pencil marks of `puzzle`, its progress, its answers or a copy.
fn belongs_to(puzzle: &Puzzle, grid: &Puzzle, is_puzzle_first: bool) -> bool {
    let is_together = are_together(puzzle, grid);
    if grid.origin == Origin::Listed || !is_together && !grid.givens.extends(&puzzle.givens) {
        return false;
    }
    let (givens, others) = (puzzle.givens.filled(), grid.givens.filled());
    let is_its_own = match grid.origin {
        Origin::Marks => true,
        // A collection may well have a puzzle twice.
        _ if grid.givens == puzzle.givens => is_together && is_puzzle_first,
        // Givens are added to make an easier puzzle too, but then they stay symmetric.
        _ if grid.givens.extends(&puzzle.givens) => {
            (others == CellSet::ALL || others.len() == givens.len() + 1 || !others.is_symmetric())
                && (is_together || Proof::OneSolution.holds_for(&puzzle.givens))
        }
        _ if are_answers(puzzle, grid) => others.len() > givens.len(),
        _ => (givens & others).is_empty() && (is_puzzle_first || others.len() < FEWEST_GIVENS),
    };
    is_its_own
        && !matches!(puzzle.origin, Origin::Marks | Origin::Comment)
        && (FEWEST_GIVENS..81).contains(&givens.len())
}

/// Why a grid that belongs to no other is no puzzle either.
fn fault(grid: &Puzzle, remains: &[(usize, Box<[u8]>)]) -> Option<Doubt> {
    let (givens, clashing) = (&grid.givens, grid.givens.conflicts().len());
    let by_boxes = || Grid::from_fn(|cell| givens[Cell::new(Offset::of(cell).index())]);
    let next = remains.partition_point(|remains| remains.0 < grid.lines.start);
    let mut damaged = remains[next.saturating_sub(1)..].iter().take(REACH);
    Some(match (grid.origin, givens.count()) {
        (Origin::Marks, _) => Doubt::PencilMarks,
        (Origin::Comment, _) => Doubt::InComment,
        (_, 0) => Doubt::NoGivens,
        (_, ..81) if clashing > 0 && Proof::OneSolution.holds_for(&by_boxes()) => Doubt::BoxOrder,
        (_, count) if clashing > MOST_CLASHING || clashing > 0 && count < FEWEST_GIVENS => {
            Doubt::Clashes
        }
        (_, 81) => Doubt::Solution,
        _ if damaged.any(|it| continues_damaged(givens, &it.1)) => Doubt::Progress,
        _ => return None,
    })
}

/// Solving the puzzles finds their solutions wherever those are listed, without comparing all with all.
fn unclaimed<'a>(
    grids: &'a [Puzzle],
    solutions: &'a [usize],
    puzzles: &[usize],
) -> impl Iterator<Item = &'a Puzzle> + use<'a> {
    let is_near = |at: usize, other: &Puzzle| {
        grids[at].givens.extends(&other.givens)
            && (FEWEST_GIVENS..81).contains(&other.givens.count())
    };
    let is_lone = |&&at: &&usize| {
        !grids[at.saturating_sub(REACH)..].iter().take(2 * REACH + 1).any(|it| is_near(at, it))
    };
    let mut left =
        FxHashSet::from_iter(solutions.iter().filter(is_lone).map(|&at| &grids[at].givens));
    let mut open = 0..MOST_OPEN_PUZZLES;
    for givens in puzzles.iter().map(|&at| &grids[at].givens) {
        match (!left.is_empty()).then(|| solve(givens)) {
            None => break,
            Some(Solutions::Unique(solution)) => _ = left.remove(&solution),
            _ if givens.count() >= FEWEST_GIVENS && open.next().is_some() => {
                left.retain(|full| !full.extends(givens))
            }
            _ => {}
        }
    }
    solutions.iter().map(|&at| &grids[at]).filter(move |it| left.contains(&it.givens))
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

/// A grid of true and false, or of 1 and 0, says which digits of another are its givens, or which are not.
fn apply_masks(grids: &mut [Puzzle]) {
    for index in 0..grids.len() {
        let mask = grids[index].clone();
        if Cell::all().any(|cell| mask.givens[cell] > 1) || mask.givens.count() < 2 {
            continue;
        }
        let near = (index.saturating_sub(REACH)..grids.len()).take(2 * REACH + 1);
        let mut halves = [mask.givens.filled(), CellSet::ALL - mask.givens.filled()];
        halves.sort_by_key(|half| half.len());
        // A full grid is the finished game only where there is no other. Else it is the solution.
        let mut near = Vec::from_iter(near.filter(|&at| at != index));
        near.sort_by_key(|&at| {
            (!are_together(&mask, &grids[at]), is_solution(&grids[at].givens), at.abs_diff(index))
        });
        for at in near {
            let state = grids[at].givens;
            let masked =
                |kept: CellSet| Grid::from_fn(|it| if kept.contains(it) { state[it] } else { 0 });
            let mut choices =
                halves.into_iter().filter(|&kept| (kept - state.filled()).is_empty()).map(masked);
            let is_needed = grids[index].origin != Origin::Marks
                || are_together(&mask, &grids[at]) && !is_solution(&state);
            if let Some(givens) = choices.find(|it| is_needed && Proof::OneSolution.holds_for(it)) {
                grids[at].givens = givens;
                grids[at].play(&state);
                (grids[index].origin, grids[index].givens) = (Origin::Marks, givens);
            }
        }
    }
}
