//! `import`: other programs' puzzles as the game's boards.

use std::collections::hash_map::Entry;
use std::path::PathBuf;

use rustc_hash::FxHashMap;

use crate::cli::append::Destination;
use crate::cli::input::Input;
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::exchange;
use crate::messages::say;
use crate::play::Refusal;
use crate::record::Board;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    into: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    // The sources are read first, so that waiting for standard input holds up no other writer.
    let inputs = arguments.sources.iter().map(|source| Input::read(source));
    let inputs = inputs.collect::<Result<Vec<_>, _>>()?;
    let mut destination = Destination::open(arguments.into.as_deref())?;
    let (mut status, mut boards) = (Status::Clean, Vec::new());
    let mut seen = FxHashMap::default();
    for (source, input) in arguments.sources.iter().zip(inputs) {
        let (found, source_status) = read(&input).unwrap_or_else(|e| (Vec::new(), e.report()));
        status = status.max(source_status);
        for (line, board) in found {
            if let Some(into) = &arguments.into {
                let is_known = destination.patterns.contains(board.givens())
                    || seen.contains_key(board.givens());
                let progress = (*board.givens(), *board.state());
                if is_known && !board.is_fresh() && !destination.progress.contains(&progress) {
                    input.note(line, &say!("other-progress"));
                    status = status.max(Status::Problems);
                    continue;
                }
                destination.progress.insert(progress);
                if destination.patterns.contains(board.givens()) {
                    input.note(line, &say!("already-in-file", file = into));
                    continue;
                }
                match seen.entry(*board.givens()) {
                    Entry::Vacant(first) => _ = first.insert((source, line + 1)),
                    Entry::Occupied(first) => {
                        input.note(
                            line,
                            &say!("already-imported", file = first.get().0, line = first.get().1),
                        );
                        continue;
                    }
                }
            }
            if let Some(cell) = board.givens().conflicts().first() {
                input.note(line, &say!("imported-with-clash", cell));
            } else if board.givens().count() == 81 {
                input.note(line, &say!("imported-full"));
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
        return Err(Failure::problem(say!("binary-source", file = input.name)));
    }
    let (boards, unreadable) = exchange::boards(&input.open()?.lines());
    for fault in &unreadable {
        input.note(fault.line, &say!("not-imported", reason = fault.reason));
    }
    if boards.is_empty() && unreadable.is_empty() {
        return Err(Failure::problem(say!("no-puzzle-in-source", file = input.name)));
    }
    Ok((boards, Status::problems_if(!unreadable.is_empty())))
}
