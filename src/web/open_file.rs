//! The page's file, as it is on disk. The page has no unsaved changes.

use std::cell::RefCell;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use serde::Serialize;

use crate::disk::{
    self, Addition, Notebooks, Rescued, Stamp, StoreError, TrackedFile, WriteLock, Written, game,
};
use crate::document::container::{Container, game_bytes};
use crate::document::{Document, Edit};
use crate::history::{Author, Number, Origin, PAUSE_IN_A_SITTING, Summary};
use crate::messages::say;
use crate::play::merge::Taken;
use crate::record::Id;
use crate::rules::{Analysis, Severity, report};

/// An error is a message for the user.
pub type Answer<T> = Result<T, String>;

pub struct OpenFile {
    pub tracked: TrackedFile,
    pub name: String,
    /// Rises whenever a tab should look again.
    pub revision: u64,
    /// `None` if there is no file.
    pub bytes: io::Result<Option<Vec<u8>>>,
    /// Empty unless it `is_sound`.
    pub lines: Vec<Vec<u8>>,
    pub analysis: Analysis,
    /// The game would open it. Any other file is only repaired or restored.
    pub is_sound: bool,
    pub can_be_written: bool,
    pub is_game_running: bool,
    pub store_trouble: Option<StoreError>,
    /// What its latest version may have lost, with that version.
    pub loss: Option<(Addition, Taken, Number)>,
    /// The latest rescue, and the revision that it made.
    pub rescue: Option<(Rescued, u64)>,
    pub notebooks: RefCell<Notebooks>,
    pub last_board: Option<Id>,
    /// The last move's time, while no other change has followed it.
    sitting: Option<Instant>,
    stamp: Option<Stamp>,
}

/// What a change did, and the number by which it is undone.
#[derive(Serialize)]
pub struct Done {
    pub message: String,
    pub change: Option<Number>,
}

impl OpenFile {
    /// It is read by the first `follow`.
    pub fn at(path: &Path) -> OpenFile {
        OpenFile {
            tracked: TrackedFile::at(path).kept_open(),
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            revision: 0,
            bytes: Ok(None),
            lines: Vec::new(),
            analysis: Analysis::new(Document::default()),
            is_sound: false,
            can_be_written: true,
            is_game_running: false,
            store_trouble: None,
            loss: None,
            rescue: None,
            notebooks: Notebooks::of(Some(path), Arc::default()).into(),
            last_board: None,
            sitting: None,
            stamp: None,
        }
    }

    pub fn path(&self) -> &Path {
        &self.tracked.path
    }

    pub fn bytes(&self) -> Option<&[u8]> {
        self.bytes.as_ref().ok()?.as_deref()
    }

    pub fn touch(&mut self) {
        static REVISIONS: AtomicU64 = AtomicU64::new(1);
        self.revision = REVISIONS.fetch_add(1, Ordering::Relaxed);
    }

    pub fn is_stale(&self) -> bool {
        self.revision == 0 || Stamp::of(self.path()) != self.stamp
    }

    /// Takes in what the game or another program has done.
    pub fn follow(&mut self) {
        let has_recovered = || {
            self.bytes.is_err() && disk::read_if_there(self.path()).is_ok()
                || !self.can_be_written && disk::can_replace(self.path())
        };
        if self.is_stale()
            || game::running_on(self.path()).is_some() != self.is_game_running
            || has_recovered()
        {
            self.read(&disk::lock_for_writing(self.path()));
        }
    }

    /// Our other writers wait for as long as it lives, and the file is as it is on disk.
    pub fn lock_and_refresh(&mut self) -> WriteLock {
        let lock = disk::lock_for_writing(self.path());
        if self.is_stale() {
            self.read(&lock);
        }
        lock
    }

    pub fn read(&mut self, _: &WriteLock) {
        if self.revision != 0 {
            Stamp::wait_for_quiet(self.path(), self.stamp);
        }
        self.touch();
        let (mut stamp, mut look) = (Stamp::of(self.path()), self.tracked.look(None));
        if let Some(rescued) = look.as_ref().ok().and_then(|look| self.tracked.rescue(look).ok()?) {
            self.rescue = Some((rescued, self.revision));
            (stamp, look) = (Stamp::of(self.path()), self.tracked.look(None));
        }
        (self.stamp, self.sitting, self.can_be_written) =
            (stamp, None, disk::can_replace(self.path()));
        self.is_game_running = look
            .as_ref()
            .map_or_else(|_| game::running_on(self.path()).is_some(), |it| it.is_game_running);
        self.loss = look.as_ref().ok().and_then(|look| {
            let addition = self.tracked.possible_loss(look).ok()??;
            let taken =
                self.tracked.with_addition(look.bytes.as_ref()?, addition).ok()??.report.taken;
            Some((addition, taken, look.version.as_ref()?.number))
                .filter(|it| !self.tracked.was_asked_about(it.2))
        });
        self.store_trouble = look.as_ref().err().cloned();
        self.bytes = look
            .ok()
            .and_then(|look| look.bytes)
            .map_or_else(|| disk::read_if_there(self.path()), |bytes| Ok(Some(bytes)));
        self.last_board = self.tracked.last_played().ok().flatten().or(self.last_board.take());
        self.analyse();
    }

