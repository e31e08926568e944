//! `export`: boards as puzzles for other programs, or as a page to print.

use rayon::prelude::*;

use crate::cli::boards::{self, Boards};
use crate::cli::input::Input;
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::cli::output::Output;
use crate::exchange::write;
use crate::ide::collection;
use crate::messages::{say, words};
use crate::record::Board;
use crate::render::page;
use crate::sudoku::Grid;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    boards: boards::Arguments,
    #[arg(long, value_enum, default_value_t = Format::Line)]
    format: Format,
    #[arg(long)]
    state: bool,
    #[arg(long)]
    solutions: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Line,
    Sdk,
    Opensudoku,
    Html,
}

pub fn run(arguments: &Arguments) -> Outcome {
    if arguments.solutions && arguments.format != Format::Html {
        return Err(Failure::could_not_run(say!("solutions-need-html")));
    }
    let input = Input::boards(&arguments.boards.file)?;
    arguments.output.spare(&[&input])?;
    let container = input.open()?;
    let boards = Boards::to_read(&input, &container, arguments.boards.id.as_ref())?;
    let digits = if arguments.state { Board::state } else { Board::givens };
    let grids = || boards.sound().iter().map(|(_, board)| *digits(board)).collect::<Vec<Grid>>();
    let (text, status) = match arguments.format {
        Format::Line => (write::lines(&grids()), Status::Clean),
        Format::Sdk => (write::sdk(&grids()), Status::Clean),
        Format::Opensudoku => (write::opensudoku(&grids()), Status::Clean),
        Format::Html => html(&boards, arguments),
    };
    arguments.output.put(&[&input], text.as_bytes())?;
    Ok(boards.report_errors().max(status))
}

fn html(boards: &Boards, arguments: &Arguments) -> (String, Status) {
    let sound = boards.sound();
    let printed = sound.par_iter().map(|&(index, board)| {
        let board = if arguments.state { board } else { Board::new(*board.givens()) };
        collection::printed(boards.id_text(index), board)
    });
    let (printed, mut status) = (printed.collect::<Vec<_>>(), Status::Clean);
    for ((index, _), board) in sound.iter().zip(&printed) {
        if arguments.solutions && board.solution.is_none() {
            status = boards.skip(*index, &say!("no-solution-printed", verdict = board.caption));
        }
    }
    (page::draw(&printed, arguments.solutions, words), status)
}
