//! `list`: one row for each board, to find one by.

use std::io::{self, Write};

use serde::Serialize;

use super::rate;
use crate::cli::boards::{self, Boards};
use crate::cli::input::Input;
use crate::cli::outcome::Outcome;
use crate::cli::reports::{JsonArray, ListFormat};
use crate::cli::table::Align::{Left, Right};
use crate::cli::table::Table;
use crate::cli::terminal::Out;
use crate::document::{Rated, Ratings};
use crate::ide::collection::list::flaw;
use crate::ide::collection::{Order, Stage, Standing};
use crate::messages::{say, words};
use crate::play::Verdict;
use crate::sudoku::Difficulty;
use crate::sudoku::logic::Technique;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    boards: boards::Arguments,
    #[arg(long, value_enum, ignore_case = true)]
    sort: Option<Order>,
    #[arg(long, value_enum, default_value = "text")]
    pub format: ListFormat,
}

struct Entry {
    id: String,
    standing: Standing,
    rated: Option<Rated>,
    flaw: Option<Box<Verdict>>,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    rating: rate::Row,
    #[serde(flatten)]
    standing: Standing,
    unique: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let input = Input::boards(&arguments.boards.file)?;
    let container = input.open()?;
    let boards = Boards::to_read(&input, &container, &arguments.boards.flags)?;
    let mut lines = boards.chosen.clone();
    boards.study(|study| match arguments.sort {
        Some(Order::Rating) => study.sort(&mut lines, Order::Rating),
        order => {
            order.into_iter().for_each(|order| study.sort(&mut lines, order));
            study.learn(&lines, Ratings::exact)
        }
    });
    let entry = |&line: &usize| {
        let board = boards.document().board(line)?;
        let rated = boards.ratings.exact(board.givens());
        let flaw = if rated.is_none() { flaw(&board).map(Box::new) } else { None };
        Some(Entry { id: boards.id_text(line), standing: Standing::of(&board), rated, flaw })
    };
    let (entries, mut out) = (lines.iter().filter_map(entry), Out::new());
    match arguments.format {
        ListFormat::Text => print_table(&mut out, &Vec::from_iter(entries))?,
        ListFormat::Json => {
            let mut array = JsonArray::default();
            for Entry { id, standing, rated, flaw } in entries {
                array.push(
                    &mut out,
                    &Row { rating: rate::Row::new(id, rated), standing, unique: flaw.is_none() },
                )?;
            }
            array.close(&mut out)?;
        }
    }
    out.flush()?;
    Ok(boards.report_errors())
}

fn print_table(out: &mut Out, entries: &[Entry]) -> io::Result<()> {
    let heads = [
        say!("column-id"),
        say!("column-status"),
        say!("column-progress"),
        say!("column-givens"),
        say!("column-difficulty"),
        say!("column-rating"),
        say!("column-hardest"),
    ];
    let (stages, bands) = (Stage::ALL.map(|it| words(&it)), Difficulty::ALL.map(|it| words(&it)));
    let techniques = Vec::from_iter(Technique::ALL.iter().map(words));
    let row = |Entry { id, standing, rated, flaw }: &Entry| {
        let hardest = rated.and_then(|it| it.hardest);
        [
            id.clone(),
            stages[standing.status as usize].clone(),
            format!("{}%", standing.progress),
            standing.givens.to_string(),
            rated.map_or("-".into(), |rated| bands[rated.difficulty as usize].clone()),
            hardest.map_or("-".into(), |it| words(&it)),
            match (hardest, flaw) {
                (Some(hardest), _) => techniques[hardest.technique as usize].clone(),
                (_, Some(flaw)) => format!("! {}", words(&**flaw)),
                _ if rated.is_some() => say!("beyond-techniques"),
                _ => "-".into(),
            },
        ]
    };
    let (mut table, rows) = (
        Table::new([Right, Left, Right, Right, Left, Right, Left]),
        Vec::from_iter(entries.iter().map(row)),
    );
    [&heads].into_iter().chain(&rows).for_each(|row| table.fit_row(row));
    [&heads].into_iter().chain(&rows).try_for_each(|row| table.print(out, row))
}
