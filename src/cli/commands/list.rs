//! `list`: one row for each board, to find one by.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;
use serde::Serialize;

use super::rate;
use crate::cli::boards::{self, Boards};
use crate::cli::input::Input;
use crate::cli::outcome::Outcome;
use crate::cli::progress::Progress;
use crate::cli::reports::{JsonArray, ListFormat};
use crate::cli::table::Align::{Left, Right};
use crate::cli::table::Table;
use crate::cli::terminal::Out;
use crate::cli::values::difficulties;
use crate::document::Rated;
use crate::ide::collection::{Stage, Standing};
use crate::messages::{say, words};
use crate::record::Board;
use crate::sudoku::Difficulty;
use crate::sudoku::logic::Rating;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    boards: boards::Arguments,
    #[arg(long, value_parser = stages())]
    status: Option<Stage>,
    #[arg(long, value_parser = difficulties())]
    difficulty: Option<Difficulty>,
    #[arg(long, value_enum)]
    sort: Option<Order>,
    #[arg(long, value_enum, default_value = "text")]
    pub format: ListFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Order {
    Id,
    Rating,
    Progress,
}

fn stages() -> impl TypedValueParser<Value = Stage> {
    PossibleValuesParser::new(["new", "started", "solved"]).map(|name| match name.as_str() {
        "new" => Stage::New,
        "started" => Stage::Started,
        _ => Stage::Solved,
    })
}

struct Entry {
    index: usize,
    standing: Standing,
    rated: Option<Rated>,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    rating: rate::Row,
    #[serde(flatten)]
    standing: Standing,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let input = Input::boards(&arguments.boards.file)?;
    let container = input.open()?;
    let boards = Boards::to_read(&input, &container, arguments.boards.id.as_ref())?;
    let mut entries = entries(boards.sound(), arguments);
    match arguments.sort {
        None => {}
        Some(Order::Id) => entries.sort_by_key(|entry| {
            let id = boards.analysis.claimed_id(entry.index);
            (id.is_none(), id)
        }),
        // Past the highest rating come the puzzles beyond our techniques, then those that have none.
        Some(Order::Rating) => entries.sort_by_key(|entry| {
            let hardest = entry.rated.and_then(|rated| rated.hardest);
            (entry.rated.is_none(), hardest.map_or(Rating::MAX, |hardest| hardest.rating))
        }),
        Some(Order::Progress) => {
            entries.sort_by_key(|it| (it.standing.progress, it.standing.status == Stage::Solved))
        }
    }
    let mut out = Out::new();
    match arguments.format {
        ListFormat::Text => print_table(&mut out, &boards, &entries)?,
        ListFormat::Json => {
            let mut array = JsonArray::default();
            for &Entry { index, standing, rated } in &entries {
                let rating = rate::Row::new(boards.id_text(index), rated);
                array.push(&mut out, &Row { rating, standing })?;
            }
            array.close(&mut out)?;
        }
    }
    out.flush()?;
    Ok(boards.report_errors())
}

/// Those that pass the filters. None is rated further than they need.
fn entries(mut sound: Vec<(usize, Board)>, arguments: &Arguments) -> Vec<Entry> {
    sound.retain(|(_, board)| arguments.status.is_none_or(|it| it == Standing::of(board).status));
    let ceiling = arguments.difficulty.map_or(Rating::MAX, Difficulty::ceiling);
    let progress = Progress::new(say!("rating"), sound.len());
    let entry = |&(index, board): &(usize, Board)| {
        let rated = Rated::of(board.givens(), ceiling).ok();
        progress.advance();
        Entry { index, standing: Standing::of(&board), rated }
    };
    let is_wanted = |entry: &Entry| {
        arguments
            .difficulty
            .is_none_or(|it| entry.rated.is_some_and(|rated| rated.difficulty == it))
    };
    sound.par_iter().with_max_len(16).map(entry).filter(is_wanted).collect()
}

fn print_table(out: &mut Out, boards: &Boards, entries: &[Entry]) -> io::Result<()> {
    let heads = [
        say!("column-id"),
        say!("column-status"),
        say!("column-progress"),
        say!("column-givens"),
        say!("column-difficulty"),
        say!("column-rating"),
    ];
    let stages = [Stage::New, Stage::Started, Stage::Solved].map(|stage| words(&stage));
    let bands = Difficulty::ALL.map(|difficulty| words(&difficulty));
    let row = |&Entry { index, standing, rated }: &Entry| {
        [
            boards.id_text(index),
            stages[standing.status as usize].clone(),
            format!("{}%", standing.progress),
            standing.givens.to_string(),
            rated.map_or("-".into(), |rated| bands[rated.difficulty as usize].clone()),
            rated.and_then(|it| it.hardest).map_or("-".into(), |it| it.rating.to_string()),
        ]
    };
    let mut table = Table::new([Right, Left, Right, Right, Left, Right]);
    table.fit_row(&heads);
    entries.iter().for_each(|entry| table.fit_row(&row(entry)));
    table.print(out, &heads)?;
    entries.iter().try_for_each(|entry| table.print(out, &row(entry)))
}
