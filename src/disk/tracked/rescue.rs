//! Bringing back what was written over: by itself where that is certain, and otherwise as an offer.

use std::io;
use std::sync::atomic::AtomicBool;

use super::file::{Look, TrackedFile, Written};
use super::recording::{question_about, seconds};
use crate::disk::kept::KeptCopy;
use crate::disk::store::{Result, hash};
use crate::history::{self, Author, Content, Number, Origin, Rewritten, Version};
use crate::play::merge::{MergeNote, Purpose};

/// What was written over, merged into the file.
pub struct Rescue {
    bytes: Vec<u8>,
    parents: Vec<Number>,
    notes: Vec<MergeNote>,
}

pub struct Rescued {
    pub written: Written,
    pub notes: Vec<MergeNote>,
    /// The game did the writing over.
    pub is_after_game: bool,
    pub was_cut: bool,
}

/// A version that has digits or boards which the file lacks.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Addition {
    pub version: Number,
    pub base: Option<Number>,
    /// What the file lacks was cut off.
    pub is_cut: bool,
}

impl TrackedFile {
    /// Version `theirs`, merged into `ours`. A base that is gone or unrelated is done without.
    pub fn merge_version(
        &self,
        ours: &Content,
        theirs: &Version,
        base: Option<Number>,
        purpose: Purpose,
    ) -> Result<Rewritten> {
        let bytes = self.bytes_of(theirs.number)?.unwrap_or_default();
        let mut content = Content::or_empty(&bytes);
        content.is_cut |= theirs.origin.is_cut;
        self.merge_content(ours, &content, base, purpose)
    }

    pub fn merge_content(
        &self,
        ours: &Content,
        theirs: &Content,
        base: Option<Number>,
        purpose: Purpose,
    ) -> Result<Rewritten> {
        let base = base.map(|number| self.bytes_of(number)).transpose()?.flatten();
        let merge = |base| history::merged([ours, theirs], base, purpose, &AtomicBool::new(false));
        let base = base.as_deref().map(Content::or_empty);
        Ok(merge(base.as_ref()).or_else(|_| merge(None)).expect("no base is never unrelated"))
    }

    /// Merges another copy of the file, from the version that it most likely grew from, which is returned too.
    pub fn merge_copy(
        &self,
        [ours, copy]: [&Content; 2],
        purpose: Purpose,
        cancelled: &AtomicBool,
    ) -> (Rewritten, Option<Number>) {
        let number = self.likeliest_base(copy).ok().flatten();
        let bytes = number.and_then(|number| self.bytes_of(number).ok()?);
        let (base, mut copy) =
            (bytes.as_deref().map(Content::or_empty), Content::or_empty(copy.bytes));
        copy.is_cut |= base.as_ref().is_some_and(|base| copy.lacks_end_of(base));
        let merge = |base| history::merged([ours, &copy], base, purpose, cancelled);
        // A copy that lacks what even the oldest version has is older than the history.
        let first = self
            .read(|it| Ok(it.lineage()?.newest_first().last().map(|it| it.number)))
            .ok()
            .flatten();
        match merge(base.as_ref()) {
            Ok(merged)
                if number != first
                    || merged.report.taken.cleared + merged.report.taken.deleted == 0 =>
            {
                (merged, number)
            }
            Ok(_) => {
                let merged =
                    history::merged([ours, &copy], base.as_ref(), Purpose::AddOnly, cancelled);
                (merged.expect("the base is related"), number)
            }
            Err(_) => (merge(None).expect("no base is never unrelated"), None),
        }
    }

    pub fn common_ancestor(&self, ours: &[Number], theirs: Number) -> Result<Option<Number>> {
        self.read(|versions| Ok(versions.lineage()?.common_ancestor(ours, &[theirs])))
    }

    /// `None` if the file has it all, and then nothing is due any more.
    pub fn plan_rescue(&self, look: &Look) -> Result<Option<Rescue>> {
        let (Some(bytes), Some(last), true) = (&look.bytes, &look.version, look.is_rescue_due)
        else {
            return Ok(None);
        };
        let (lineage, overwritten) =
            self.read(|it| Ok((it.lineage()?, it.state.overwritten.clone())))?;
        let mut rescue =
            Rescue { bytes: bytes.clone(), parents: vec![last.number], notes: Vec::new() };
        for version in overwritten.iter().filter_map(|&number| lineage.get(number)) {
            // Something else entirely has taken the file's place.
            let Ok(mut ours) = Content::open(&rescue.bytes) else { break };
            ours.is_cut |= last.origin.is_cut && rescue.bytes == *bytes;
            let base = lineage.common_ancestor(&rescue.parents, &[version.number]);
            let Rewritten { bytes, report } =
                self.merge_version(&ours, version, base, Purpose::BringBack)?;
            if !report.taken.is_nothing {
                rescue.bytes = bytes;
            }
            rescue.parents.push(version.number);
            rescue.notes.extend(report.notes);
        }
        if rescue.bytes != *bytes {
            rescue.parents.remove(0);
            return Ok(Some(rescue));
        }
        self.change(|versions| {
            versions.state.overwritten.retain(|number| !overwritten.contains(number));
            Ok(None)
        })
    }

