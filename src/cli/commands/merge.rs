//! `merge`: two versions of the file as one.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::cli::input::Input;
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::cli::output::Output;
use crate::cli::terminal::Out;
use crate::cli::{terminal, write};
use crate::document::container::{Container, game_bytes};
use crate::document::is_ours;
use crate::messages::{say, words};
use crate::play::merge::{self, Versions};

#[derive(clap::Args)]
pub struct Arguments {
    ours: PathBuf,
    theirs: PathBuf,
    #[arg(long)]
    base: Option<PathBuf>,
    #[arg(long, conflicts_with = "output")]
    write: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(Arguments { ours, theirs, base, write, output }: &Arguments) -> Outcome {
    if [ours, theirs].into_iter().chain(base).filter(|path| *path == Path::new("-")).count() > 1 {
        return Err(Failure::could_not_run(say!("one-standard-input")));
    }
    // Standard input is read first, so that waiting for it holds up no other writer.
    let (theirs, base) = (Input::read(theirs)?, base.as_deref().map(Input::read).transpose()?);
    let ours = Input::read_in_turn(ours, *write)?;
    let files = (open(&ours)?, open(&theirs)?, base.as_ref().map(open).transpose()?);
    let (our_lines, their_lines, base_lines) =
        (files.0.lines(), files.1.lines(), files.2.as_ref().map(Container::lines));
    let merged = merge::whole(Versions {
        ours: &our_lines,
        theirs: &their_lines,
        base: base_lines.as_deref(),
    });
    let (mut out, bytes) = (Out::new(), game_bytes(&Vec::from_iter(merged.lines())));
    if *write {
        write::save(&ours, &bytes, &mut out)?
    } else {
        output.put(&Vec::from_iter([&ours, &theirs].into_iter().chain(&base)), &bytes)?
    }
    out.flush()?;
    terminal::note(&format!("{}: {}", theirs.name, words(&merged.taken)));
    merged.notes.iter().for_each(|note| terminal::note(&words(note)));
    Ok(Status::problems_if(merged.has_damage()))
}

fn open(input: &Input) -> Result<Container<'_>, Failure> {
    let container = input.open()?;
    if !is_ours(&container.lines()) {
        return Err(Failure::problem(say!("not-mergeable", file = input.name)));
    }
    Ok(container)
}
