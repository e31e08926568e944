//! `import`: other programs' puzzles as the game's boards.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::cli::append::Destination;
use crate::cli::input::Input;
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::cli::output::Output;
use crate::cli::terminal;
use crate::exchange::{Found, Puzzle};
use crate::ide::collection::additions::{self, Repeat};
use crate::ide::typos::Typos;
use crate::messages::{say, words};
use crate::play::Verdict;
use crate::sudoku::Grid;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "output")]
    into: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: &Arguments) -> Outcome {
    // The sources are read first, so that waiting for standard input holds up no other writer.
    let inputs = arguments.sources.iter().map(|source| Input::read(source));
    let inputs = inputs.collect::<Result<Vec<_>, _>>()?;
    arguments.output.spare(&Vec::from_iter(&inputs))?;
    let destination = Destination::open("import", arguments.into.as_deref())?;
    let mut repeats = Repeats { destination, seen: FxHashMap::default(), status: Status::Clean };
    let (mut status, mut puzzles) = (Status::Clean, Vec::new());
    let (mut read, mut unreadable, mut extra_grids) = (0, 0, 0);
    for (source, input) in arguments.sources.iter().zip(inputs) {
        let mut found = match read_source(&input) {
            Ok(found) => found,
            Err(failure) => {
                status = status.max(failure.report());
                continue;
            }
        };
        read += found.puzzles.len();
        unreadable += found.unreadable.len();
        extra_grids += found.extra_grids;
        if let Some(into) = &arguments.into {
            found.puzzles.retain(|puzzle| repeats.is_new(puzzle, source, &input, into));
        }
        let oddities =
            found.puzzles.par_iter().filter_map(|it| Some((it.lines.start, oddity(it)?)));
        for (line, notes) in oddities.collect::<Vec<_>>() {
            notes.iter().for_each(|note| input.note(line, note));
        }
        if puzzles.is_empty() {
            puzzles = found.puzzles;
        } else {
            puzzles.append(&mut found.puzzles);
        }
    }
    status = status.max(repeats.status).max(Status::problems_if(unreadable > 0));
    repeats.destination.add(puzzles.iter().map(Puzzle::board), &arguments.output)?;
    let repeats = read - puzzles.len();
    if extra_grids > 0 {
        terminal::note(&say!(
            "import-summary-with-extra-grids",
            read,
            repeats,
            unreadable,
            extra_grids
        ));
    } else if read + unreadable > 0 {
        terminal::note(&say!("import-summary", read, repeats, unreadable));
    }
    Ok(status)
}

/// It names what it could not read.
fn read_source(input: &Input) -> Result<Found, Failure> {
    let found = additions::read_source(input.bytes_within_limit()?, &input.name)
        .map_err(Failure::problem)?;
    for &(line, puzzle) in &found.taken_for_progress {
        input.note(line, &say!("taken-for-progress", line = puzzle + 1));
    }
    for fault in &found.unreadable {
        input.note(fault.line, &say!("not-imported", reason = fault.reason));
    }
    Ok(found)
}

/// For a puzzle with no single solution: that, and its likely typos.
fn oddity(puzzle: &Puzzle) -> Option<Vec<String>> {
    let verdict = Verdict::of(&puzzle.givens);
    if matches!(verdict, Verdict::Unique(_) | Verdict::Undecided) {
        return (puzzle.givens.count() == 81).then(|| vec![say!("imported-full")]);
    }
    let typos = Typos::of(&puzzle.board(), &AtomicBool::new(false));
    let fixes = typos.iter().flat_map(|typos| &typos.fixes).map(|fix| format!("  {}", words(fix)));
    let reason = typos.as_ref().map_or_else(|| words(&verdict), Typos::message);
    Some([say!("imported-unsound", reason)].into_iter().chain(fixes).collect())
}

/// Keeps a file from getting a puzzle twice.
struct Repeats<'a> {
    destination: Destination<'a>,
    /// Where each puzzle first stood.
    seen: FxHashMap<Grid, (&'a Path, usize)>,
    status: Status,
}

impl<'a> Repeats<'a> {
    /// If it is not, says why.
    fn is_new(&mut self, puzzle: &Puzzle, source: &'a Path, input: &Input, into: &Path) -> bool {
        let line = puzzle.lines.start;
        let Some(repeat) = self.destination.known.add(&puzzle.board()) else {
            self.seen.insert(puzzle.givens, (source, line + 1));
            return true;
        };
        input.note(
            line,
            &match (repeat, self.seen.get(&puzzle.givens)) {
                (Repeat::WithOtherProgress, _) => {
                    self.status = Status::Problems;
                    say!("other-progress")
                }
                (Repeat::Same, Some(&(file, line))) => say!("already-imported", file, line),
                (Repeat::Same, None) => say!("already-in-file", file = into),
            },
        );
        false
    }
}
