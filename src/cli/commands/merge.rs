//! `merge`: two versions of the file as one.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use crate::cli::input::Input;
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::cli::output::Output;
use crate::cli::terminal::Out;
use crate::cli::{diff, terminal, write};
use crate::disk::TrackedFile;
use crate::history::{self, Content, Rewritten};
use crate::messages::{say, words};
use crate::play::Refusal;
use crate::play::merge::{MergeNote, Purpose, There};

#[derive(clap::Args)]
pub struct Arguments {
    ours: PathBuf,
    theirs: PathBuf,
    #[arg(long)]
    base: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["output", "write"])]
    diff: bool,
    #[arg(long, conflicts_with = "output")]
    write: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(Arguments { ours, theirs, base, diff, write, output }: &Arguments) -> Outcome {
    if [ours, theirs].into_iter().chain(base).filter(|path| *path == Path::new("-")).count() > 1 {
        return Err(Failure::could_not_run(say!("one-standard-input")));
    }
    let is_auto = base.as_deref() == Some(Path::new("auto"));
    // Standard input is read first, so that waiting for it holds up no other writer.
    let theirs = Input::read(theirs)?;
    let base = base.as_deref().filter(|_| !is_auto).map(Input::read).transpose()?;
    let ours = Input::boards_for(ours, write.then_some("merge"))?;
    let (files, never) = ([&open(&ours)?, &open(&theirs)?], AtomicBool::new(false));
    let Rewritten { bytes, report } = match ours.path.as_deref().filter(|_| is_auto) {
        Some(path) => {
            let (merged, base) = TrackedFile::at(path).merge_copy(files, Purpose::Combine, &never);
            terminal::note(&say!("auto-base", file = theirs.name, number = base));
            merged
        }
        None => {
            let content = base.as_ref().map(open).transpose()?;
            history::merged(files, content.as_ref(), Purpose::Combine, &never).map_err(
                |unrelated| {
                    let file = &(if unrelated.is_to_ours { &ours } else { &theirs }).name;
                    Failure::could_not_run(say!(
                        "unrelated-base",
                        base = base.as_ref().map(|it| &it.name),
                        file
                    ))
                },
            )?
        }
    };
    let mut out = Out::new();
    if *diff {
        diff::print(&mut out, &ours.name, ours.bytes(), &bytes)?
    } else if *write {
        ours.save(&bytes, &mut out)?
    } else {
        output.put_boards(
            "merge",
            &Vec::from_iter([&ours, &theirs].into_iter().chain(&base)),
            &bytes,
        )?
    }
    out.flush()?;
    let is_saved = *write && ours.path.is_some() || output.path().is_some();
    terminal::note(&match is_saved || report.taken.is_nothing {
        true => format!("{}: {}", theirs.name, words(&report.taken)),
        false => say!("merge-not-written", preview = words(&report.taken.preview())),
    });
    write::note_all(&report.notes, &There::File(theirs.name.clone()));
    Ok(Status::problems_if(report.notes.iter().any(|it| matches!(it, MergeNote::Damaged { .. }))))
}

fn open(input: &Input) -> Result<Content<'_>, Failure> {
    match Content::open(input.bytes()) {
        Err(Refusal::NotOurs) => Err(Failure::problem(say!("not-mergeable", file = input.name))),
        _ => input.opened(Content::open),
    }
}
