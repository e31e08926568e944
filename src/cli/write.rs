//! Writing a file of boards: one writer at a time, not under the running game, and into the history.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Duration;

use super::outcome::Failure;
use super::terminal;
use crate::disk::{self, TrackedFile, WriteLock, Written, game};
use crate::history::{Author, Origin};
use crate::messages::{say, words};
use crate::play::merge::{MergeNote, There};

pub struct Writer {
    pub file: TrackedFile,
    command: String,
    _lock: WriteLock,
}

impl Writer {
    /// The file is to be read after this, which first brings back what the game wrote over.
    pub fn begin(path: &Path, command: &str) -> Result<Writer, Failure> {
        if can_wait() {
            wait_for_game(path)?;
        }
        let (file, _lock) = (TrackedFile::at(path), disk::lock_for_writing(path));
        if let Ok(true) = file.has_history()
            && let Ok(look) = file.look(None)
        {
            if let Some(rescued) = file.rescue(&look).map_err(|error| failure(path, &error))? {
                let (summary, is_after_game, was_cut) =
                    (&rescued.written.summary, rescued.is_after_game, rescued.was_cut);
                terminal::note(&say!("came-back", file = path, summary, is_after_game, was_cut));
                note_all(&rescued.notes, &There::Overwritten);
            } else if command != "repair"
                && let (Ok(Some(loss)), Some(bytes)) = (file.possible_loss(&look), &look.bytes)
                && let Ok(Some(_)) = file.with_addition(bytes, loss)
            {
                terminal::note(&say!(
                    "may-lack",
                    file = path,
                    is_cut = loss.is_cut,
                    number = loss.version,
                    argument = file.argument()
                ));
            }
        }
        Ok(Writer { file, command: command.into(), _lock })
    }

    /// `old` is what was read, or `None` if there was no file.
    pub fn write(&self, old: Option<&[u8]>, new: &[u8]) -> Result<(), Failure> {
        if old == Some(new) {
            return Ok(());
        }
        let origin = Origin { by: Author::Command(self.command.clone()), ..Origin::default() };
        let Written { summary, unrecorded, .. } = self.write_as(old, new, origin)?;
        let file = &self.file.path;
        terminal::note(&match unrecorded {
            None => say!("written", file, summary, undo = self.undo_command()),
            Some((cause, backup)) => say!("written-unrecorded", file, summary, cause, backup),
        });
        Ok(())
    }

    pub fn write_as(
        &self,
        old: Option<&[u8]>,
        new: &[u8],
        origin: Origin,
    ) -> Result<Written, Failure> {
        wait_for_game(&self.file.path)?;
        self.file.write(old, new, origin).map_err(|error| failure(&self.file.path, &error))
    }

    /// As it must be typed.
    pub fn undo_command(&self) -> String {
        format!("sudoku-lsp undo{}", self.file.argument())
    }
}

fn can_wait() -> bool {
    io::stderr().is_terminal()
}

/// The game writes all of the file when it exits, so a change made before then would be lost.
fn wait_for_game(file: &Path) -> Result<(), Failure> {
    if game::running_on(file).is_none() {
        return Ok(());
    }
    if !can_wait() {
        return Err(Failure::could_not_run(say!("game-stops-write", file)));
    }
    terminal::note(&say!("waiting-for-game", file));
    while game::running_on(file).is_some() {
        std::thread::sleep(Duration::from_millis(200));
    }
    Ok(())
}

/// For a command that only reads. It records the file if that has a history.
pub fn note_what_is_due(path: &Path, bytes: &[u8]) {
    let file = TrackedFile::at(path);
    if let Ok(true) = file.is_worth_a_look(bytes)
        && let Ok(Some(_)) = file.look(None).and_then(|look| file.plan_rescue(&look))
    {
        terminal::note(&say!("rescue-is-due", file = path, argument = file.argument()));
    }
}

/// `None` if there is no such file.
pub fn read_if_there(file: &Path) -> Result<Option<Vec<u8>>, Failure> {
    disk::read_if_there(file).map_err(|error| failure(file, &error))
}

pub fn note_all(notes: &[MergeNote], there: &There) {
    notes.iter().for_each(|note| terminal::note(&words(&note.about(there))));
}

pub fn failure(file: &Path, error: &io::Error) -> Failure {
    Failure::could_not_run(say!("cannot-write", file, cause = disk::cause(error)))
}
