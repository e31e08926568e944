//! `undo` and `restore`: going back in the history.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::cli::boards::Flags;
use crate::cli::input::{default_file, note_twin};
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::cli::terminal::{self, Out};
use crate::cli::write::{self, Writer};
use crate::cli::{diff, values};
use crate::disk::{Plan, PlanError, TrackedFile};
use crate::messages::say;
use crate::play::merge::There;

#[derive(clap::Args)]
pub struct Undo {
    #[arg(default_value = default_file())]
    file: PathBuf,
    #[arg(long, value_name = "NUMBER", value_parser = values::number_up_to(i64::MAX as u64))]
    change: Option<u64>,
    #[arg(long)]
    diff: bool,
}

#[derive(clap::Args)]
pub struct Restore {
    #[arg(default_value = default_file())]
    file: PathBuf,
    #[arg(long, value_name = "NUMBER", value_parser = values::number_up_to(i64::MAX as u64))]
    to: u64,
    #[command(flatten)]
    flags: Flags,
    #[arg(long)]
    diff: bool,
}

pub fn undo(Undo { file, change, diff }: &Undo) -> Outcome {
    go_back(file, "undo", *diff, |file, now| file.plan_undo(now, *change))
}

pub fn restore(Restore { file, to, flags, diff }: &Restore) -> Outcome {
    go_back(file, "restore", *diff, |file, now| {
        let ids = flags.ids_in(|| file.bytes_of(*to).ok().flatten().unwrap_or_default());
        file.plan_restore(now, *to, ids.as_ref())
    })
}

fn go_back(
    path: &Path,
    command: &str,
    only_shows: bool,
    plan: impl Fn(&TrackedFile, Option<&[u8]>) -> Result<Plan, PlanError>,
) -> Outcome {
    note_twin(path);
    let writer = (!only_shows).then(|| Writer::begin(path, command)).transpose()?;
    let now = write::read_if_there(path)?;
    if only_shows && let Some(now) = &now {
        write::note_what_is_due(path, now);
    }
    let Plan { bytes, origin, notes, source } = plan(&TrackedFile::at(path), now.as_deref())
        .map_err(|cause| {
            let message = say!("cannot-go-back", file = path, cause);
            if matches!(cause, PlanError::Store(_)) {
                Failure::could_not_run(message)
            } else {
                Failure::problem(message)
            }
        })?;
    let is_same = now.as_ref() == Some(&bytes);
    match (writer, origin.undoes) {
        (None, _) => {
            let mut out = Out::new();
            diff::print(&mut out, &path.display().to_string(), &now.unwrap_or_default(), &bytes)?;
            out.flush()?;
        }
        (Some(writer), Some(number)) => {
            // Even an undo that finds nothing left is recorded, so that the next one goes further back.
            let written = writer.write_as(now.as_deref(), &bytes, origin)?;
            let redo = format!(
                "{} --change {}",
                writer.undo_command(),
                written.number.unwrap_or_default()
            );
            terminal::note(&say!(
                "undone",
                file = path,
                number,
                is_same,
                summary = written.summary,
                redo
            ));
        }
        (Some(_), None) if is_same => {
            terminal::note(&say!("already-so", file = path, number = source))
        }
        (Some(writer), None) => writer.write(now.as_deref(), &bytes)?,
    }
    write::note_all(&notes, &There::Version(source));
    Ok(Status::Clean)
}
