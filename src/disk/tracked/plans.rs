//! What an undo, a restore or a repair would write.

use std::sync::atomic::AtomicBool;

use valuable::Valuable;

use super::file::TrackedFile;
use crate::disk::store::{Result, StoreError, hash};
use crate::document::container::Container;
use crate::history::{self, Author, Content, Difference, Number, Origin, Rewritten};
use crate::play::Refusal;
use crate::play::merge::{MergeNote, Purpose};
use crate::record::{Board, Id, IdList};

/// A file that has been damaged for longer is repaired from there on.
const DAMAGED_VERSIONS: usize = 8;

pub struct Plan {
    pub bytes: Vec<u8>,
    pub origin: Origin,
    /// What gave way, in the version `source`.
    pub notes: Vec<MergeNote>,
    pub source: Number,
}

#[derive(Debug, Valuable)]
pub enum PlanError {
    Store(StoreError),
    NothingToUndo,
    NoSuchVersion(Number),
    NothingBefore(Number),
    NoSuchBoards { number: Number, ids: Vec<String> },
    Unreadable(Refusal),
}

impl From<StoreError> for PlanError {
    fn from(error: StoreError) -> PlanError {
        PlanError::Store(error)
    }
}

impl TrackedFile {
    fn kept_bytes(&self, number: Number) -> std::result::Result<Vec<u8>, PlanError> {
        self.bytes_of(number)?.ok_or(PlanError::NoSuchVersion(number))
    }

    /// `now` is the file, or `None` if it is gone.
    pub fn plan_undo(
        &self,
        now: Option<&[u8]>,
        change: Option<Number>,
    ) -> std::result::Result<Plan, PlanError> {
        let lineage = self.read(|versions| versions.lineage())?;
        let version = match change {
            Some(number) => lineage.get(number).ok_or(PlanError::NoSuchVersion(number))?,
            None => lineage.next_to_undo().ok_or(PlanError::NothingToUndo)?,
        };
        let start =
            lineage.start_of(version).ok_or(PlanError::NothingBefore(version.number))?.number();
        let before = start.map(|number| self.kept_bytes(number)).transpose()?.unwrap_or_default();
        let after = self.kept_bytes(version.number)?;
        let by = Author::Command("undo".into());
        let origin = Origin { by, undoes: Some(version.number), ..Origin::default() };
        let plan = |bytes, notes| Plan { bytes, origin, notes, source: start.unwrap_or_default() };
        let Some(now) = now.filter(|&now| now != after) else {
            return Ok(plan(before, Vec::new()));
        };
        let now = Content::open(now).map_err(PlanError::Unreadable)?;
        let (before, after) = (Content::or_empty(&before), Content::or_empty(&after));
        let merged = history::merged(
            [&now, &before],
            Some(&after),
            Purpose::GoBack,
            &AtomicBool::new(false),
        );
        let Rewritten { bytes, mut report } = merged.expect("going back takes any base");
        // The rest is the undo itself, or a later change that stays.
        report
            .notes
            .retain(|note| matches!(note, MergeNote::NewId { .. } | MergeNote::Damaged { .. }));
        Ok(plan(if report.taken.is_nothing { now.bytes.into() } else { bytes }, report.notes))
    }

    pub fn plan_restore(
        &self,
        now: Option<&[u8]>,
        number: Number,
        ids: Option<&IdList>,
    ) -> std::result::Result<Plan, PlanError> {
        let then = self.kept_bytes(number)?;
        let origin = Origin { by: Author::Command("restore".into()), ..Origin::default() };
        let plan = |bytes, notes| Plan { bytes, origin, notes, source: number };
        let Some(ids) = ids else { return Ok(plan(then, Vec::new())) };
        let now = Content::open(now.unwrap_or_default()).map_err(PlanError::Unreadable)?;
        let Rewritten { bytes, mut report } =
            history::with_boards_of(&now, &Content::or_empty(&then), ids)
                .map_err(|ids| PlanError::NoSuchBoards { number, ids })?;
        report
            .notes
            .retain(|note| matches!(note, MergeNote::NewId { .. } | MergeNote::SamePuzzle { .. }));
        Ok(plan(if report.taken.is_nothing { now.bytes.into() } else { bytes }, report.notes))
    }

    /// If the latest version looks cut, an earlier one and its boards that are gone even once it is `repaired`.
    pub fn boards_cut_off(&self, repaired: &[u8]) -> Result<Option<(Number, Vec<Id>)>> {
        self.read(|versions| {
            let Some(last) = versions.last()?.filter(|it| it.origin.is_cut) else {
                return Ok(None);
            };
            let Some(whole) = last.origin.may_lack else { return Ok(None) };
            let then = versions.bytes(whole)?.unwrap_or_default();
            let [then, now] = [&then, repaired].map(Content::or_empty);
            let boards = Difference::between(&then.lines(), &now.lines()).boards.into_iter();
            let ids = Vec::from_iter(
                boards.filter(|it| it.new.is_none()).filter_map(|it| Some(it.old?.1)),
            );
            Ok((!ids.is_empty()).then_some((whole, ids)))
        })
    }

    /// The boards of the latest sound version other than `now`, with what was played in the damaged ones since.
    pub fn boards_before(&self, now: &[u8]) -> Result<Vec<(Board, Id)>> {
        let versions = self.read(|versions| {
            let mut since_sound = Vec::new();
            for version in versions.lineage()?.newest_first() {
                if versions.hash_of(version.number)? == Some(hash(now)) {
                    continue;
                }
                let bytes = versions.bytes(version.number)?.unwrap_or_default();
                let content = Content::or_empty(&bytes);
                let is_sound =
                    !content.is_cut && !version.origin.is_cut && content.damaged_lines() == 0;
                since_sound.push((bytes, version.origin.is_cut));
                if is_sound || since_sound.len() > DAMAGED_VERSIONS {
                    break;
                }
            }
            Ok(since_sound)
        })?;
        Ok(versions.iter().rev().fold(Vec::new(), |boards, (bytes, is_cut)| {
            let mut content = Content::or_empty(bytes);
            content.is_cut |= is_cut;
            history::boards_after_repair(&content, boards)
        }))
    }
}

/// With the boards that the file had before it was damaged.
pub fn open_for_repair<'a>(
    file: Option<&TrackedFile>,
    bytes: &'a [u8],
) -> std::result::Result<(Content<'a>, Vec<(Board, Id)>), Refusal> {
    let content = Content::open(bytes)?;
    let file = file.filter(|_| content.is_cut || content.damaged_lines() > 0);
    let earlier = file.and_then(|file| file.boards_before(bytes).ok()).unwrap_or_default();
    // With no history to fill it, what a crash left is better kept than emptied.
    if earlier.is_empty()
        && content.lines().is_empty()
        && !Container::open(bytes)?.lines().is_empty()
    {
        return Err(Refusal::NotOurs);
    }
    Ok((content, earlier))
}
