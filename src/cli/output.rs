//! `--output`: a file in place of standard output, since a shell's `>` may change the bytes.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::input::Input;
use super::outcome::Failure;
use super::terminal::{self, Out};
use super::write;
use crate::disk;
use crate::document::container::Container;
use crate::messages::say;
use crate::record::repair::is_recognisable;

#[derive(clap::Args)]
pub struct Output {
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// Fails if the output is one of the `sources`, under any name.
    pub fn spare(&self, sources: &[&Input]) -> Result<(), Failure> {
        let Some((file, Ok(output))) = self.path().map(|path| (path, Handle::from_path(path)))
        else {
            return Ok(());
        };
        let handle =
            |input: &Input| input.path.as_ref().map_or_else(Handle::stdin, Handle::from_path);
        if sources.iter().any(|source| handle(source).is_ok_and(|source| source == output)) {
            return Err(Failure::could_not_run(say!("output-is-input", file)));
        }
        Ok(())
    }

    /// The same as `put` for pieces, which are printed as they come.
    pub fn put_each(&self, mut pieces: impl Iterator<Item = Vec<u8>>) -> Result<(), Failure> {
        if self.path().is_some() {
            return self.put(&[], &pieces.flatten().collect::<Vec<u8>>());
        }
        let mut out = Out::new();
        pieces.try_for_each(|piece| out.write_all(&piece))?;
        Ok(out.flush()?)
    }

    /// Prints `bytes`, or saves them. No board is lost: see `keep_boards`.
    pub fn put(&self, sources: &[&Input], bytes: &[u8]) -> Result<(), Failure> {
        let Some(file) = self.path() else {
            let mut out = Out::new();
            return Ok(out.file(bytes).and_then(|()| out.flush())?);
        };
        self.spare(sources)?;
        let _turn = disk::wait_for_turn(file);
        let old = match disk::read_file(file) {
            Ok(Some(old)) => Some(old),
            Ok(None) => {
                return Err(write::failure(file, &io::Error::from(ErrorKind::FileTooLarge)));
            }
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(write::failure(file, &error)),
        };
        match old.as_deref() {
            Some(old) if old == bytes => return Ok(()),
            Some(old) if has_boards(old) => keep_boards(file, old, bytes)?,
            _ => {}
        }
        write::replace(file, old.as_deref(), bytes)
    }
}

/// A file of boards gives way only to another, and is then kept as a backup.
fn keep_boards(file: &Path, old: &[u8], new: &[u8]) -> Result<(), Failure> {
    if !has_boards(new) {
        return Err(Failure::could_not_run(say!("output-has-boards", file)));
    }
    let backup = disk::back_up(file, old).map_err(|error| write::failure(file, &error))?;
    terminal::note(&say!("output-backed-up", file, backup));
    Ok(())
}

fn has_boards(bytes: &[u8]) -> bool {
    let is_board = |(line, length): (&[u8], usize)| is_recognisable(&line[..length]);
    Container::open(bytes).is_ok_and(|file| file.split().any(is_board))
}
