//! Finding the slip in a puzzle that was copied from paper: the puzzles one slip away that have
//! exactly one solution.

use std::sync::atomic::{AtomicBool, Ordering};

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
    Changed { cell: Cell, typed: u8, digit: u8 },
    Moved { from: Cell, to: Cell, digit: u8 },
    Extra { cell: Cell, digit: u8 },
}

#[derive(Clone, Copy, Debug, Valuable)]
pub struct Correction {
    pub typo: Typo,
    /// A different entry in the cell that a given moves to.
    replaced: Option<u8>,
}

impl Correction {
    /// The cells that it changes; the digit 0 removes a given.
    pub fn givens(&self) -> Vec<(Cell, u8)> {
        match self.typo {
            Typo::Changed { cell, digit, .. } => vec![(cell, digit)],
            Typo::Moved { from, to, digit } => vec![(from, 0), (to, digit)],
            Typo::Extra { cell, .. } => vec![(cell, 0)],
        }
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
    let mut tried = Vec::new();
    for typo in givens.filled().iter().flat_map(|cell| typos_at(givens, cell)) {
        let replaced = match typo {
            Typo::Moved { to, digit, .. } => {
                Some(board.state()[to]).filter(|&it| it != 0 && it != digit)
            }
            _ => None,
        };
        let correction = Correction { typo, replaced };
        let puzzle = *corrected(board, &correction.givens()).givens();
        if puzzle.conflicts().is_empty() {
            tried.push((unlikeliness(typo, &puzzle), correction, puzzle));
        }
    }
    tried.sort_by_key(|trial| trial.0);
    let wanted = tried.into_iter().take_while(|_| !cancelled.load(Ordering::Relaxed));
    let sound = wanted.filter(|trial| matches!(solve(&trial.2), Solutions::Unique(_)));
    sound.map(|trial| trial.1).take(MOST_OFFERED).collect()
}

fn typos_at(givens: &Grid, cell: Cell) -> impl Iterator<Item = Typo> {
    let typed = givens[cell];
    let changed = (1..=9).filter(move |&digit| digit != typed);
    let is_beside =
        move |to: &Cell| to.row().abs_diff(cell.row()) + to.column().abs_diff(cell.column()) == 1;
    let moved = Cell::all().filter(is_beside).filter(|&to| givens[to] == 0);
    changed
        .map(move |digit| Typo::Changed { cell, typed, digit })
        .chain(moved.map(move |to| Typo::Moved { from: cell, to, digit: typed }))
        .chain([Typo::Extra { cell, digit: typed }])
}

/// Lower is likelier. Printed puzzles are mostly symmetric. Beyond that, a removal seldom leaves one
/// solution by chance, and a digit can be moved in fewer ways than it can be changed.
fn unlikeliness(typo: Typo, puzzle: &Grid) -> u8 {
    let slip = match typo {
        Typo::Extra { .. } => 0,
        Typo::Moved { from, to, .. } if from.row() == to.row() => 1,
        Typo::Moved { .. } => 2,
        Typo::Changed { typed, digit, .. } => {
            let pair = (typed.min(digit), typed.max(digit));
            if pair.0 + 1 == pair.1 || CONFUSED.contains(&pair) { 3 } else { 4 }
        }
    };
    if is_symmetric(puzzle.filled()) { slip } else { slip + 5 }
}

/// Under a half turn, or a mirror through the middle or a diagonal.
fn is_symmetric(cells: CellSet) -> bool {
    let images: [fn(usize, usize) -> Cell; 5] = [
        |row, column| Cell::at(8 - row, 8 - column),
        |row, column| Cell::at(row, 8 - column),
        |row, column| Cell::at(8 - row, column),
        |row, column| Cell::at(column, row),
        |row, column| Cell::at(8 - column, 8 - row),
    ];
    images.iter().any(|image| cells.iter().all(|it| cells.contains(image(it.row(), it.column()))))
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
