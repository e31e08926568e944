//! Recording what is on disk, and working out who wrote it and from which version.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::SystemTime;

use crate::disk::game::{self, Game};
use crate::disk::read::read_file;
use crate::disk::store::{Result, Run, Versions, hash};
use crate::history::{self, Author, Content, Likeness, Number, Origin, Rewritten, Version};
use crate::play::merge::{MergeNote, Purpose};

/// Another program's version is compared with so many of the latest.
pub const LIKELY_BASES: usize = 100;
/// A process's start is known only to the second.
const SECONDS_OF_DOUBT: u64 = 2;
const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;

/// An editor has saved the file, or is doing so.
pub struct Save<'a> {
    /// Whether the bytes are one of the texts that the editor may have written.
    pub wrote: &'a dyn Fn(&[u8]) -> bool,
    /// Once it is done, the text that it most likely wrote.
    pub text: Option<&'a [u8]>,
    pub origin: Origin,
    /// The text's parents, if what seemed to be its last reload was this save.
    pub parents_before_reload: &'a [Number],
}

pub struct Seen {
    /// The latest version holds them.
    pub bytes: Option<Vec<u8>>,
    pub game: Option<Game>,
    /// The version that the editor's save made.
    pub saved: Option<Number>,
}

pub fn seconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs()
}

pub fn question_about(version: Number) -> String {
    format!("lacks {version}")
}

pub fn look(versions: &mut Versions, path: &Path, save: Option<&Save>) -> Result<Seen> {
    // In this order, a game that is gone has written all that it will.
    let game = game::running_on(path);
    let metadata = path.metadata().ok().filter(|it| it.is_file());
    let bytes = metadata.as_ref().and_then(|_| read_file(path).ok()?);
    let modified = metadata.and_then(|it| it.modified().ok()).unwrap_or(SystemTime::UNIX_EPOCH);
    let mut loaded = versions.last()?.map(|version| version.number);
    let mut saved = None;
    if let Some(bytes) = &bytes {
        let stamp =
            modified.duration_since(SystemTime::UNIX_EPOCH).ok().map(|it| it.as_nanos() as u64);
        let before = versions.state.last_number;
        saved = record(versions, bytes, stamp, save)?;
        if versions.state.last_number != before {
            versions.state.modified = stamp;
        }
        let last = versions.last()?;
        let is_after_start = |game: Game| seconds(modified) > game.started + SECONDS_OF_DOUBT;
        let is_ours = last.as_ref().is_some_and(|version| version.origin.by.is_ours());
        if !is_ours && (loaded.is_none() || !game.is_some_and(is_after_start)) {
            loaded = last.map(|version| version.number);
        }
    }
    versions.state.is_gone = !path.exists();
    follow_game(versions, game, loaded.filter(|_| !versions.state.is_gone))?;
    prune(versions, seconds(SystemTime::now()))?;
    Ok(Seen { bytes, game, saved })
}

/// `loaded` is what the game has read, if this is the first sight of it.
pub fn follow_game(
    versions: &mut Versions,
    game: Option<Game>,
    loaded: Option<Number>,
) -> Result<()> {
    let is_over = |run: &mut Run| game.map(|it| it.process) != Some(run.game.process);
    if let Some(Run { loaded, .. }) = versions.state.run.take_if(is_over) {
        let since = versions.latest((versions.state.last_number - loaded.unwrap_or(0)) as usize)?;
        if let Some(Version { number, origin, .. }) =
            since.into_iter().find(|it| !it.origin.by.is_ours())
        {
            versions.set_origin(number, &Origin { by: Author::Game, ..origin })?;
        }
    }
    if versions.state.run.is_none() {
        versions.state.run = game.map(|game| Run { game, loaded });
    }
    Ok(())
}

/// Returns the version that is the editor's save.
fn record(
    versions: &mut Versions,
    bytes: &[u8],
    stamp: Option<u64>,
    save: Option<&Save>,
) -> Result<Option<Number>> {
    let (last, own_hash) = (versions.last()?, hash(bytes));
    let is_new = last.as_ref().map(|it| versions.hash_of(it.number)).transpose()?.flatten()
        != Some(own_hash);
    if let Some(expected) = versions.state.expected.take_if(|it| is_new && it.hash == own_hash) {
        return add_ours(versions, bytes, &expected.origin).map(|_| None);
    }
    let mut saved = None;
    match (save.filter(|save| is_new || save.text.is_some()), last) {
        (Some(save), _) if is_new && (save.wrote)(bytes) => {
            return add_ours(versions, bytes, &save.origin).map(Some);
        }
        (Some(save), Some(last)) if (save.wrote)(bytes) => {
            // A look got there before the editor's word. No write has followed, so it saw the save.
            if !last.origin.by.is_ours() && versions.state.modified == stamp {
                let mut origin = save.origin.clone();
                if origin.parents.contains(&last.number) {
                    origin.parents = save.parents_before_reload.into();
                }
                versions.set_origin(last.number, &origin)?;
                let replaced = versions.latest(2)?.get(1).map(|it| it.number);
                note_overwritten(versions, replaced, &origin);
                // As with any save of ours, a game first seen beside it may have started before it.
                let run = versions.state.run.as_mut().filter(|it| it.loaded == Some(last.number));
                run.into_iter().for_each(|run| run.loaded = replaced.or(run.loaded));
            }
            return Ok(Some(last.number));
        }
        // The save is gone already, so the editor's text stands for it.
        (Some(Save { text: Some(text), origin, wrote, .. }), _) => {
            let read =
                origin.parents.iter().max().map(|&it| versions.bytes(it)).transpose()?.flatten();
            if !read.is_some_and(|read| wrote(&read)) {
                saved = Some(add_ours(versions, text, origin)?);
            }
        }
        _ => {}
    }
    if is_new || saved.is_some() {
        add_foreign(versions, bytes)?;
    }
    Ok(saved)
}

