//! Looking at a tracked file, writing it, and reading its history.

use std::io;
use std::path::{Path, PathBuf};

use super::recording::{self, Save, Seen};
use crate::disk::game;
use crate::disk::replace::{back_up, real_path, replace};
use crate::disk::store::{Expected, Result, Store, StoreError, Versions, hash};
use crate::history::{
    Author, BoardChange, Content, Difference, Likeness, Number, Origin, Summary, Version,
};
use crate::messages::{say, words};
use crate::record::{Id, IdList};

pub struct TrackedFile {
    pub path: PathBuf,
    store: Store,
}

/// The file at one moment.
pub struct Look {
    /// `None` if there is no file that can be read.
    pub bytes: Option<Vec<u8>>,
    /// The latest, which holds those bytes.
    pub version: Option<Version>,
    /// The version that the editor's save made.
    pub saved: Option<Number>,
    /// That version was not known before.
    pub is_new: bool,
    pub is_game_running: bool,
    /// Something was written over, and may be merged back now.
    pub is_rescue_due: bool,
}

pub struct Written {
    pub number: Option<Number>,
    pub summary: Summary,
    /// Why there is no undo, and the backup that stands in for it.
    pub unrecorded: Option<(StoreError, Option<PathBuf>)>,
}

/// One change in the history.
pub struct Listed {
    pub number: Number,
    pub local_time: String,
    utc_time: String,
    by: Author,
    undoes: Option<Number>,
    is_rescue: bool,
    /// `None` for the oldest, unless we made the file.
    summary: Option<Summary>,
    boards: usize,
}

/// The same for programs.
#[derive(serde::Serialize)]
pub struct Row {
    pub number: Number,
    pub time: String,
    pub by: String,
    pub summary: String,
}

impl Listed {
    pub fn row(&self) -> Row {
        let summary = self
            .summary
            .as_ref()
            .map_or_else(|| say!("first-version", boards = self.boards), words);
        let summary =
            self.undoes.map(|number| say!("undone-version", number, summary)).unwrap_or(summary);
        let summary = if self.is_rescue { say!("rescued-version", summary) } else { summary };
        Row { number: self.number, time: self.utc_time.clone(), by: self.by.name().into(), summary }
    }

    pub fn is_by_command(&self) -> bool {
        matches!(self.by, Author::Command(_))
    }

    pub fn author(&self) -> String {
        say!("author", name = self.by.name())
    }
}

impl TrackedFile {
    pub fn at(path: &Path) -> TrackedFile {
        TrackedFile { path: path.into(), store: Store::of_user() }
    }

    /// For a door that writes often.
    pub fn kept_open(self) -> TrackedFile {
        TrackedFile { store: self.store.kept_open(), ..self }
    }

    /// What must follow a command's name for it to work on this file.
    pub fn argument(&self) -> String {
        match self.path.display().to_string() {
            name if name == "sudoku.data" => String::new(),
            name if name.contains(' ') => format!(" \"{name}\""),
            name => format!(" {name}"),
        }
    }

    pub(super) fn change<T>(&self, mut work: impl FnMut(&mut Versions) -> Result<T>) -> Result<T> {
        self.store.write(|database| {
            let mut versions = Versions::to_write(database, &real_path(&self.path))?;
            let result = work(&mut versions)?;
            versions.save_state().map(|()| result)
        })
    }

    /// It creates no store.
    pub(super) fn read<T: Default>(
        &self,
        mut work: impl FnMut(&Versions) -> Result<T>,
    ) -> Result<T> {
        if !self.store.exists() {
            return Ok(T::default());
        }
        self.store.read(|database| work(&Versions::of(database, &real_path(&self.path))?))
    }

    /// Records the file, if it has changed.
    pub fn look(&self, save: Option<&Save>) -> Result<Look> {
        self.change(|versions| {
            let known = versions.state.last_number;
            let Seen { bytes, game, saved } = recording::look(versions, &self.path, save)?;
            let is_rescue_due = game.is_none() && !versions.state.overwritten.is_empty();
            Ok(Look {
                bytes,
                saved,
                is_new: versions.state.last_number != known,
                version: versions.last()?,
                is_game_running: game.is_some(),
                is_rescue_due,
            })
        })
    }

    pub fn has_history(&self) -> Result<bool> {
        self.read(|versions| Ok(versions.last()?.is_some()))
    }

    /// For a door that only reads: whether the file has a history, which `bytes` or the game have left behind.
    pub fn is_worth_a_look(&self, bytes: &[u8]) -> Result<bool> {
        self.read(|versions| {
            let Some(last) = versions.last()? else { return Ok(false) };
            Ok(!versions.state.overwritten.is_empty()
                || versions.hash_of(last.number)? != Some(hash(bytes)))
        })
    }

