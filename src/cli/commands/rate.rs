//! `rate`: the difficulty of each board's Pattern.

use std::io::Write;

use serde::Serialize;

use crate::cli::boards::{self, Boards};
use crate::cli::input::Input;
use crate::cli::outcome::Outcome;
use crate::cli::progress::Progress;
use crate::cli::reports::{JsonArray, ListFormat};
use crate::cli::table::{Align, Table};
use crate::cli::terminal::Out;
use crate::document::Rated;
use crate::messages::{say, words};
use crate::record::Board;
use crate::sudoku::Difficulty;
use crate::sudoku::logic::Rating;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    boards: boards::Arguments,
    #[arg(long, value_enum, default_value = "text")]
    pub format: ListFormat,
}

#[derive(Serialize)]
pub struct Row {
    id: String,
    rating: Option<Rating>,
    technique: Option<&'static str>,
    difficulty: Option<&'static str>,
}

impl Row {
    pub fn new(id: String, rated: Option<Rated>) -> Row {
        let hardest = rated.and_then(|rated| rated.hardest);
        let (rating, technique) = hardest.map(|it| (it.rating, it.technique.id())).unzip();
        Row { id, rating, technique, difficulty: rated.map(|rated| rated.difficulty.id()) }
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let input = Input::boards(&arguments.boards.file)?;
    let container = input.open()?;
    let boards = Boards::to_read(&input, &container, &arguments.boards.flags)?;
    let (mut status, sound) = (boards.report_errors(), boards.sound());
    let (mut out, mut array) = (Out::new(), JsonArray::default());
    let mut table = Table::new([Align::Right, Align::Right, Align::Left, Align::Left]);
    if arguments.format == ListFormat::Text {
        let heads = [
            say!("column-id"),
            say!("column-rating"),
            say!("column-difficulty"),
            say!("column-hardest"),
        ];
        table.fit_row(&heads);
        sound.iter().for_each(|(index, _)| table.fit(0, &boards.id_text(*index)));
        Difficulty::ALL.iter().for_each(|difficulty| table.fit(2, &words(difficulty)));
        table.print(&mut out, &heads)?;
    }
    let rate = |(_, board): &(usize, Board)| Rated::of(board.givens(), Rating::MAX);
    let progress = Progress::new(say!("rating"), sound.len());
    progress.print_each(&sound, &mut out, false, rate, |out, &(index, _), rated| {
        let rated = rated.inspect_err(|refusal| status = boards.skip(index, &words(refusal))).ok();
        let id = boards.id_text(index);
        if arguments.format == ListFormat::Json {
            return array.push(out, &Row::new(id, rated));
        }
        let (rating, technique) = match rated.and_then(|rated| rated.hardest) {
            Some(hardest) => (words(&hardest.rating), words(&hardest.technique)),
            None if rated.is_some() => ("-".into(), say!("beyond-techniques")),
            None => ("-".into(), "-".into()),
        };
        let difficulty = rated.map_or("-".into(), |rated| words(&rated.difficulty));
        table.print(out, &[id, rating, difficulty, technique])
    })?;
    if arguments.format == ListFormat::Json {
        array.close(&mut out)?;
    }
    out.flush()?;
    Ok(status)
}
