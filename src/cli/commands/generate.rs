//! `generate`: new boards of a chosen difficulty.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use rayon::prelude::*;

use crate::cli::append::Destination;
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::cli::output::Output;
use crate::cli::progress::Progress;
use crate::cli::terminal;
use crate::cli::values::{Names, number_up_to};
use crate::document::container::MAX_LINES;
use crate::ide::collection::names::Term;
use crate::messages::say;
use crate::record::Board;
use crate::sudoku::logic::Technique;
use crate::sudoku::{Difficulty, Grid, generate, try_generate};

/// The search for a technique gives up after so many puzzles in a row without it.
const MOST_TRIES: usize = 500_000;
const TRIES_IN_A_BATCH: usize = 2_000;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value = "1", value_parser = number_up_to(MAX_LINES as u64))]
    count: u64,
    #[arg(long, value_parser = Names(Term::difficulty))]
    difficulty: Vec<Vec<Difficulty>>,
    #[arg(long, value_parser = Names(Term::technique))]
    technique: Vec<Vec<Technique>>,
    #[arg(long, value_parser = number_up_to(u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE", conflicts_with = "output")]
    into: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (techniques, bands) = (arguments.technique.concat(), arguments.difficulty.concat());
    let band_of = |technique: Technique| Difficulty::of(technique.rating());
    let mut pairs =
        techniques.iter().flat_map(|&technique| bands.iter().map(move |&band| (technique, band)));
    if let Some((technique, difficulty)) =
        pairs.find(|(technique, band)| technique.rating() > band.ceiling())
    {
        return Err(Failure::could_not_run(say!(
            "technique-too-hard",
            technique,
            difficulty,
            least = band_of(technique)
        )));
    }
    let mut destination = Destination::open("generate", arguments.into.as_deref())?;
    let (count, seed) = (
        arguments.count as usize,
        arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(0)),
    );
    let (progress, never) = (Progress::new(say!("generating"), count), AtomicBool::new(false));
    // The values of a list take turns.
    let make = |number: usize| {
        let band = bands.get(number % bands.len().max(1)).copied();
        match techniques.get(number / bands.len().max(1) % techniques.len().max(1)) {
            Some(&technique) => {
                try_generate(technique, band.unwrap_or(band_of(technique)), seed, number as u64)
            }
            None => generate(band.unwrap_or(Difficulty::Medium), seed, number as u64, &never),
        }
    };
    let (mut boards, mut numbers, mut last_found) = (Vec::new(), 0..0, 0);
    // Puzzles are taken in the order of their numbers, so the count of cores changes nothing.
    while boards.len() < count && numbers.end - last_found < MOST_TRIES {
        let batch = if techniques.is_empty() {
            (count - boards.len()).min(TRIES_IN_A_BATCH)
        } else {
            TRIES_IN_A_BATCH
        };
        numbers = numbers.end..numbers.end + batch;
        let made: Vec<Grid> = numbers.clone().into_par_iter().filter_map(make).collect();
        let (new, wanted) = (
            made.into_iter().filter(|givens| destination.patterns.insert(*givens)),
            count - boards.len(),
        );
        for givens in new.take(wanted) {
            boards.push(Board::new(givens));
            last_found = numbers.end;
        }
        progress.set(
            boards.len(),
            (!techniques.is_empty()).then(|| say!("puzzles-tried", tried = numbers.end)),
        );
    }
    drop(progress);
    let found = boards.len();
    destination.add(boards.into_iter(), &arguments.output)?;
    if found < count {
        terminal::error(&say!("technique-too-rare", techniques, tried = MOST_TRIES, found, count));
    }
    Ok(Status::problems_if(found < count))
}
