//! `solve`: the file with its boards solved.

use std::io::Write;

use rayon::prelude::*;

use crate::cli::boards::{self, Boards};
use crate::cli::input::Input;
use crate::cli::terminal::{self, Out};
use crate::cli::{Outcome, write};
use crate::play::{self, Goal};
use crate::words::counted;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    boards: boards::Arguments,
    /// Write the file instead of printing it
    #[arg(long)]
    write: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let input = Input::read(&arguments.boards.file)?;
    let container = input.open()?;
    let id = arguments.boards.id.as_ref();
    let boards =
        Boards::choose(&input, &container, id)?.unambiguous(id.filter(|_| arguments.write))?;
    let mut status = boards.report_errors();
    let goals: Vec<_> = boards
        .sound()
        .into_par_iter()
        .map(|(index, board)| (index, board, Goal::of(&board)))
        .collect();
    let mut solved = Vec::new();
    for (index, board, goal) in goals {
        let goal = match goal {
            Ok(goal) => goal,
            Err(reason) => {
                status = boards.skip(index, reason);
                continue;
            }
        };
        if !goal.is_unique {
            terminal::note(&format!("{}: this is one of several solutions", input.place(index)));
        }
        if !goal.wrong.is_empty() {
            terminal::note(&format!(
                "{}: replaced {}",
                input.place(index),
                counted(goal.wrong.len(), "wrong entry")
            ));
        }
        solved.push((index, play::solved(&board, &goal)));
    }
    let (mut out, bytes) = (Out::new(), boards.file_with(&solved));
    if arguments.write {
        write::save(&input, &bytes, &mut out)?;
    } else {
        out.file(&bytes)?;
    }
    out.flush()?;
    Ok(status)
}
