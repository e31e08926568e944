//! `export`: boards as puzzles for other programs.

use std::io::Write;

use crate::cli::boards::{self, Boards};
use crate::cli::input::Input;
use crate::cli::outcome::Outcome;
use crate::cli::terminal::Out;
use crate::exchange::write;
use crate::messages::say;
use crate::record::Board;
use crate::sudoku::Grid;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    boards: boards::Arguments,
    #[arg(long, value_enum, default_value_t = Format::Line)]
    format: Format,
    #[arg(long)]
    state: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    #[value(help = say!("format-line"))]
    Line,
    #[value(help = say!("format-sdk"))]
    Sdk,
    #[value(help = say!("format-opensudoku"))]
    Opensudoku,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let input = Input::read(&arguments.boards.file)?;
    let container = input.open()?;
    let boards = Boards::choose(&input, &container, arguments.boards.id.as_ref())?;
    let digits = if arguments.state { Board::state } else { Board::givens };
    let grids: Vec<Grid> = boards.sound().iter().map(|(_, board)| *digits(board)).collect();
    let write = match arguments.format {
        Format::Line => write::lines,
        Format::Sdk => write::sdk,
        Format::Opensudoku => write::opensudoku,
    };
    let mut out = Out::new();
    out.write_all(write(&grids).as_bytes())?;
    out.flush()?;
    Ok(boards.report_errors())
}
