//! `explain`: what a diagnostic's code means, and what to do.

use std::io::Write;

use clap::builder::PossibleValuesParser;

use crate::cli::outcome::{Outcome, Status};
use crate::cli::terminal::Out;
use crate::ide::guide::explanation;
use crate::rules::RULES;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = PossibleValuesParser::new(RULES.iter().map(|rule| rule.code)))]
    code: String,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut out = Out::new();
    out.write_all(
        explanation(&arguments.code).unwrap_or_default().trim_start_matches("# ").as_bytes(),
    )?;
    out.flush()?;
    Ok(Status::Clean)
}
