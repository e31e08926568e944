//! `repair`: a file that the game opens again.

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use crate::cli::input::{DEFAULT_FILE, Input};
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::cli::output::Output;
use crate::cli::terminal::Out;
use crate::cli::{diff, terminal, write};
use crate::disk;
use crate::document::container::game_bytes;
use crate::document::is_ours;
use crate::messages::{say, words};
use crate::rules::fixes::repair::patches;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(default_value = DEFAULT_FILE)]
    file: PathBuf,
    #[arg(long, conflicts_with = "output")]
    diff: bool,
    #[arg(long, conflicts_with = "output")]
    write: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (input, mut out) = (Input::read_in_turn(&arguments.file, arguments.write)?, Out::new());
    let opened = input
        .open()
        .and_then(|file| if is_ours(&file.lines()) { Ok(file) } else { Err(input.not_ours()) });
    let container = match opened {
        Ok(container) => container,
        Err(failure) => {
            // A filter that printed nothing would empty the caller's buffer.
            if input.path.is_none() && !arguments.diff {
                out.file(input.bytes())?;
            }
            return out.flush().map_err(Failure::from).and(Err(failure));
        }
    };
    let lines = container.lines();
    let patches = patches(&lines, &AtomicBool::new(false));
    let (mut pieces, mut done) = (Vec::new(), 0);
    let unchanged = |line: &&[u8]| (1, vec![game_bytes(&[line])]);
    for patch in &patches {
        pieces.extend(lines[done..patch.old.start].iter().map(unchanged));
        pieces.push((patch.old.len(), patch.new.iter().map(|line| game_bytes(&[line])).collect()));
        done = patch.old.end;
        patch.notes.iter().for_each(|note| input.note(patch.old.start, &words(note)));
    }
    pieces.extend(lines[done..].iter().map(unchanged));
    let bytes: Vec<u8> = pieces.iter().flat_map(|piece| piece.1.concat()).collect();
    let changes = bytes != input.bytes();
    if arguments.diff && changes {
        diff::print(&mut out, &input.name, &container.ended_lines(), pieces.into_iter())?;
    }
    match input.path.as_deref() {
        _ if arguments.write && !changes && input.path.is_some() => {
            terminal::note(&say!("nothing-to-repair", file = input.name))
        }
        Some(file) if arguments.write => {
            let backup =
                disk::back_up(file, input.bytes()).map_err(|error| write::failure(file, &error))?;
            write::replace(file, Some(input.bytes()), &bytes)?;
            terminal::note(&say!("backup-saved", file, backup));
        }
        _ if arguments.diff => {}
        _ => arguments.output.put(&[&input], &bytes)?,
    }
    out.flush()?;
    Ok(Status::problems_if(patches.iter().any(|patch| patch.loses_digits)))
}
