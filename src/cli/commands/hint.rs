//! `hint`: the next step on each board, or the whole path.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use crate::cli::boards::{self, Boards};
use crate::cli::input::Input;
use crate::cli::outcome::{Failure, Outcome};
use crate::cli::progress::Progress;
use crate::cli::reports::{JsonArray, ListFormat};
use crate::cli::terminal::Out;
use crate::messages::{say, words};
use crate::play::{Hint, HintStep, Refusal};
use crate::record::Board;
use crate::sudoku::Cell;
use crate::sudoku::logic::Rating;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    boards: boards::Arguments,
    #[arg(long)]
    all: bool,
    #[arg(long, value_enum, default_value = "text")]
    pub format: ListFormat,
    #[arg(long)]
    write: bool,
}

#[derive(Serialize)]
struct Row {
    id: String,
    solved: bool,
    steps: Vec<StepRow>,
}

#[derive(Serialize)]
struct StepRow {
    technique: &'static str,
    rating: Option<Rating>,
    explanation: String,
    place: Vec<Candidate>,
    eliminate: Vec<Candidate>,
}

#[derive(Serialize)]
struct Candidate {
    row: usize,
    column: usize,
    digit: u8,
}

fn step_row(step: &HintStep) -> StepRow {
    let (place, eliminate) = match *step {
        HintStep::WrongEntry { cell, digit, .. } => (None, vec![(cell, digit)]),
        _ => (step.place(), step.eliminate().to_vec()),
    };
    let candidate = |&(cell, digit): &(Cell, u8)| Candidate {
        row: cell.row() + 1,
        column: cell.column() + 1,
        digit,
    };
    StepRow {
        technique: step.id(),
        rating: step.deduced().map(|step| step.rating()),
        explanation: words(step),
        place: place.iter().map(candidate).collect(),
        eliminate: eliminate.iter().map(candidate).collect(),
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let input = Input::boards_for(&arguments.boards.file, arguments.write.then_some("hint"))?;
    if arguments.write && input.path.is_none() {
        return Err(Failure::could_not_run(say!("write-needs-file")));
    }
    let container = input.open()?;
    let boards = match arguments.write {
        true => Boards::to_change(&input, &container, &arguments.boards.flags, true)?,
        false => Boards::to_read(&input, &container, &arguments.boards.flags)?,
    };
    let (mut status, sound) = (boards.report_errors(), boards.sound());
    let (mut out, mut array, mut hinted) = (Out::new(), JsonArray::default(), Vec::new());
    let teach = |&(index, board): &(usize, Board)| {
        let (hint, cut_short) = match arguments.all {
            true => Hint::to_solution(&board),
            false => Hint::to_next_digit(&board, &AtomicBool::new(false))
                .map_or_else(|why| (Hint::default(), Some(why)), |hint| (hint, None)),
        };
        let (after, steps) = (hint.applied_to(&board), hint.steps.iter().map(step_row).collect());
        let (id, solved) = (boards.id_text(index), after.is_solved() && !hint.reveals_a_digit());
        (Row { id, solved, steps }, after, cut_short.filter(|why| *why != Refusal::Solved))
    };
    let progress = Progress::new(say!("finding-hints"), sound.len());
    progress.print_each(
        &sound,
        &mut out,
        arguments.write,
        teach,
        |out, it, (row, after, cut_short)| {
            hinted.push((it.0, after));
            if let Some(refusal) = &cut_short {
                status = boards.skip(it.0, &words(refusal));
            }
            match arguments.format {
                ListFormat::Text if row.steps.is_empty() && cut_short.is_some() => Ok(()),
                ListFormat::Text => print(out, &row),
                ListFormat::Json => array.push(out, &row),
            }
        },
    )?;
    if arguments.format == ListFormat::Json {
        array.close(&mut out)?;
    }
    out.flush()?;
    if arguments.write {
        input.save(&boards.file_with(&hinted), &mut out)?;
    }
    Ok(status)
}

fn print(out: &mut Out, row: &Row) -> io::Result<()> {
    writeln!(out, "{}", say!("lesson", id = row.id, steps = row.steps.len()))?;
    for step in &row.steps {
        let rating = step.rating.map_or("-".into(), |rating| words(&rating));
        writeln!(out, "{rating:>5}  {}", step.explanation)?;
    }
    Ok(())
}
