//! `hint`: the next step on each board, or the whole path.

use std::io::{self, Write};

use serde::Serialize;

use crate::cli::boards::{self, Boards};
use crate::cli::input::Input;
use crate::cli::progress::Progress;
use crate::cli::reports::{JsonArray, Listing, decimal};
use crate::cli::terminal::Out;
use crate::cli::{Failure, Outcome, write};
use crate::play::{Explained, Lesson};
use crate::record::Board;
use crate::sudoku::Cell;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    boards: boards::Arguments,
    /// Give every step to the solution
    #[arg(long)]
    all: bool,
    /// How to print the steps
    #[arg(long, value_enum, default_value = "text")]
    format: Listing,
    /// Also make the steps in the file
    #[arg(long)]
    write: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    id: String,
    solved: bool,
    steps: Vec<StepRow<'a>>,
}

#[derive(Serialize)]
struct StepRow<'a> {
    technique: &'a str,
    rating: Option<f64>,
    explanation: &'a str,
    place: Vec<Candidate>,
    eliminate: Vec<Candidate>,
}

#[derive(Serialize)]
struct Candidate {
    row: usize,
    column: usize,
    digit: u8,
}

impl<'a> From<&'a Explained> for StepRow<'a> {
    fn from(step: &'a Explained) -> StepRow<'a> {
        let candidate = |&(cell, digit): &(Cell, u8)| Candidate {
            row: cell.row() + 1,
            column: cell.column() + 1,
            digit,
        };
        StepRow {
            technique: step.technique,
            rating: step.rating.map(decimal),
            explanation: &step.explanation,
            place: step.place.iter().map(candidate).collect(),
            eliminate: step.eliminate.iter().map(candidate).collect(),
        }
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let input = Input::read(&arguments.boards.file)?;
    if arguments.write && input.path.is_none() {
        return Err(Failure::could_not_run("--write needs a file, not standard input"));
    }
    let container = input.open()?;
    let id = arguments.boards.id.as_ref();
    let boards =
        Boards::choose(&input, &container, id)?.unambiguous(id.filter(|_| arguments.write))?;
    let (mut status, sound) = (boards.report_errors(), boards.sound());
    let (mut out, mut array, mut hinted) = (Out::new(), JsonArray::default(), Vec::new());
    let teach = |(_, board): &(usize, Board)| Lesson::of(board, arguments.all);
    let progress = Progress::new("Finding hints", sound.len());
    progress.print_each(
        &sound,
        &mut out,
        arguments.write,
        teach,
        |out, &(index, board), lesson| {
            let lesson = lesson.unwrap_or_else(|reason| Lesson {
                steps: Vec::new(),
                board,
                cut_short: Some(reason),
            });
            lesson.cut_short.inspect(|reason| status = boards.skip(index, reason));
            hinted.push((index, lesson.board));
            let id = boards.id_text(index);
            match arguments.format {
                Listing::Text => print(out, &id, &lesson),
                Listing::Json => array.push(
                    out,
                    &Row {
                        id,
                        solved: lesson.is_solved_by_logic(),
                        steps: lesson.steps.iter().map(StepRow::from).collect(),
                    },
                ),
            }
        },
    )?;
    if arguments.format == Listing::Json {
        array.close(&mut out)?;
    }
    out.flush()?;
    if arguments.write {
        write::save(&input, &boards.file_with(&hinted), &mut out)?;
    }
    Ok(status)
}

fn print(out: &mut Out, id: &str, lesson: &Lesson) -> io::Result<()> {
    match (lesson.steps.is_empty(), lesson.cut_short) {
        (true, None) => writeln!(out, "Board {id} is solved.")?,
        (true, Some(_)) => {}
        (false, _) => writeln!(out, "Board {id}")?,
    }
    for step in &lesson.steps {
        let rating = step.rating.map_or("-".into(), |rating| rating.to_string());
        writeln!(out, "{rating:>5}  {}", step.explanation.replace('\n', "\n       "))?;
    }
    Ok(())
}
