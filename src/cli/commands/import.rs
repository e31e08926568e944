//! `import`: other programs' puzzles as the game's boards.

use std::collections::hash_map::Entry;
use std::path::PathBuf;

use rustc_hash::FxHashMap;

use crate::cli::append::Destination;
use crate::cli::input::Input;
use crate::cli::{Failure, Outcome, Status, terminal};
use crate::document::container::Refusal;
use crate::exchange;
use crate::record::Board;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files of puzzles, in any known format; `-` is standard input
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// Append the boards to this file instead of printing them
    #[arg(long, value_name = "FILE")]
    into: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let destination = Destination::open(arguments.into.as_deref())?;
    let (mut status, mut boards) = (Status::Clean, Vec::new());
    let mut seen = FxHashMap::default();
    for source in &arguments.sources {
        let input = Input::read(source)?;
        let (found, source_status) = read(&input).unwrap_or_else(|e| (Vec::new(), e.report()));
        status = status.max(source_status);
        for (line, board) in found {
            let note = |text: &str| terminal::note(&format!("{}: {text}", input.place(line)));
            if let Some(into) = &arguments.into {
                if destination.patterns.contains(board.givens()) {
                    note(&format!("skipped: {} already has this puzzle", into.display()));
                    continue;
                }
                match seen.entry(*board.givens()) {
                    Entry::Vacant(first) => _ = first.insert((source, line + 1)),
                    Entry::Occupied(first) => {
                        let (source, line) = first.get();
                        note(&format!("skipped: the same puzzle as {}:{line}", source.display()));
                        continue;
                    }
                }
            }
            if let Some(cell) = board.givens().conflicts().first() {
                note(&format!("imported, but the given in {cell} repeats in a row, column or box"));
            } else if board.givens().count() == 81 {
                note("imported, but it has no empty cell");
            }
            boards.push(board);
        }
    }
    destination.add(&boards)?;
    Ok(status)
}

/// The source's boards with their lines. It names what it could not read.
fn read(input: &Input) -> Result<(Vec<(usize, Board)>, Status), Failure> {
    if matches!(input.container(), Err(Refusal::Binary)) {
        return Err(Failure::problem(format!(
            "{} is a binary file. If it is a spreadsheet, save it as CSV",
            input.name
        )));
    }
    let (boards, unreadable) = exchange::boards(&input.open()?.lines());
    for fault in &unreadable {
        terminal::note(&format!("{}: not imported: {}", input.place(fault.line), fault.reason));
    }
    if boards.is_empty() && unreadable.is_empty() {
        return Err(Failure::problem(format!(
            "{} has no puzzle: neither 81 cells on a line, nor nine rows of nine cells",
            input.name
        )));
    }
    Ok((boards, Status::problems_if(!unreadable.is_empty())))
}
