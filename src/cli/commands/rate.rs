//! `rate`: the difficulty of each board's Pattern.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use crate::cli::boards::Boards;
use crate::cli::input::{DEFAULT_FILE, Input};
use crate::cli::outcome::Outcome;
use crate::cli::progress::Progress;
use crate::cli::reports::{JsonArray, ListFormat, decimal};
use crate::cli::terminal::Out;
use crate::document::Rated;
use crate::messages::{say, words};
use crate::record::Board;
use crate::sudoku::logic::Rating;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(default_value = DEFAULT_FILE)]
    file: PathBuf,
    #[arg(long, value_enum, default_value = "text")]
    format: ListFormat,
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
    let widths = sound.iter().map(|(index, _)| boards.id_text(*index).len());
    let width = widths.max().unwrap_or(0).clamp(2, 20);
    if arguments.format == ListFormat::Text {
        writeln!(out, "{:>width$}  {}", say!("rate-id"), say!("rate-columns"))?;
    }
    let rate = |(_, board): &(usize, Board)| Rated::of(board.givens(), Rating::MAX);
    let progress = Progress::new(say!("rating"), sound.len());
    progress.print_each(&sound, &mut out, false, rate, |out, &(index, _), rated| {
        let rated = rated.inspect_err(|refusal| status = boards.skip(index, &words(refusal))).ok();
        let (id, hardest) = (boards.id_text(index), rated.and_then(|rated| rated.hardest));
        if arguments.format == ListFormat::Json {
            let (rating, technique) =
                hardest.map(|it| (decimal(it.rating), it.technique.id())).unzip();
            let difficulty = rated.map(|rated| rated.difficulty.id());
            return array.push(out, &Row { id, rating, technique, difficulty });
        }
        let (rating, technique) = match hardest {
            Some(hardest) => (hardest.rating.to_string(), words(&hardest.technique)),
            None if rated.is_some() => ("-".into(), say!("beyond-techniques")),
            None => ("-".into(), "-".into()),
        };
        let difficulty = rated.map_or("-".into(), |rated| words(&rated.difficulty));
        writeln!(out, "{id:>width$}  {rating:>6}  {difficulty:<10}  {technique}")
    })?;
    if arguments.format == ListFormat::Json {
        array.close(&mut out)?;
    }
    out.flush()?;
    Ok(status)
}
