//! The answer to `sudoku/sync`: a reload, edits that merge the file into the text, and what to say.

use tower_lsp::lsp_types::TextEdit;

use super::follower::{Arrival, Follower, Proposal};
use super::notice::{Event, GameStatus, Notice, Synced};
use crate::disk::Addition;
use crate::history::{Author, Content, Difference, Rewritten, Version};
use crate::messages::say;
use crate::play::merge::{MergeNote, Purpose, There};
use crate::server::open_file::FileText;

impl Follower {
    pub(super) fn sync(
        &mut self,
        event: Event,
        text: Option<FileText>,
        dirty: bool,
    ) -> Result<Synced, String> {
        let proposal = self.proposal.take().unwrap_or_default();
        let is_applied = matches!(event, Event::Applied);
        if is_applied {
            self.parents.extend(proposal.arrival.as_ref().map(|it| it.addition.version));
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
            self.expect_save(is_auto);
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
        if edits.is_empty() {
            self.parents.push(version.number);
            self.notices.extend(notices);
        } else {
            let addition = Addition { version: version.number, base, is_cut: false };
            let arrival = Arrival { addition, text_before: Some(text.buffer.clone()) };
            self.proposal = Some(Proposal { arrival: Some(arrival), notices });
        }
        edits
    }
}