    /// Puts `new` in place of `old`, which is `None` for no file. The caller has its turn. `origin` needs
    /// only the parents that it has beside `old`.
    pub fn write(&self, old: Option<&[u8]>, new: &[u8], origin: Origin) -> io::Result<Written> {
        std::thread::scope(|scope| {
            let summary = scope.spawn(|| {
                let [old, new] = [old.unwrap_or_default(), new].map(Content::or_empty);
                Difference::between(&old.lines(), &new.lines()).summary()
            });
            let (recorded, backup) = self.replace_and_record(old, new, &origin)?;
            Ok(Written {
                number: recorded.clone().ok(),
                summary: summary.join().expect("a comparison does not panic"),
                unrecorded: recorded.err().map(|error| (error, backup)),
            })
        })
    }

    /// The new version's number, and the backup that is made if there is none.
    fn replace_and_record(
        &self,
        old: Option<&[u8]>,
        new: &[u8],
        origin: &Origin,
    ) -> io::Result<(Result<Number>, Option<PathBuf>)> {
        let announced = self.change(|versions| {
            let Seen { bytes, .. } = recording::look(versions, &self.path, None)?;
            let (mut origin, last) = (origin.clone(), versions.last()?.map(|it| it.number));
            origin.parents.extend(last.filter(|_| bytes.is_some()));
            versions.state.expected = Some(Expected { hash: hash(new), origin });
            Ok(last)
        });
        let backup =
            old.filter(|_| announced.is_err()).map(|old| back_up(&self.path, old)).transpose()?;
        let replaced = if old == Some(new) { Ok(()) } else { replace(&self.path, old, new) };
        let recorded = announced.and_then(|before| {
            self.change(|versions| {
                let expected = versions.state.expected.take().filter(|_| replaced.is_ok());
                if let Some(Expected { origin, .. }) = expected {
                    recording::add_ours(versions, new, &origin)?;
                }
                // A game that started meanwhile may have read the old bytes.
                if versions.state.run.is_none() {
                    recording::follow_game(versions, game::running_on(&self.path), before)?;
                }
                Ok(versions.state.last_number)
            })
        });
        if let (Err(_), Some(backup)) = (&replaced, &backup) {
            let _ = std::fs::remove_file(backup);
        }
        replaced?;
        let backup = match (&recorded, backup, old) {
            (Err(_), None, Some(old)) => back_up(&self.path, old).ok(),
            (_, backup, _) => backup,
        };
        Ok((recorded, backup))
    }

    pub fn bytes_of(&self, number: Number) -> Result<Option<Vec<u8>>> {
        self.read(|versions| versions.bytes(number))
    }

    /// The version that `copy` most likely grew from.
    pub fn likeliest_base(&self, copy: &Content) -> Result<Option<Number>> {
        let likeness = Likeness::to(&copy.boards(), copy.is_cut);
        self.read(|versions| versions.likeliest_base(&likeness, i64::MAX as usize))
    }

    /// Newest first. With `ids`, only the changes of those boards.
    pub fn list(&self, ids: Option<&IdList>) -> Result<Vec<Listed>> {
        self.read(|versions| {
            let (lineage, mut listed) = (versions.lineage()?, Vec::new());
            for version in lineage.changes() {
                let start = lineage.shown_start_of(version);
                let difference =
                    versions.difference(start.and_then(|it| it.number()), version.number)?;
                let mut changed = difference.boards.iter().flat_map(|board| board.ids());
                if ids.is_some_and(|ids| !changed.any(|id| ids.contains(id))) {
                    continue;
                }
                listed.push(Listed {
                    number: version.number,
                    utc_time: versions.formatted("%Y-%m-%dT%H:%M:%SZ", version.time, false)?,
                    local_time: versions.formatted("%Y-%m-%d %H:%M", version.time, true)?,
                    by: version.origin.by.clone(),
                    undoes: version.origin.undoes,
                    is_rescue: version.origin.is_rescue,
                    boards: difference.boards.len(),
                    summary: start.map(|_| difference.summary()),
                });
            }
            Ok(listed)
        })
    }

    /// The board of the latest change that was play on one board.
    pub fn last_played(&self) -> Result<Option<Id>> {
        const VERSIONS_SEARCHED: usize = 5;
        self.read(|versions| {
            for pair in versions.latest(VERSIONS_SEARCHED + 1)?.windows(2) {
                let difference = versions.difference(Some(pair[1].number), pair[0].number)?;
                if let [BoardChange { old: Some(_), new: Some((_, id)) }] = &difference.boards[..] {
                    return Ok(Some(id.clone()));
                }
            }
            Ok(None)
        })
    }

    /// Returns how many versions there were.
    pub fn forget(&self) -> Result<usize> {
        if self.has_history()? { self.change(|versions| versions.forget()) } else { Ok(0) }
    }

    /// `false` if it has been asked before.
    pub(super) fn ask_once(&self, question: &str) -> Result<bool> {
        self.change(|versions| versions.ask(question))
    }
}
