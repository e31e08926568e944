//! `--output`: a file in place of standard output, since a shell's `>` may change the bytes.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::input::Input;
use super::outcome::Failure;
use super::terminal::Out;
use super::write::{self, Writer};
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

    /// A pipe or a device, which can only be written to.
    fn stream(&self) -> Option<&Path> {
        self.path().filter(|path| path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()))
    }

    /// Fails if the output is one of the `sources`, under any name.
    pub fn spare(&self, sources: &[&Input]) -> Result<(), Failure> {
        let file = self.path().filter(|_| self.stream().is_none());
        let Some((file, Ok(output))) = file.map(|path| (path, Handle::from_path(path))) else {
            return Ok(());
        };
        // Opening a pipe once more would wait for another writer.
        let is_output = |input: &&Input| match &input.path {
            Some(path) => path.is_file() && Handle::from_path(path).is_ok_and(|it| it == output),
            None => Handle::stdin().is_ok_and(|it| it == output),
        };
        if sources.iter().any(is_output) {
            return Err(Failure::could_not_run(say!("output-is-input", file)));
        }
        Ok(())
    }

    /// Prints the game's boards, or saves them as a change that can be undone.
    pub fn put_boards(
        &self,
        command: &str,
        sources: &[&Input],
        bytes: &[u8],
    ) -> Result<(), Failure> {
        let Some(file) = self.path().filter(|_| self.stream().is_none()) else {
            return self.put(sources, bytes);
        };
        self.spare(sources)?;
        let writer = Writer::begin(file, command)?;
        writer.write(read_old(file, bytes)?.as_deref(), bytes)
    }

    /// Prints `bytes`, or saves them.
    pub fn put(&self, sources: &[&Input], bytes: &[u8]) -> Result<(), Failure> {
        let Some(file) = self.path() else {
            let mut out = Out::new();
            return Ok(out.file(bytes).and_then(|()| out.flush())?);
        };
        self.spare(sources)?;
        let written = match self.stream() {
            Some(stream) => {
                File::options().write(true).open(stream).and_then(|mut it| it.write_all(bytes))
            }
            None => {
                let _lock = disk::lock_for_writing(file);
                let old = read_old(file, bytes)?;
                if old.as_deref() == Some(bytes) {
                    Ok(())
                } else {
                    disk::replace(file, old.as_deref(), bytes)
                }
            }
        };
        written.map_err(|error| write::failure(file, &error))
    }
}

/// A file of boards gives way only to another.
fn read_old(file: &Path, new: &[u8]) -> Result<Option<Vec<u8>>, Failure> {
    let old = write::read_if_there(file)?;
    if old.as_deref().is_some_and(has_boards) && !has_boards(new) {
        return Err(Failure::could_not_run(say!("output-has-boards", file)));
    }
    Ok(old)
}

fn has_boards(bytes: &[u8]) -> bool {
    let is_board = |(line, length): (&[u8], usize)| is_recognisable(&line[..length]);
    Container::open(bytes).is_ok_and(|file| file.split().any(is_board))
}
