//! What the benchmarks share: their boards and their statistics.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use rayon::prelude::*;
use sudoku_lsp::exchange;
use sudoku_lsp::sudoku::{Difficulty, Grid, generate};

/// The puzzles in a `sudoku.data`, or in any file that `import` reads.
pub fn read_puzzles(path: &Path) -> Vec<Grid> {
    let bytes = std::fs::read(path)
        .unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()));
    let found = exchange::read_file(&bytes, "");
    let puzzles: Vec<Grid> = found.puzzles.iter().map(|puzzle| puzzle.givens).collect();
    assert!(!puzzles.is_empty(), "{} has no puzzle", path.display());
    puzzles
}

pub fn generated(difficulty: Difficulty, count: u64) -> Vec<Grid> {
    (0..count)
        .into_par_iter()
        .filter_map(|number| generate(difficulty, 1, number, &AtomicBool::new(false)))
        .collect()
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
