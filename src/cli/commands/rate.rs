//! `rate`: the difficulty of each board's Pattern.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use crate::cli::Outcome;
use crate::cli::boards::Boards;
use crate::cli::input::{DEFAULT_FILE, Input};
use crate::cli::progress::Progress;
use crate::cli::reports::{JsonArray, Listing, decimal};
use crate::cli::terminal::Out;
use crate::document::Grade;
use crate::record::Board;
use crate::sudoku::logic::Rating;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file of boards; `-` is standard input
    #[arg(default_value = DEFAULT_FILE)]
    file: PathBuf,
    /// How to print the ratings
    #[arg(long, value_enum, default_value = "text")]
    format: Listing,
}

#[derive(Serialize)]
struct Row {
    id: String,
    rating: Option<f64>,
    technique: Option<&'static str>,
    difficulty: Option<&'static str>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let input = Input::read(&arguments.file)?;
    let container = input.open()?;
    let boards = Boards::choose(&input, &container, None)?;
    let (mut status, sound) = (boards.report_errors(), boards.sound());
    let (mut out, mut array) = (Out::new(), JsonArray::default());
    let width = sound
        .iter()
        .map(|(index, _)| boards.id_text(*index).len().min(20))
        .max()
        .unwrap_or(0)
        .max(2);
    if arguments.format == Listing::Text {
        writeln!(out, "{:>width$}  rating  difficulty  hardest step", "id")?;
    }
    let grade = |(_, board): &(usize, Board)| Grade::of(board.givens(), Rating::MAX);
    Progress::new("Rating", sound.len()).print_each(
        &sound,
        &mut out,
        false,
        grade,
        |out, &(index, _), grade| {
            let grade = grade.inspect_err(|reason| status = boards.skip(index, reason)).ok();
            let rated = grade.and_then(|grade| grade.rated);
            let row = Row {
                id: boards.id_text(index),
                rating: rated.map(|rated| decimal(rated.rating)),
                technique: rated.map(|rated| rated.technique),
                difficulty: grade.map(|grade| grade.difficulty.name()),
            };
            if arguments.format == Listing::Json {
                return array.push(out, &row);
            }
            let rating = rated.map_or("-".into(), |rated| rated.rating.to_string());
            let technique =
                row.technique.or(grade.map(|_| "beyond the known techniques")).unwrap_or("-");
            writeln!(
                out,
                "{:>width$}  {rating:>6}  {:<10}  {technique}",
                row.id,
                row.difficulty.unwrap_or("-")
            )
        },
    )?;
    if arguments.format == Listing::Json {
        array.close(&mut out)?;
    }
    out.flush()?;
    Ok(status)
}
