//! What the user is asked, each thing once.

use std::sync::atomic::AtomicBool;

use tower_lsp::lsp_types::Url;

use super::follower::{Arrival, Follower};
use super::notice::{Change, Does, Notice};
use crate::disk::{self, Addition, Look, Stamp, TrackedFile, copies, game, kept};
use crate::history::{Content, Difference, Rewritten, Summary};
use crate::messages::say;
use crate::play::merge::{Purpose, Taken, There};
use crate::rules::report;

pub const SAVE_FOR_GAME: &str = "sudoku.saveForGame";
/// The editor's undo is compared with so many of the last reloads and merges.
const ARRIVALS_KEPT: usize = 4;

pub fn summary(old: &[u8], new: &[u8]) -> Summary {
    let [old, new] = [old, new].map(Content::or_empty);
    Difference::between(&old.lines(), &new.lines()).summary()
}

impl Follower {
    pub(super) fn ask_questions(&mut self, look: Option<&Look>, is_readable: bool) {
        let loss = look.and_then(|look| self.new_loss(look));
        if let Some((addition, Taken { cells, boards, .. })) = loss {
            let (file, is_cut) = (&self.name, addition.is_cut);
            let notice = Notice::warning(
                if is_cut { "cut" } else { "lacks" },
                say!("offer-addition", file, is_cut, cells, boards),
            );
            self.notices.push(
                notice.with_button(
                    say!("button-bring-back"),
                    Does::Change(Change::AddToFile(addition)),
                ),
            );
        }
        if !std::mem::replace(&mut self.is_introduced, true) {
            if !loss.is_some_and(|(addition, _)| addition.is_cut) {
                self.offer_repair(look, is_readable, false);
            }
            self.notices.extend(self.twin_notice());
        }
        if self.has_folder_changed() {
            self.offer_copies();
        }
    }

    /// For a client that has no buttons.
    pub(super) fn warn_plainly(&mut self, look: &Look) {
        if let Some((Addition { version: number, is_cut, .. }, _)) = self.new_loss(look) {
            let argument = self.file.as_ref().map(TrackedFile::argument).unwrap_or_default();
            let text = say!("may-lack", file = self.name, is_cut, number, argument);
            self.notices.push(Notice::warning("lacks", text));
        }
        if !std::mem::replace(&mut self.is_introduced, true) {
            self.notices.extend(self.twin_notice());
        }
    }

    fn new_loss(&self, look: &Look) -> Option<(Addition, Taken)> {
        let file = self.file.as_ref()?;
        let addition = file.possible_loss(look).ok()??;
        file.ask_once_about(look.version.as_ref()?.number).ok()?.then_some(())?;
        Some((addition, file.with_addition(look.bytes.as_ref()?, addition).ok()??.report.taken))
    }

    fn twin_notice(&self) -> Option<Notice> {
        let twin = game::twin_of(&self.file.as_ref()?.path)?;
        let notice = Notice::warning("twin", say!("has-twin", file = self.name, twin));
        Some(
            notice
                .with_button(say!("button-open-twin"), Does::Open(Url::from_file_path(twin).ok()?)),
        )
    }

    pub(super) fn offer_repair(&mut self, look: Option<&Look>, is_readable: bool, is_saved: bool) {
        self.is_introduced = true;
        let on_disk = || disk::read_file(&self.file.as_ref()?.path).ok()?;
        let Some(bytes) = look.map_or_else(on_disk, |look| look.bytes.clone()) else { return };
        let Ok(content) = Content::open(&bytes) else { return };
        let had_boards =
            || self.file.iter().any(|it| it.boards_before(&bytes).is_ok_and(|it| !it.is_empty()));
        let (file, lines) = (&self.name, content.damaged_lines());
        if lines > 0 || content.is_empty() && !is_saved && had_boards() {
            let notice = Notice::warning("damaged", say!("offer-repair", file, lines, is_saved));
            self.notices
                .push(notice.with_button(say!("button-repair"), Does::Change(Change::Repair)));
        } else if is_readable {
            self.notices.extend(self.wrong_bytes_notice(&content));
        }
    }