pub fn add_ours(versions: &mut Versions, bytes: &[u8], origin: &Origin) -> Result<Number> {
    let last = versions.last()?.map(|version| version.number);
    note_overwritten(versions, last.filter(|_| !versions.state.is_gone), origin);
    versions.state.is_gone = false;
    let continues = origin.continues && origin.parents.iter().max() == last.as_ref();
    versions.add(bytes, seconds(SystemTime::now()), &Origin { continues, ..origin.clone() })
}

fn note_overwritten(versions: &mut Versions, replaced: Option<Number>, by: &Origin) {
    versions.state.overwritten.extend(replaced);
    versions.state.overwritten.retain(|number| !by.parents.contains(number));
}

fn add_foreign(versions: &mut Versions, bytes: &[u8]) -> Result<()> {
    let Some(last) = versions.last()? else {
        return versions.add(bytes, seconds(SystemTime::now()), &Origin::default()).map(drop);
    };
    let (content, run) = (Content::or_empty(bytes), versions.state.run);
    let is_settled = versions.was_asked(&question_about(last.number))?;
    let whole = last.origin.may_lack.filter(|_| !is_settled).unwrap_or(last.number);
    let read = versions.bytes(run.and_then(|run| run.loaded).unwrap_or(whole))?.unwrap_or_default();
    let is_cut = content.is_cut || content.lacks_end_of(&Content::or_empty(&read));
    let mut origin = Origin { is_cut, may_lack: is_cut.then_some(whole), ..Origin::default() };
    if let Some(Run { loaded, .. }) = run {
        let last_bytes = versions.bytes(last.number)?.unwrap_or_default();
        // Other programs write while the game runs too, and they have read the file since.
        let has_read_last = Some(last.number) != loaded
            && !last.origin.is_cut
            && has_all_changes(&content, [&read, &last_bytes]);
        origin.parents.extend(if has_read_last { Some(last.number) } else { loaded });
        let was_half_written = !last.origin.by.is_ours() && bytes.starts_with(&last_bytes);
        // A cut version does not hold all that its writer had read.
        let still_due = versions.state.overwritten.clone().into_iter().filter(|_| is_cut);
        note_overwritten(versions, Some(last.number).filter(|_| !was_half_written), &origin);
        versions.state.overwritten.extend(still_due);
    } else {
        let base =
            versions.likeliest_base(&Likeness::to(&content.boards(), is_cut), LIKELY_BASES)?;
        origin.parents.extend(base);
        let is_unread = |it: &Version| Some(it.number) > base && it.origin.by != Author::Outside;
        if versions.latest(LIKELY_BASES)?.iter().any(is_unread) {
            origin.may_lack = Some(whole);
        }
    }
    versions.add(bytes, seconds(SystemTime::now()), &origin).map(drop)
}

fn has_all_changes(content: &Content, old_and_new: [&[u8]; 2]) -> bool {
    let ([old, new], never) = (old_and_new.map(Content::or_empty), AtomicBool::new(false));
    let merged = history::merged([content, &new], Some(&old), Purpose::BringBack, &never);
    merged.is_ok_and(|Rewritten { report, .. }| {
        let is_clash = |note: &MergeNote| matches!(note, MergeNote::Digit { .. });
        report.taken.is_nothing && !report.notes.iter().any(is_clash)
    })
}

pub fn prune(versions: &mut Versions, now: u64) -> Result<()> {
    let today = now / SECONDS_IN_A_DAY;
    if std::mem::replace(&mut versions.state.pruned, today) == today {
        return Ok(());
    }
    // What is still to come back needs its ancestors.
    if versions.state.run.is_some() || !versions.state.overwritten.is_empty() {
        return Ok(());
    }
    let lineage = versions.lineage()?;
    let mut expired = lineage.expired(now, |time| versions.formatted("%Y-%m", time, true).ok());
    // A version may be older than its record: the file held it until the next one came.
    let recent = lineage.newest_first().take_while(|it| !it.is_old(now)).count();
    let held_lately = lineage.newest_first().nth(recent).map(|version| version.number);
    expired.retain(|&number| Some(number) != held_lately);
    if expired.is_empty() { Ok(()) } else { versions.remove(&expired) }
}