    /// The caller has its turn.
    pub fn rescue(&self, look: &Look) -> io::Result<Option<Rescued>> {
        let Ok(Some(Rescue { bytes, parents, notes })) = self.plan_rescue(look) else {
            return Ok(None);
        };
        let by = Author::Command("merge".into());
        let origin = Origin { by, parents, is_rescue: true, ..Origin::default() };
        let written = self.write(look.bytes.as_deref(), &bytes, origin)?;
        let last = look.version.as_ref().map(|version| &version.origin);
        let is_after_game = last.is_some_and(|it| !it.by.is_ours());
        Ok(Some(Rescued {
            written,
            notes,
            is_after_game,
            was_cut: last.is_some_and(|it| it.is_cut),
        }))
    }

    /// What the latest version may have lost, unless its user has been asked.
    pub fn possible_loss(&self, look: &Look) -> Result<Option<Addition>> {
        let Some(Version { number, origin, .. }) = &look.version else { return Ok(None) };
        let Some(version) = origin.may_lack.filter(|_| !look.is_game_running) else {
            return Ok(None);
        };
        let base = self.common_ancestor(&[*number], version)?;
        Ok(Some(Addition { version, base, is_cut: origin.is_cut }))
    }

    pub fn was_asked_about(&self, version: Number) -> bool {
        self.read(|versions| versions.was_asked(&question_about(version))).unwrap_or(false)
    }

    pub fn ask_once_about(&self, version: Number) -> Result<bool> {
        self.ask_once(&question_about(version))
    }

    pub fn ask_once_about_copy(&self, copy: &[u8]) -> Result<bool> {
        self.ask_once(&question_on("copy", copy))
    }

    /// `now` with the addition made, and sound if it was cut. `None` if that adds no digit and no board.
    pub fn with_addition(&self, now: &[u8], addition: Addition) -> Result<Option<Rewritten>> {
        let Ok(mut ours) = Content::open(now) else { return Ok(None) };
        ours.is_cut |= addition.is_cut;
        let theirs = self.bytes_of(addition.version)?.unwrap_or_default();
        let mut merged = self.merge_content(
            &ours,
            &Content::or_empty(&theirs),
            addition.base,
            Purpose::AddOnly,
        )?;
        if addition.is_cut {
            let rest = Content::or_empty(&merged.bytes);
            merged.bytes = history::repaired(&rest, Vec::new(), || {}).bytes;
        }
        Ok(Some(merged).filter(|merged| !merged.report.taken.is_nothing))
    }

    /// Makes versions of the copies that are none yet. Returns those that their user had still to decide on.
    pub fn adopt(&self, copies: &[KeptCopy]) -> Result<Vec<Addition>> {
        self.change(|versions| {
            let (mut undecided, last) = (Vec::new(), versions.last()?);
            let before = versions.state.last_number;
            for KeptCopy { time, bytes, undecided_base } in copies {
                if !versions.ask(&question_on(
                    if undecided_base.is_some() { "undecided" } else { "kept" },
                    bytes,
                ))? {
                    continue;
                }
                let mut add = |bytes| versions.add(bytes, seconds(*time), &Origin::default());
                let base = undecided_base.as_deref().map(&mut add).transpose()?;
                let version = add(bytes)?;
                undecided.extend(base.map(|_| Addition { version, base, is_cut: false }));
            }
            // The latest version must stay the one that the file holds.
            if let Some(last) = last.filter(|_| versions.state.last_number != before) {
                let bytes = versions.bytes(last.number)?.unwrap_or_default();
                versions.add(
                    &bytes,
                    last.time,
                    &Origin { parents: vec![last.number], ..Origin::default() },
                )?;
            }
            Ok(undecided)
        })
    }
}

fn question_on(kind: &str, bytes: &[u8]) -> String {
    format!("{kind} {:x}", u128::from_le_bytes(hash(bytes)))
}
