//! `repair`: a file that the game opens again.

use std::io::Write;
use std::path::PathBuf;

use crate::cli::input::{Input, default_file};
use crate::cli::outcome::{Outcome, Status};
use crate::cli::output::Output;
use crate::cli::progress::Progress;
use crate::cli::terminal::Out;
use crate::cli::{diff, terminal};
use crate::disk::{self, TrackedFile};
use crate::history::{self, Repaired};
use crate::messages::{say, words};
use crate::rules::report;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(default_value = default_file())]
    file: PathBuf,
    #[arg(long, conflicts_with = "output")]
    diff: bool,
    #[arg(long, conflicts_with = "output")]
    write: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let writes = arguments.write.then_some("repair");
    let (input, mut out) = (Input::boards_for(&arguments.file, writes)?, Out::new());
    let file = input.path.as_deref().map(TrackedFile::at);
    let (content, earlier) = match input.opened(|bytes| disk::open_for_repair(file.as_ref(), bytes))
    {
        Ok(opened) => opened,
        Err(failure) => {
            // A filter that printed nothing would empty the caller's buffer.
            if input.path.is_none() && !arguments.diff {
                out.file(input.bytes())?;
            }
            out.flush()?;
            return Err(failure);
        }
    };
    let progress = Progress::new(say!("repairing"), content.lines().len());
    let Repaired { bytes, notes, loses_digits } =
        history::repaired(&content, earlier, move || progress.advance());
    let changes = bytes != input.bytes();
    if arguments.diff {
        diff::print(&mut out, &input.name, input.bytes(), &bytes)?;
    }
    let is_saved = arguments.write && file.is_some() || arguments.output.path().is_some();
    if changes && !is_saved && file.is_some() {
        terminal::note(&say!("repair-not-written", file = input.name));
    }
    notes.iter().for_each(|(line, note)| input.note(*line, &words(note)));
    let of_bytes = report::of_bytes(content.container());
    let parts =
        Vec::from_iter(of_bytes.iter().map(|it| say!("repaired-bytes", code = it.rule.code)));
    if !parts.is_empty() {
        terminal::note(&say!("repaired", file = input.name, is_dry = !is_saved, parts));
    }
    let cut_off = file.as_ref().and_then(|file| file.boards_cut_off(&bytes).ok()?);
    if arguments.write && file.is_some() {
        input.save(&bytes, &mut out)?;
    } else if !arguments.diff {
        arguments.output.put_boards("repair", &[&input], &bytes)?;
    }
    if let Some(file) = &file {
        if let Some((number, ids)) = cut_off {
            let ids = Vec::from_iter(ids.iter().map(ToString::to_string));
            let argument = file.argument();
            terminal::note(&say!("looks-cut", file = input.name, number, ids, argument));
        } else if arguments.write && !changes {
            terminal::note(&say!("nothing-to-repair", file = input.name));
        }
    }
    out.flush()?;
    Ok(Status::problems_if(loses_digits))
}
