//! The changes that a user asks for: undo, restore, repair, and the answers to questions.

use std::sync::atomic::AtomicBool;

use tower_lsp::lsp_types::TextEdit;

use super::follower::{Arrival, Follower, Proposal};
use super::notice::{Change, Does, Notice};
use super::questions::{SAVE_FOR_GAME, summary};
use crate::disk::{self, Plan, PlanError, TrackedFile};
use crate::history::{self, Author, Content, Origin, Repaired};
use crate::messages::{say, words};
use crate::play::Refusal;
use crate::play::merge::{Purpose, There};
use crate::record::IdList;

/// New bytes for the file, and the details to tell.
struct Rewrite {
    bytes: Vec<u8>,
    origin: Origin,
    details: Vec<String>,
}

impl Follower {
    /// The error is a message for the user.
    pub(super) fn make(
        &mut self,
        change: Change,
        is_readable: bool,
    ) -> Result<Vec<TextEdit>, String> {
        let text = self.text.as_ref().filter(|_| is_readable).map(|text| text.buffer.clone());
        let (buffer, bytes, notice) = match (change, text) {
            (Change::Repair, Some(buffer)) => {
                let old = buffer.bytes();
                let Rewrite { bytes, details, .. } = repair(self.file.as_ref(), &old)?;
                if Content::or_empty(&bytes).has_text(&old)
                    && Content::or_empty(&old).damaged_lines() == 0
                {
                    self.notices.push(self.nothing_to_repair());
                    return Ok(Vec::new());
                }
                let notice = Notice::new(
                    "repaired",
                    say!("repaired-text", file = self.name, summary = summary(&old, &bytes)),
                );
                let notice =
                    notice.with_button(say!("button-save-for-game"), Does::Command(SAVE_FOR_GAME));
                (buffer, bytes, Notice { details, ..notice })
            }
            (Change::AddToText(addition), Some(buffer)) => {
                let old = buffer.bytes();
                let added =
                    self.file.as_ref().and_then(|file| file.with_addition(&old, addition).ok()?);
                let bytes = added.ok_or_else(|| say!("nothing-to-bring-back"))?.bytes;
                self.arrivals.push(Arrival { addition, text_before: Some(buffer.clone()) });
                let notice = Notice::new(
                    "merged",
                    say!("brought-into-text", summary = summary(&old, &bytes)),
                );
                (buffer, bytes, notice)
            }
            (change, _) => return self.write(change).map(|()| Vec::new()),
        };
        self.proposal = Some(Proposal { arrival: None, notices: vec![notice] });
        Ok(buffer.edits_to(&Content::or_empty(&bytes).lines()))
    }

    fn nothing_to_repair(&self) -> Notice {
        let bytes = self
            .file
            .as_ref()
            .and_then(|file| disk::read_file(&file.path).ok()?)
            .unwrap_or_default();
        let notice = self.wrong_bytes_notice(&Content::or_empty(&bytes));
        notice.unwrap_or_else(|| Notice::new("changed", words(&Refusal::NothingToRepair)))
    }

    /// Like a save, it goes through while the game runs, and comes back afterwards.
    fn write(&mut self, change: Change) -> Result<(), String> {
        let (file, name) = (self.file.as_ref().ok_or_else(|| say!("not-on-disk"))?, &self.name);
        let cannot_write = |error| say!("cannot-write", file = name, cause = disk::cause(&error));
        let _lock = disk::lock_for_writing(&file.path);
        let now = disk::read_if_there(&file.path).map_err(cannot_write)?;
        let is_repair = matches!(change, Change::Repair);
        let Rewrite { bytes, origin, details } = plan(file, name, now.as_deref(), change)?;
        let (undoes, is_same) = (origin.undoes, now.as_ref() == Some(&bytes));
        if is_same && undoes.is_none() {
            self.notices.push(Notice::new("changed", say!("nothing-changed", file = name)));
            return Ok(());
        }
        let written = file.write(now.as_deref(), &bytes, origin).map_err(cannot_write)?;
        let (file, summary) = (name, written.summary);
        let text = match (undoes, written.unrecorded) {
            (_, Some((cause, backup))) => say!("written-unrecorded", file, summary, cause, backup),
            (Some(number), _) => say!("undone-in-editor", file, number, is_same, summary),
            (None, _) => say!("written-in-editor", file, summary),
        };
        self.told = written.number;
        self.notices.push(Notice {
            details,
            ..Notice::new(if is_repair { "repaired" } else { "changed" }, text)
        });
        Ok(())
    }
}

fn plan(
    file: &TrackedFile,
    name: &str,
    now: Option<&[u8]>,
    change: Change,
) -> Result<Rewrite, String> {
    let cannot = |cause: PlanError| say!("cannot-go-back", file = name, cause);
    let planned = |Plan { bytes, origin, notes, source }| {
        let details =
            notes.iter().map(|note| words(&note.about(&There::Version(source)))).collect();
        Rewrite { bytes, origin, details }
    };
    let merged = |bytes, details| Rewrite { bytes, origin: by("merge"), details };
    let old = now.unwrap_or_default();
    match change {
        Change::Undo { change } => file.plan_undo(now, change).map(planned).map_err(cannot),
        Change::Restore { to, ids } => {
            let ids = ids
                .map(|ids| IdList::parse(&ids).ok_or_else(|| say!("bad-id-list")))
                .transpose()?;
            file.plan_restore(now, to, ids.as_ref()).map(planned).map_err(cannot)
        }
        Change::Repair => repair(Some(file), old),
        Change::AddToFile(addition) | Change::AddToText(addition) => {
            let added = file.with_addition(old, addition).map_err(|error| cannot(error.into()))?;
            Ok(merged(added.ok_or_else(|| say!("nothing-to-bring-back"))?.bytes, Vec::new()))
        }
        Change::MergeCopy { path } => {
            let refused = |cause: String| say!("merge-source", file = path, cause);
            let copy = disk::read_if_there(&path)
                .map_err(|error| refused(disk::cause(&error)))?
                .unwrap_or_default();
            let [ours, theirs] =
                [old, &copy].map(|it| Content::open(it).map_err(|it| refused(words(&it))));
            let (result, _) =
                file.merge_copy([&ours?, &theirs?], Purpose::Combine, &AtomicBool::new(false));
            let there = There::File(path.file_name().unwrap_or_default().to_string_lossy().into());
            Ok(merged(
                result.bytes,
                result.report.notes.iter().map(|note| words(&note.about(&there))).collect(),
            ))
        }
    }
}

fn by(command: &str) -> Origin {
    Origin { by: Author::Command(command.into()), ..Origin::default() }
}

fn repair(file: Option<&TrackedFile>, old: &[u8]) -> Result<Rewrite, String> {
    let (content, earlier) = disk::open_for_repair(file, old).map_err(|refusal| words(&refusal))?;
    let Repaired { bytes, notes, .. } = history::repaired(&content, earlier, || {});
    let details =
        notes.iter().map(|(line, note)| say!("LineNote", line = line + 1, note)).collect();
    Ok(Rewrite { bytes, origin: by("repair"), details })
}
