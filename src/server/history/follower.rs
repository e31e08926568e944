//! Which versions of its file an editor's text holds, and what must happen when the file moves on.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tower_lsp::lsp_types::{TextEdit, Url};

use super::notice::{Event, GameStatus, Message, Notice, Synced};
use crate::disk::{self, Addition, Look, Save, Stamp, TrackedFile, game};
use crate::history::{Author, Content, Difference, Number, Origin, Rewritten, Version};
use crate::messages::say;
use crate::play::merge::{MergeNote, Purpose, There};
use crate::server::buffer::Buffer;
use crate::server::open_file::FileText;
use crate::server::uri::path_of;

/// A writer that pauses for this long is taken to be done.
const QUIET: Duration = Duration::from_millis(40);
/// A save that fails ends without a word.
const TEXTS_IN_A_SAVE: usize = 32;
const PAUSE_IN_A_SITTING: Duration = Duration::from_secs(10 * 60);

pub struct Follower {
    /// `None` for a text with no file.
    pub(super) file: Option<TrackedFile>,
    pub(super) name: String,
    pub(super) text: Option<FileText>,
    pub(super) former_storage: Option<PathBuf>,
    /// What is said only when a file opens has been said.
    pub is_introduced: bool,
    pub(super) notices: Vec<Notice>,
    pub(super) proposal: Option<Proposal>,
    /// What reloads and merges have brought into the text, which the editor's undo can take out again.
    pub(super) arrivals: Vec<Addition>,
    /// A version whose coming has been told already.
    pub(super) told: Option<Number>,
    pub(super) folder_stamp: Option<Stamp>,
    pub(super) has_news: bool,
    client_syncs: bool,
    /// The versions that the text grew from.
    parents: Vec<Number>,
    /// The same before the last reload, which may turn out to have been a save.
    parents_before_reload: Vec<Number>,
    /// It has been edited, and the file has not changed since. So a file with this text is its save.
    is_ahead: bool,
    /// The editor does not say which of these it writes.
    saving: Vec<Buffer>,
    is_auto_saving: bool,
    last_auto_save: Option<(Number, Instant)>,
    /// As of the last look.
    stamp: Option<Stamp>,
    latest: Option<Number>,
    is_game_running: bool,
    last_failure: Option<String>,
}

/// Edits that the editor has yet to make.
#[derive(Default)]
pub struct Proposal {
    pub arrival: Option<Addition>,
    pub notices: Vec<Notice>,
}

