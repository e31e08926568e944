//! Finding the slip in a puzzle that was copied from paper: the puzzles one slip away that have
//! exactly one solution.

use std::sync::atomic::{AtomicBool, Ordering};

use rustc_hash::FxHashSet;
use valuable::Valuable;

use crate::record::{Board, Kind};
use crate::sudoku::{Cell, CellSet, FEWEST_GIVENS, Grid, Solutions, solve};

const MOST_OFFERED: usize = 5;
/// Digits that are taken for each other in print, or lie side by side on a keypad.
const CONFUSED: [(u8, u8); 12] = [
    (1, 7),
    (3, 8),
    (5, 6),
    (6, 8),
    (6, 9),
    (8, 9),
    (4, 9),
    (1, 4),
    (2, 5),
    (3, 6),
    (4, 7),
    (5, 8),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Valuable)]
pub enum Typo {
    Changed {
        cell: Cell,
        typed: u8,
        digit: u8,
    },
    Moved {
        from: Cell,
        to: Cell,
        digit: u8,
    },
    Extra {
        cell: Cell,
        digit: u8,
    },
    Swapped {
        first: Cell,
        second: Cell,
    },
    /// An empty cell was left out at `from`, so all up to `to` came a cell early.
    SkippedBlank {
        from: Cell,
        to: Cell,
    },
    /// The one at `from` was typed twice, so the rest came a cell late, and the given for `to` is `lost`.
    DoubledBlank {
        from: Cell,
        to: Cell,
        lost: u8,
    },
}

#[derive(Clone, Debug, Valuable)]
pub struct Correction {
    pub typo: Typo,
    /// The cells that it changes; the digit 0 removes a given.
    pub givens: Vec<(Cell, u8)>,
    /// Different entries in the cells that givens move to.
    replaced: Vec<u8>,
}

impl Typo {
    /// The puzzle that was meant.
    fn undone(self, typed: &Grid) -> Grid {
        let mut meant = *typed;
        let run = |from: Cell, to: Cell| {
            (from.index()..to.index()).map(|index| (Cell::new(index), Cell::new(index + 1)))
        };
        match self {
            Typo::Changed { cell, digit, .. } => meant[cell] = digit,
            Typo::Extra { cell, .. } => meant[cell] = 0,
            Typo::Moved { from: first, to: second, .. } | Typo::Swapped { first, second } => {
                (meant[first], meant[second]) = (typed[second], typed[first])
            }
            Typo::SkippedBlank { from, to } => {
                run(from, to).for_each(|(cell, next)| meant[next] = typed[cell]);
                meant[from] = 0;
            }
            Typo::DoubledBlank { from, to, lost } => {
                run(from, to).for_each(|(cell, next)| meant[cell] = typed[next]);
                meant[to] = lost;
            }
        }
        meant
    }
}

/// Keeps the entries: they were made on the puzzle that was meant.
pub fn corrected(board: &Board, givens: &[(Cell, u8)]) -> Board {
    givens.iter().fold(*board, |board, &(cell, digit)| board.with(cell, Kind::Given, digit))
}

/// For givens that do not have exactly one solution. The likeliest comes first.
pub fn corrections(board: &Board, cancelled: &AtomicBool) -> Vec<Correction> {
    let givens = board.givens();
    if givens.count() < FEWEST_GIVENS {
        return Vec::new();
    }
    let typos = givens.filled().iter().flat_map(|cell| typos_at(givens, cell));
    let mut tried: Vec<_> = typos.map(|typo| (typo, typo.undone(givens))).collect();
    // Beside a gap in the symmetry, a fix that leaves the gap is all but surely wrong.
    let has_gap = !gaps_in_symmetry(givens).is_empty();
    tried.retain(|(_, it)| it.conflicts().is_empty() && (!has_gap || it.filled().is_symmetric()));
    tried.sort_by_cached_key(|(typo, puzzle)| unlikeliness(*typo, puzzle));
    let mut seen = FxHashSet::default();
    let wanted = tried.into_iter().take_while(|_| !cancelled.load(Ordering::Relaxed));
    let sound = wanted.filter(|(_, puzzle)| seen.insert(*puzzle) && has_one_solution(puzzle));
    let correction = |(typo, puzzle): (Typo, Grid)| {
        let changed = givens.differences(&puzzle);
        let replaced = changed & board.played() & board.state().differences(&puzzle);
        Correction {
            typo,
            givens: changed.iter().map(|cell| (cell, puzzle[cell])).collect(),
            replaced: replaced.iter().map(|cell| board.state()[cell]).collect(),
        }
    };
    sound.map(correction).take(MOST_OFFERED).collect()
}