    fn analyse(&mut self) {
        let container = self
            .bytes()
            .and_then(|bytes| Container::open(bytes).ok())
            .filter(|it| report::of_bytes(it).is_empty());
        let lines = container.as_ref().map(Container::lines).unwrap_or_default();
        let analysis = Analysis::new(Document::new(&lines));
        let has_lost_all = lines.is_empty() && self.loss.is_some();
        let is_sound = container.is_some()
            && !has_lost_all
            && analysis.count(|rule| rule.severity == Severity::Error) == 0;
        let lines = lines.into_iter().filter(|_| is_sound).map(Vec::from).collect();
        (self.lines, self.is_sound) = (lines, is_sound);
        self.analysis = if is_sound { analysis } else { Analysis::new(Document::default()) };
    }

    pub fn require_sound(&self) -> Answer<()> {
        if self.is_sound { Ok(()) } else { Err(say!("repair-first")) }
    }

    /// Puts the bytes that `change` makes of the file in its place.
    pub fn change(
        &mut self,
        change: impl FnOnce(&OpenFile) -> Answer<(Vec<u8>, Origin)>,
    ) -> Answer<Done> {
        let lock = self.lock_and_refresh();
        let (bytes, origin) = change(self)?;
        if self.bytes() == Some(&bytes) && origin.undoes.is_none() {
            return Ok(Done { message: say!("nothing-changed", file = self.name), change: None });
        }
        let written = self.write(&bytes, origin);
        self.stamp = Stamp::of(self.path());
        self.read(&lock);
        let Written { number, summary, .. } = written?;
        Ok(Done { message: say!("sentence", text = summary), change: number })
    }

    /// A move. Those on one board, with no long pause, are one change.
    pub fn edit(&mut self, lock: &WriteLock, edits: &[Edit], board: Option<Id>) -> Answer<()> {
        let splices = Vec::from_iter(edits.iter().rev().map(|edit| edit.apply(&mut self.lines)));
        let continues = board == self.last_board
            && self.sitting.is_some_and(|last| last.elapsed() < PAUSE_IN_A_SITTING);
        let bytes = game_bytes(&self.lines);
        let written = self.write(&bytes, Origin { continues, ..Origin::default() });
        // A write by another program in this instant must not pass for ours.
        let stamp = Stamp::of(self.path());
        match (&written, &splices[..]) {
            (Ok(written), [(old, count)])
                if disk::read_file(self.path()).is_ok_and(|now| now.as_ref() == Some(&bytes)) =>
            {
                self.analysis.update(|document| document.splice(old.clone(), *count, &self.lines));
                self.store_trouble = written.unrecorded.clone().map(|(trouble, _)| trouble);
                (self.bytes, self.stamp, self.sitting) =
                    (Ok(Some(bytes)), stamp, Some(Instant::now()));
                self.touch();
            }
            _ => self.read(lock),
        }
        self.last_board = board;
        written.map(drop)
    }

    fn write(&self, bytes: &[u8], origin: Origin) -> Answer<Written> {
        let failure = |error: &io::Error| {
            say!(
                "sentence",
                text = say!("cannot-write", file = self.name, cause = disk::cause(error))
            )
        };
        let old = self.bytes.as_ref().map_err(failure)?.as_deref();
        match &self.store_trouble {
            // Nothing could bring it back once the game has written over it.
            Some(cause) if self.is_game_running => {
                Err(say!("editor-without-history", file = self.name, cause))
            }
            // The first move of the sitting has made the backup that stands in for the history.
            Some(cause) if origin.continues => disk::replace(self.path(), old, bytes)
                .map_err(|it| failure(&it))
                .map(|()| Written {
                    number: None,
                    summary: Summary(Vec::new()),
                    unrecorded: Some((cause.clone(), None)),
                }),
            _ => self
                .tracked
                .write(old, bytes, Origin { by: Author::Page, ..origin })
                .map_err(|it| failure(&it)),
        }
    }
}
