//! `generate`: new boards of a chosen difficulty.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use crate::cli::append::Destination;
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::cli::output::Output;
use crate::cli::progress::Progress;
use crate::cli::values::{Names, number_up_to};
use crate::document::container::MAX_LINES;
use crate::ide::collection::additions::Recipe;
use crate::ide::collection::names::Term;
use crate::messages::say;
use crate::sudoku::Difficulty;
use crate::sudoku::logic::Technique;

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
    let recipe = Recipe {
        count: arguments.count as usize,
        difficulties: arguments.difficulty.concat(),
        techniques: arguments.technique.concat(),
        seed: arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(0)),
    };
    recipe.objection().map_or(Ok(()), |why| Err(Failure::could_not_run(why)))?;
    let mut destination = Destination::open("generate", arguments.into.as_deref())?;
    let progress = Progress::new(say!("generating"), recipe.count);
    let doing = |tried| (!recipe.techniques.is_empty()).then(|| say!("puzzles-tried", tried));
    let (boards, shortfall) =
        recipe.generate(&mut destination.known, |made, tried| progress.set(made, doing(tried)));
    drop(progress);
    destination.add(boards.into_iter(), &arguments.output)?;
    shortfall.map_or(Ok(Status::Clean), |why| Err(Failure::problem(why)))
}
