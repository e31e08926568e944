//! `solve`: the file with its boards solved.

use std::io::Write;

use rayon::prelude::*;

use crate::cli::boards::{self, Boards};
use crate::cli::input::Input;
use crate::cli::outcome::Outcome;
use crate::cli::output::Output;
use crate::cli::terminal::Out;
use crate::messages::{say, words};
use crate::play::{self, Refusal, Solved};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    boards: boards::Arguments,
    #[arg(long, conflicts_with = "output")]
    write: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let input = Input::boards_for(&arguments.boards.file, arguments.write.then_some("solve"))?;
    let container = input.open()?;
    let boards = Boards::to_change(&input, &container, &arguments.boards.flags, arguments.write)?;
    let mut status = boards.report_errors();
    let solve = |(index, board)| (index, play::solve(&board));
    let mut solved = Vec::new();
    for (index, outcome) in boards.sound().into_par_iter().map(solve).collect::<Vec<_>>() {
        match outcome {
            Ok((board, Solved { is_unique, replaced })) => {
                if !is_unique {
                    input.note(index, &say!("one-of-several"));
                }
                if replaced > 0 {
                    input.note(index, &say!("replaced", replaced));
                }
                solved.push((index, board));
            }
            Err(Refusal::Solved) => {}
            Err(refusal) => status = boards.skip(index, &words(&refusal)),
        }
    }
    let (mut out, bytes) = (Out::new(), boards.file_with(&solved));
    if arguments.write {
        input.save(&bytes, &mut out)?;
    } else {
        arguments.output.put_boards("solve", &[&input], &bytes)?;
    }
    out.flush()?;
    Ok(status)
}
