//! `solve`: the file with its boards solved.

use rayon::prelude::*;

use crate::cli::boards::Boards;
use crate::cli::changing::Arguments;
use crate::cli::input::Input;
use crate::cli::outcome::Outcome;
use crate::messages::{say, words};
use crate::play::{self, Refusal, Solved};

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
    arguments.put("solve", &input, &boards.file_with(&solved))?;
    Ok(status)
}