    pub(super) fn wrong_bytes_notice(&self, content: &Content) -> Option<Notice> {
        let code = report::of_bytes(content.container()).first()?.rule.code;
        let notice = Notice::warning("damaged", say!("offer-save", file = self.name, code));
        Some(notice.with_button(say!("button-save-for-game"), Does::Command(SAVE_FOR_GAME)))
    }

    /// If the editor's undo has taken all of a reload or a merge out of the text.
    pub(super) fn offer_undone(&mut self) {
        let (Some(file), Some(text)) = (&self.file, &self.text) else { return };
        self.arrivals.drain(..self.arrivals.len().saturating_sub(ARRIVALS_KEPT));
        let text = text.buffer.bytes();
        let undone = |Arrival { addition, text_before }: &Arrival| {
            let gain = |bytes: &[u8]| {
                Some(file.with_addition(bytes, *addition).ok()??.report.taken)
                    .map(|it| (it.cells, it.boards))
            };
            let lacking = gain(&text)?;
            let brought = match addition.base {
                Some(base) => gain(&file.bytes_of(base).ok()??),
                None => gain(&text_before.as_ref()?.bytes()),
            };
            (lacking >= brought?).then_some(lacking)
        };
        let Some((place, (cells, boards))) = self
            .arrivals
            .iter()
            .enumerate()
            .rev()
            .find_map(|(place, it)| Some((place, undone(it)?)))
        else {
            return;
        };
        let notice =
            Notice::warning("undone", say!("offer-undone", file = self.name, cells, boards));
        let change = Change::AddToText(self.arrivals.remove(place).addition);
        self.notices.push(notice.with_button(say!("button-bring-back"), Does::Change(change)));
    }

    pub(super) fn has_folder_changed(&mut self) -> bool {
        let stamp = self.file.as_ref().and_then(|file| Stamp::of_folder(&file.path));
        std::mem::replace(&mut self.folder_stamp, stamp) != stamp
    }

    pub(super) fn offer_copies(&mut self) {
        let Some(file) = &self.file else { return };
        let offer = |path: std::path::PathBuf| {
            let (bytes, copy) = (disk::read_file(&file.path).ok()??, disk::read_file(&path).ok()??);
            let (ours, theirs) = (Content::open(&bytes).ok()?, Content::open(&copy).ok()?);
            file.ask_once_about_copy(&copy).ok()?.then_some(())?;
            let (Rewritten { bytes: merged, report }, base) =
                file.merge_copy([&ours, &theirs], Purpose::Combine, &AtomicBool::new(false));
            // With no board in common it is another collection, whose name is only alike.
            base.filter(|_| report.taken.cells + report.taken.boards > 0)?;
            let copy = path.file_name()?.to_string_lossy().into_owned();
            let notice = Notice::warning(
                "copy",
                say!("offer-copy", file = self.name, copy, summary = summary(&bytes, &merged)),
            );
            let notice = notice.with_notes(&report.notes, &There::File(copy));
            Some(notice.with_button(say!("button-merge"), Does::Change(Change::MergeCopy { path })))
        };
        let offers = Vec::from_iter(copies::beside(&file.path).into_iter().filter_map(offer));
        self.notices.extend(offers);
    }

    pub(super) fn adopt_former_copies(&mut self) {
        let (Some(file), Some(storage)) = (&self.file, self.client.former_storage.take()) else {
            return;
        };
        let copies = kept::copies_of(&file.path, &storage);
        let now =
            if copies.is_empty() { return } else { disk::read_file(&file.path).ok().flatten() };
        for addition in file.adopt(&copies).unwrap_or_default() {
            if let Ok(Some(added)) =
                file.with_addition(now.as_deref().unwrap_or_default(), addition)
            {
                let Taken { cells, boards, .. } = added.report.taken;
                let notice =
                    Notice::warning("lacks", say!("offer-kept", file = self.name, cells, boards));
                self.notices.push(notice.with_button(
                    say!("button-bring-back"),
                    Does::Change(Change::AddToFile(addition)),
                ));
            }
        }
    }
}
