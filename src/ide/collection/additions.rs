//! New boards for a file: those that it does not have yet, and generated ones.

use std::sync::atomic::AtomicBool;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::document::container::{SAMPLE_BYTES, admit};
use crate::exchange::{self, Found};
use crate::messages::say;
use crate::record::text::decode;
use crate::record::{Board, repair};
use crate::sudoku::logic::Technique;
use crate::sudoku::{Difficulty, Grid, generate, try_generate};

/// The search for a technique gives up after so many puzzles in a row without it.
const MOST_TRIES: usize = 500_000;
const TRIES_IN_A_BATCH: usize = 2_000;

/// The puzzles that a file has, and each with its progress.
#[derive(Default)]
pub struct Known {
    pub patterns: FxHashSet<Grid>,
    progress: FxHashSet<(Grid, Grid)>,
}

pub enum Repeat {
    Same,
    WithOtherProgress,
}

impl Known {
    pub fn of(lines: &[impl AsRef<[u8]>]) -> Known {
        let mut known = Known::default();
        for mended in lines.iter().filter_map(|line| repair::safe(line.as_ref())) {
            known.add(&mended.board);
        }
        known
    }

    /// `None` if the puzzle is new.
    pub fn add(&mut self, board: &Board) -> Option<Repeat> {
        let has_new_progress =
            !board.is_fresh() && self.progress.insert((*board.givens(), *board.state()));
        let repeat = if has_new_progress { Repeat::WithOtherProgress } else { Repeat::Same };
        (!self.patterns.insert(*board.givens())).then_some(repeat)
    }
}

/// The puzzles in another program's file. An error is a message for the user.
pub fn read_source(bytes: &[u8], file: &str) -> Result<Found, String> {
    // Its lines are not kept, so they need no limit.
    if admit(&decode(&bytes[..bytes.len().min(SAMPLE_BYTES)]).0, 0, 0).is_err() {
        return Err(say!("binary-source", file));
    }
    let found = exchange::read_file(bytes, file);
    if found.puzzles.is_empty() && found.unreadable.is_empty() {
        Err(say!("no-puzzle-in-source", file))
    } else {
        Ok(found)
    }
}

/// The values of each list take turns.
pub struct Recipe {
    pub count: usize,
    pub difficulties: Vec<Difficulty>,
    pub techniques: Vec<Technique>,
    pub seed: u64,
}

impl Recipe {
    /// Why no board can meet it.
    pub fn objection(&self) -> Option<String> {
        let mut pairs = self
            .techniques
            .iter()
            .flat_map(|&technique| self.difficulties.iter().map(move |&band| (technique, band)));
        let (technique, difficulty) =
            pairs.find(|(technique, band)| technique.rating() > band.ceiling())?;
        Some(say!(
            "technique-too-hard",
            technique,
            difficulty,
            least = Difficulty::of(technique.rating())
        ))
    }

    /// The boards, and why they are too few. `report` hears how many are made, and how many were tried.
    pub fn generate(
        &self,
        known: &mut Known,
        report: impl Fn(usize, usize),
    ) -> (Vec<Board>, Option<String>) {
        let Recipe { count, techniques, .. } = self;
        let (mut boards, mut numbers, mut last_found) = (Vec::new(), 0..0, 0);
        // Puzzles are taken in the order of their numbers, so the count of cores changes nothing.
        while boards.len() < *count && numbers.end - last_found < MOST_TRIES {
            let wanted = count - boards.len();
            numbers = numbers.end
                ..numbers.end
                    + if techniques.is_empty() {
                        wanted.min(TRIES_IN_A_BATCH)
                    } else {
                        TRIES_IN_A_BATCH
                    };
            let made: Vec<Grid> =
                numbers.clone().into_par_iter().filter_map(|number| self.attempt(number)).collect();
            for board in made
                .into_iter()
                .map(Board::new)
                .filter(|board| known.add(board).is_none())
                .take(wanted)
            {
                boards.push(board);
                last_found = numbers.end;
            }
            report(boards.len(), numbers.end);
        }
        let found = boards.len();
        (
            boards,
            (found < *count).then(|| {
                say!(
                    "technique-too-rare",
                    techniques = *techniques,
                    tried = MOST_TRIES,
                    found,
                    count = *count
                )
            }),
        )
    }

    fn attempt(&self, number: usize) -> Option<Grid> {
        let Recipe { difficulties, techniques, seed, .. } = self;
        let band = difficulties.get(number % difficulties.len().max(1)).copied();
        match techniques.get(number / difficulties.len().max(1) % techniques.len().max(1)) {
            Some(&technique) => try_generate(
                technique,
                band.unwrap_or(Difficulty::of(technique.rating())),
                *seed,
                number as u64,
            ),
            None => generate(
                band.unwrap_or(Difficulty::Medium),
                *seed,
                number as u64,
                &AtomicBool::new(false),
            ),
        }
    }
}