fn has_one_solution(givens: &Grid) -> bool {
    matches!(solve(givens), Solutions::Unique(_))
}

/// The slips whose first misplaced given is in `cell`.
fn typos_at(givens: &Grid, cell: Cell) -> Vec<Typo> {
    let typed = givens[cell];
    let others = (1..=9).filter(|&digit| digit != typed);
    let mut typos = Vec::from_iter(others.map(|digit| Typo::Changed { cell, typed, digit }));
    typos.push(Typo::Extra { cell, digit: typed });
    let is_beside =
        |to: &Cell| to.row().abs_diff(cell.row()) + to.column().abs_diff(cell.column()) == 1;
    for to in Cell::all().filter(is_beside) {
        if givens[to] == 0 {
            typos.push(Typo::Moved { from: cell, to, digit: typed });
        } else if to > cell {
            typos.push(Typo::Swapped { first: cell, second: to });
        }
    }
    // Whoever starts each row afresh shifts only that row.
    for to in [Cell::at(cell.row(), 8), Cell::at(8, 8)] {
        if givens[to] == 0 {
            typos.push(Typo::SkippedBlank { from: cell, to });
        }
        let before = cell.index().checked_sub(1).map(Cell::new);
        if let Some(from) = before.filter(|&from| givens[from] == 0) {
            typos.extend((0..=9).map(|lost| Typo::DoubledBlank { from, to, lost }));
        }
    }
    typos
}

/// Lower is likelier. Printed puzzles are mostly symmetric. Beyond that, the slips go by how seldom
/// their fix leaves one solution by chance.
fn unlikeliness(typo: Typo, puzzle: &Grid) -> u8 {
    let slip = match typo {
        Typo::Extra { .. } => 0,
        Typo::Moved { from, to, .. } if from.row() == to.row() => 1,
        Typo::SkippedBlank { .. } | Typo::DoubledBlank { lost: 0, .. } => 2,
        Typo::Swapped { first, second } if first.row() == second.row() => 2,
        Typo::Moved { .. } | Typo::Swapped { .. } => 3,
        Typo::Changed { typed, digit, .. } => {
            let pair = (typed.min(digit), typed.max(digit));
            if pair.0 + 1 == pair.1 || CONFUSED.contains(&pair) { 4 } else { 5 }
        }
        Typo::DoubledBlank { .. } => 6,
    };
    if puzzle.filled().is_symmetric() { slip } else { slip + 7 }
}

/// Whether one more given, in `cell`, can leave exactly one solution.
fn can_complete(givens: &Grid, cell: Cell) -> bool {
    givens.legal_digits(cell).any(|digit| {
        let mut trial = *givens;
        trial[cell] = digit;
        has_one_solution(&trial)
    })
}

/// For a puzzle with several solutions, the cells in which one more given makes it symmetric and sound.
pub fn gaps_in_symmetry(givens: &Grid) -> CellSet {
    givens.filled().gaps_in_symmetry().iter().filter(|&cell| can_complete(givens, cell)).collect()
}

/// Where a given is probably missing. Empty if another slip is likelier, or one given is not enough.
pub fn missing_given(givens: &Grid, open: CellSet, fixes: &[Correction]) -> CellSet {
    let gaps = gaps_in_symmetry(givens);
    let is_likely = |fix: &Correction| fix.typo.undone(givens).filled().is_symmetric();
    if !gaps.is_empty() || fixes.iter().any(is_likely) {
        return gaps;
    }
    open.iter().filter(|&cell| can_complete(givens, cell)).collect()
}

/// Every cell on which the solutions of `givens` differ.
pub fn open_cells(givens: &Grid, cancelled: &AtomicBool) -> CellSet {
    let Solutions::Multiple(first) = solve(givens) else { return CellSet::EMPTY };
    let mut open = CellSet::EMPTY;
    for cell in CellSet::ALL - givens.filled() {
        for digit in givens.legal_digits(cell).filter(|&digit| digit != first[cell]) {
            if open.contains(cell) || cancelled.load(Ordering::Relaxed) {
                break;
            }
            let mut trial = *givens;
            trial[cell] = digit;
            if let Some(other) = solve(&trial).any() {
                open |= first.differences(&other);
            }
        }
    }
    open
}
