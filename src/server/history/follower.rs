//! Which versions of its file an editor's text holds, and what must happen when the file moves on.

use std::path::{Path, PathBuf};
use std::time::Instant;

use tower_lsp::lsp_types::Url;

use super::notice::{Message, Notice};
use crate::disk::{self, Addition, Look, Save, Stamp, TrackedFile, game};
use crate::history::{Author, Content, Number, Origin, PAUSE_IN_A_SITTING};
use crate::messages::say;
use crate::play::merge::There;
use crate::server::buffer::Buffer;
use crate::server::open_file::FileText;
use crate::server::uri::path_of;

/// A save that fails ends without a word.
const TEXTS_IN_A_SAVE: usize = 32;

/// What a follower must know of the editor.
#[derive(Clone, Default)]
pub struct Client {
    pub syncs: bool,
    /// Neovim does, so a change of its text is never a reload.
    pub reopens_to_reload: bool,
    pub former_storage: Option<PathBuf>,
}

#[derive(Default)]
pub struct Follower {
    /// `None` for a text with no file.
    pub(super) file: Option<TrackedFile>,
    pub(super) name: String,
    pub(super) text: Option<FileText>,
    text_before: Option<Buffer>,
    pub(super) client: Client,
    /// What is said only when a file opens has been said.
    pub is_introduced: bool,
    pub(super) notices: Vec<Notice>,
    pub(super) proposal: Option<Proposal>,
    pub(super) arrivals: Vec<Arrival>,
    /// A version whose coming has been told already.
    pub(super) told: Option<Number>,
    pub(super) folder_stamp: Option<Stamp>,
    pub(super) has_news: bool,
    /// The versions that the text grew from.
    pub(super) parents: Vec<Number>,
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
    pub(super) is_game_running: bool,
    last_failure: Option<String>,
}

/// What a reload or a merge has brought into the text, which the editor's undo can take out again.
pub struct Arrival {
    pub addition: Addition,
    /// It stands in for the addition's base, where that is not known.
    pub text_before: Option<Buffer>,
}

/// Edits that the editor has yet to make.
#[derive(Default)]
pub struct Proposal {
    pub arrival: Option<Arrival>,
    pub notices: Vec<Notice>,
}

impl Follower {
    pub fn new(uri: &Url, client: Client) -> Follower {
        let path = path_of(uri).filter(|path| path.file_name().is_some() && !path.is_dir());
        let name = path
            .as_deref()
            .and_then(Path::file_name)
            .map_or(uri.path().into(), |it| it.to_string_lossy().into());
        Follower { file: path.as_deref().map(TrackedFile::at), name, client, ..Follower::default() }
    }

    pub fn is_open(&self) -> bool {
        self.text.is_some()
    }

    /// `Some` if the client is to hear of something.
    pub fn take_news(&mut self) -> Option<Vec<Notice>> {
        let has_news = std::mem::take(&mut self.has_news) && self.is_open();
        has_news
            .then(|| if self.client.syncs { Vec::new() } else { std::mem::take(&mut self.notices) })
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

    fn set_text(&mut self, text: Option<FileText>) {
        if let Some(old) = std::mem::replace(&mut self.text, text) {
            self.text_before = Some(old.buffer);
        }
    }

    fn open(&mut self, text: FileText) {
        self.set_text(Some(text));
        (self.is_ahead, self.proposal) = (false, None);
        self.saving.clear();
        self.adopt_former_copies();
        let Some(look) = self.look(None) else { return };
        // Neovim also reopens to undo a reload, and the text has then read what it had before.
        let has_read_latest = self.latest.is_some_and(|latest| self.parents.contains(&latest));
        if !self.note_reload(&look) && !has_read_latest {
            // The file may have changed since the editor read it. With no base, a merge only adds.
            let is_possible = |&base: &Number| !look.is_new || Some(base) != self.latest;
            let base = self.likeliest_base().filter(|_| look.bytes.is_some());
            self.parents = Vec::from_iter(base.filter(is_possible));
        }
        self.catch_up(look);
        self.has_news = !self.client.syncs || self.is_game_running || !self.notices.is_empty();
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
        self.set_text(Some(text.clone()));
        let cannot_be_reload = self.client.reopens_to_reload && self.proposal.is_none();
        let was_behind = self.is_behind();
        self.is_ahead = !look.as_ref().is_some_and(|look| self.note_reload(look));
        if cannot_be_reload && was_behind && !self.is_ahead {
            // A save that nobody announced has overtaken its own edit.
            return self.saved(text);
        }
        look.into_iter().for_each(|look| drop(self.catch_up(look)));
    }

    pub(super) fn is_behind(&self) -> bool {
        self.stamp.is_some() && self.latest.is_some_and(|latest| !self.parents.contains(&latest))
    }

    pub(super) fn expect_save(&mut self, is_auto: bool) {
        self.is_auto_saving = is_auto;
        self.saving = Vec::from_iter(self.text.as_ref().map(|text| text.buffer.clone()));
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
        self.set_text(None);
    }

    pub fn poll(&mut self) {
        let Some(file) = &self.file else { return };
        let is_game_running = game::running_on(&file.path).is_some();
        if is_game_running != self.is_game_running || self.current_stamp() != self.stamp {
            self.wait_for_quiet();
            self.look(None).into_iter().for_each(|look| drop(self.catch_up(look)));
            self.has_news = true;
        } else if self.client.syncs && self.has_folder_changed() {
            self.offer_copies();
            self.has_news = !self.notices.is_empty();
        }
    }

    pub(super) fn wait_for_quiet(&self) {
        self.file.iter().for_each(|file| Stamp::wait_for_quiet(&file.path, self.stamp));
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
            self.arrivals.retain(|arrival| arrival.addition.version != number);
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
    pub(super) fn note_reload(&mut self, look: &Look) -> bool {
        let (Some(bytes), Some(version), Some(text)) = (&look.bytes, &look.version, &self.text)
        else {
            return false;
        };
        let text = text.buffer.bytes();
        if !Content::open(bytes).map_or(*bytes == text, |content| content.has_text(&text)) {
            return false;
        }
        if self.parents != [version.number] {
            let base = self.parents.iter().max().copied();
            if !self.parents.contains(&version.number) && self.text_before.is_some() {
                let addition = Addition { version: version.number, base, is_cut: false };
                self.arrivals.push(Arrival { addition, text_before: self.text_before.clone() });
            }
            self.parents_before_reload = std::mem::replace(&mut self.parents, vec![version.number]);
        }
        true
    }

    /// Brings back what was written over, and asks about what may have been. Returns the file as it is then.
    pub(super) fn catch_up(&mut self, mut look: Look) -> Look {
        if look.is_rescue_due
            && let Some(file) = &self.file
        {
            let turn = disk::lock_for_writing(&file.path);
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
        if !self.client.syncs {
            self.warn_plainly(&look);
        }
        look
    }
}