impl Follower {
    pub fn new(uri: &Url, client_syncs: bool, former_storage: Option<PathBuf>) -> Follower {
        let path = path_of(uri).filter(|path| path.file_name().is_some() && !path.is_dir());
        let name = path
            .as_deref()
            .and_then(Path::file_name)
            .map_or(uri.path().into(), |it| it.to_string_lossy().into());
        Follower {
            file: path.as_deref().map(TrackedFile::at),
            name,
            text: None,
            former_storage,
            is_introduced: false,
            notices: Vec::new(),
            proposal: None,
            arrivals: Vec::new(),
            told: None,
            folder_stamp: None,
            has_news: false,
            client_syncs,
            parents: Vec::new(),
            parents_before_reload: Vec::new(),
            is_ahead: false,
            saving: Vec::new(),
            is_auto_saving: false,
            last_auto_save: None,
            stamp: None,
            latest: None,
            is_game_running: false,
            last_failure: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.text.is_some()
    }

    /// `Some` if the client is to hear of something.
    pub fn take_news(&mut self) -> Option<Vec<Notice>> {
        let has_news = std::mem::take(&mut self.has_news) && self.is_open();
        has_news
            .then(|| if self.client_syncs { Vec::new() } else { std::mem::take(&mut self.notices) })
    }

    pub fn handle(&mut self, message: Message) {
        match message {
            Message::Opened(text) => self.open(text),
            Message::Changed(text) => self.change(text),
            Message::Saved(text) => self.saved(text),
            Message::Closed(text) => {
                if self.text.as_ref().is_some_and(|it| it.revision <= text.revision) {
                    self.close();
                }
            }
            Message::Sync { event, text, dirty, has_file, reply } => {
                if has_file && self.current_stamp() == self.stamp && self.is_behind() {
                    self.parents.extend(self.latest);
                }
                drop(reply.send(self.sync(event, text, dirty)))
            }
        }
    }

    fn current_stamp(&self) -> Option<Stamp> {
        Stamp::of(&self.file.as_ref()?.path)
    }

    fn open(&mut self, text: FileText) {
        (self.text, self.is_ahead, self.proposal) = (Some(text), false, None);
        self.saving.clear();
        self.adopt_former_copies();
        let Some(look) = self.look(None) else { return };
        if !self.note_reload(&look) {
            // The file may have changed since the editor read it. With no base, a merge only adds.
            let is_possible = |&base: &Number| !look.is_new || Some(base) != self.latest;
            let base = self.likeliest_base().filter(|_| look.bytes.is_some());
            self.parents = Vec::from_iter(base.filter(is_possible));
        }
        self.catch_up(look);
        self.has_news = !self.client_syncs || self.is_game_running || !self.notices.is_empty();
    }

    fn likeliest_base(&self) -> Option<Number> {
        let text = self.text.as_ref()?.buffer.bytes();
        self.file.as_ref()?.likeliest_base(&Content::or_empty(&text)).ok()?
    }

    fn change(&mut self, text: FileText) {
        if (1..TEXTS_IN_A_SAVE).contains(&self.saving.len()) {
            self.saving.push(text.buffer.clone());
        }
        let has_moved = self.current_stamp() != self.stamp;
        // The text before this change may be what the editor has just written.
        let look = if has_moved || self.is_behind() { self.look(None) } else { None };
        self.text = Some(text);
        self.is_ahead = !look.as_ref().is_some_and(|look| self.note_reload(look));
        look.into_iter().for_each(|look| drop(self.catch_up(look)));
    }

    fn is_behind(&self) -> bool {
        self.stamp.is_some() && self.latest.is_some_and(|latest| !self.parents.contains(&latest))
    }

    fn saved(&mut self, text: FileText) {
        let bytes = text.buffer.bytes();
        self.saving.push(text.buffer.clone());
        self.text = Some(text);
        let look = self.look(Some(&bytes));
        (self.is_ahead, self.is_auto_saving) = (false, false);
        self.saving.clear();
        look.into_iter().for_each(|look| drop(self.catch_up(look)));
    }

    /// A save may have gone unannounced, and the game may have just ended.
    pub fn close(&mut self) {
        if self.is_open() {
            self.poll();
        }
        self.text = None;
    }

    pub fn poll(&mut self) {
        let Some(file) = &self.file else { return };
        let is_game_running = game::running_on(&file.path).is_some();
        if is_game_running != self.is_game_running || self.current_stamp() != self.stamp {
            self.wait_for_quiet();
            self.look(None).into_iter().for_each(|look| drop(self.catch_up(look)));
            self.has_news = true;
        } else if self.client_syncs && self.has_folder_changed() {
            self.offer_copies();
            self.has_news = !self.notices.is_empty();
        }
    }

    fn wait_for_quiet(&self) {
        let mut stamp = self.stamp;
        for _ in 0..25 {
            let before = std::mem::replace(&mut stamp, self.current_stamp());
            if before == stamp {
                return;
            }
            std::thread::sleep(QUIET);
        }
    }

    /// Records the file. `saved` is the text, if the editor says that it has saved it.
    pub(super) fn look(&mut self, saved: Option<&[u8]>) -> Option<Look> {
        let file = self.file.as_ref()?;
        let ahead = self.text.as_ref().filter(|_| self.is_ahead).map(|text| &text.buffer);
        let wrote = |bytes: &[u8]| {
            let content = Content::open(bytes);
            let is_it =
                |text: &[u8]| content.as_ref().map_or(bytes == text, |it| it.has_text(text));
            self.saving.iter().rev().chain(ahead).any(|buffer| is_it(&buffer.bytes()))
        };
        let goes_on = |(number, at): (Number, Instant)| {
            self.parents.contains(&number) && at.elapsed() < PAUSE_IN_A_SITTING
        };
        let origin = Origin {
            by: Author::Editor,
            parents: self.parents.clone(),
            continues: self.is_auto_saving && self.last_auto_save.is_some_and(goes_on),
            ..Origin::default()
        };
        let save = Save {
            wrote: &wrote,
            text: saved,
            origin,
            parents_before_reload: &self.parents_before_reload,
        };
        let (stamp, result) = (self.current_stamp(), file.look(Some(&save)));
        self.has_news |= stamp != self.stamp;
        self.stamp = stamp;
        let look = match result {
            Ok(look) => look,
            Err(cause) => {
                (self.is_game_running, self.latest) =
                    (game::running_on(&file.path).is_some(), None);
                self.fail(say!("editor-without-history", file = self.name, cause));
                return None;
            }
        };
        if let Some(number) = look.saved {
            (self.parents, self.is_ahead) = (vec![number], false);
            self.arrivals.retain(|arrival| arrival.version != number);
            self.last_auto_save = self.is_auto_saving.then(|| (number, Instant::now()));
        }
        self.has_news |= look.is_game_running != self.is_game_running;
        self.is_game_running = look.is_game_running;
        self.latest = look.version.as_ref().map(|version| version.number);
        Some(look)
    }

    fn fail(&mut self, message: String) {
        if self.last_failure.replace(message.clone()).as_ref() != Some(&message) {
            self.notices.push(Notice::warning("store", message));
            self.has_news = true;
        }
    }

    /// Whether the text is the file's, which it then grows from.
    fn note_reload(&mut self, look: &Look) -> bool {
        let (Some(bytes), Some(version), Some(text)) = (&look.bytes, &look.version, &self.text)
        else {
            return false;
        };
        let text = text.buffer.bytes();
        if !Content::open(bytes).map_or(*bytes == text, |content| content.has_text(&text)) {
            return false;
        }
        if self.parents != [version.number] {
            let base = self.parents.iter().max().copied().filter(|&base| base != version.number);
            self.arrivals.extend(base.map(|_| Addition {
                version: version.number,
                base,
                is_cut: false,
            }));
            self.parents_before_reload = std::mem::replace(&mut self.parents, vec![version.number]);
        }
        true
    }

    /// Brings back what was written over, and asks about what may have been. Returns the file as it is then.
    pub(super) fn catch_up(&mut self, mut look: Look) -> Look {
        if look.is_rescue_due
            && let Some(file) = &self.file
        {
            let turn = disk::wait_for_turn(&file.path);
            let rescued = file.look(None).ok().map(|look| file.rescue(&look)).transpose();
            drop(turn);
            match rescued.map(Option::flatten) {
                Ok(None) => {}
                Ok(Some(rescued)) => {
                    let (is_after_game, was_cut) = (rescued.is_after_game, rescued.was_cut);
                    let text = say!(
                        "came-back",
                        file = self.name,
                        summary = rescued.written.summary,
                        is_after_game,
                        was_cut
                    );
                    self.notices.push(
                        Notice::new("cameBack", text)
                            .with_notes(&rescued.notes, &There::Overwritten),
                    );
                    self.told = rescued.written.number;
                }
                Err(error) => self.fail(say!(
                    "cannot-bring-back",
                    file = self.name,
                    cause = disk::cause(&error)
                )),
            }
            look = self.look(None).unwrap_or(look);
            self.has_news = true;
        }
        if !self.client_syncs {
            self.warn_plainly(&look);
        }
        look
    }

    fn sync(
        &mut self,
        event: Event,
        text: Option<FileText>,
        dirty: bool,
    ) -> Result<Synced, String> {
        let proposal = self.proposal.take().unwrap_or_default();
        let is_applied = matches!(event, Event::Applied);
        if is_applied {
            self.parents.extend(proposal.arrival.map(|arrival| arrival.version));
            self.arrivals.extend(proposal.arrival);
            self.notices.extend(proposal.notices);
        }
        let is_saving = matches!(event, Event::WillSave | Event::WillAutoSave);
        let is_auto = matches!(event, Event::WillAutoSave);
        // A text that the server does not read, such as a binary one, is as good as none.
        let is_readable = text.is_some();
        self.text = text.or(self.text.take());
        if !is_saving {
            self.wait_for_quiet();
        }
        let mut look = self.look(None).map(|look| self.catch_up(look));
        let mut synced = Synced::default();
        // Its answer has no edits, which might go stale and have the change sent, and made, again.
        let was_asked_to_write = matches!(event, Event::Change(_));
        match event {
            Event::Change(change) => {
                synced.edits = self.make(change, is_readable)?;
                look = self.look(None);
            }
            Event::Undo => self.offer_undone(),
            Event::SavedForGame => self.offer_repair(look.as_ref(), is_readable, true),
            _ => {}
        }
        self.ask_questions(look.as_ref(), is_readable);
        if let Some(look) = look.filter(|look| {
            look.bytes.is_some() && synced.edits.is_empty() && !self.note_reload(look)
        }) {
            let is_changed_on_disk = is_readable || self.is_behind();
            let is_ours = look.version.as_ref().is_some_and(|it| it.origin.by.is_ours());
            if !dirty && !is_saving && !is_applied || !is_readable {
                synced.reload = self.is_open() && !dirty && is_changed_on_disk;
            } else if let Some(version) = &look.version
                && self.is_behind()
                && !was_asked_to_write
                // The game may be half way through its write.
                && (!look.is_game_running || is_saving || is_ours || is_applied)
            {
                synced.edits = self.merge_into_text(version);
            }
        }
        if is_saving {
            self.is_auto_saving = is_auto;
            self.saving = Vec::from_iter(self.text.as_ref().map(|text| text.buffer.clone()));
        }
        self.has_news = was_asked_to_write && dirty;
        synced.version = self.text.as_ref().map(|text| text.version);
        synced.game = self
            .is_game_running
            .then(|| GameStatus { text: say!("game-runs"), detail: say!("game-runs-detail") });
        synced.notices = std::mem::take(&mut self.notices);
        Ok(synced)
    }

    fn merge_into_text(&mut self, version: &Version) -> Vec<TextEdit> {
        let (Some(file), Some(text)) = (&self.file, &self.text) else { return Vec::new() };
        let bytes = text.buffer.bytes();
        let Ok(ours) = Content::open(&bytes) else { return Vec::new() };
        let base = file.common_ancestor(&self.parents, version.number).ok().flatten();
        let Ok(Rewritten { bytes, mut report }) =
            file.merge_version(&ours, version, base, Purpose::BringBack)
        else {
            return Vec::new();
        };
        // The rest is what the user has just done in the text.
        report.notes.retain(|note| {
            !matches!(
                note,
                MergeNote::Cleared { is_ours: false, .. }
                    | MergeNote::Deleted { is_ours: false, .. }
                    | MergeNote::Damaged { is_ours: true, .. }
            )
        });
        let merged = Content::or_empty(&bytes);
        let summary = Difference::between(&ours.lines(), &merged.lines()).summary();
        let is_game = version.origin.by == Author::Game;
        let notice =
            Notice::new("merged", say!("merged-into-text", file = self.name, is_game, summary));
        let notice =
            notice.with_notes(&report.notes, if is_game { &There::Game } else { &There::OnDisk });
        let edits = if report.taken.is_nothing {
            Vec::new()
        } else {
            text.buffer.edits_to(&merged.lines())
        };
        let mut notices = Vec::new();
        match self.notices.iter_mut().rfind(|it| matches!(it.kind, "cameBack" | "cut")) {
            Some(same_news) => same_news.details.extend(notice.details),
            None if notice.details.is_empty()
                && (edits.is_empty() || self.told == Some(version.number)) => {}
            None => notices.push(notice),
        }
        let arrival = Addition { version: version.number, base, is_cut: false };
        if edits.is_empty() {
            self.parents.push(version.number);
            self.notices.extend(notices);
        } else {
            self.proposal = Some(Proposal { arrival: Some(arrival), notices });
        }
        edits
    }
}
