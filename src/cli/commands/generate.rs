//! `generate`: new boards of a chosen difficulty.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use rayon::prelude::*;

use crate::cli::append::Destination;
use crate::cli::outcome::{Outcome, Status};
use crate::cli::output::Output;
use crate::cli::progress::Progress;
use crate::cli::values::{difficulties, number_up_to};
use crate::document::container::MAX_LINES;
use crate::messages::say;
use crate::record::Board;
use crate::sudoku::{Difficulty, Grid, generate};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value = "1", value_parser = number_up_to(MAX_LINES as u64))]
    count: u64,
    #[arg(long, default_value = "medium", value_parser = difficulties())]
    difficulty: Difficulty,
    #[arg(long, value_parser = number_up_to(u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE", conflicts_with = "output")]
    into: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut destination = Destination::open("generate", arguments.into.as_deref())?;
    let (count, seed) = (
        arguments.count as usize,
        arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(0)),
    );
    let (progress, never) = (Progress::new(say!("generating"), count), AtomicBool::new(false));
    let mut boards = Vec::with_capacity(count);
    let mut numbers = 0..0;
    // Puzzles are taken in the order of their numbers, so the count of cores changes nothing.
    while boards.len() < count {
        numbers = numbers.end..numbers.end + (count - boards.len());
        let make = |number| generate(arguments.difficulty, seed, number as u64, &never);
        let made = numbers.clone().into_par_iter().filter_map(make);
        let new: Vec<Grid> = made
            .filter(|givens| !destination.patterns.contains(givens))
            .inspect(|_| progress.advance())
            .collect();
        boards.extend(
            new.into_iter().filter(|givens| destination.patterns.insert(*givens)).map(Board::new),
        );
    }
    drop(progress);
    destination.add(boards.into_iter(), &arguments.output)?;
    Ok(Status::Clean)
}
