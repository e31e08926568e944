//! New versions made from others: by a merge, a repair, or the return of some boards.

use std::borrow::Cow;
use std::sync::atomic::AtomicBool;

use super::content::Content;
use crate::document::container::game_bytes;
use crate::play::merge::{self, MergeReport, Pairs, Purpose, Side, UnrelatedBase, Versions};
use crate::record::repair::MissingBoards;
use crate::record::{Board, Id, IdList};
use crate::rules::Earlier;
use crate::rules::fixes::patch::RepairNote;
use crate::rules::fixes::repair::patches;

pub struct Rewritten {
    /// As the game writes them.
    pub bytes: Vec<u8>,
    pub report: MergeReport,
}

/// Going back is exact, so there an empty or unrelated version deletes as any other does.
pub fn merged(
    [ours, theirs]: [&Content; 2],
    base: Option<&Content>,
    purpose: Purpose,
    cancelled: &AtomicBool,
) -> Result<Rewritten, UnrelatedBase> {
    let is_exact = purpose == Purpose::GoBack;
    let [our_lines, their_lines] = [(ours, theirs), (theirs, ours)]
        .map(|(side, other)| with_remains_completed(side, base.into_iter().chain([other])));
    let [our_items, their_items, base_items] = [
        our_lines.iter().map(|line| &**line).collect(),
        their_lines.iter().map(|line| &**line).collect(),
        base.map(Content::lines).unwrap_or_default(),
    ]
    .map(|lines: Vec<&[u8]>| merge::read(&lines, cancelled));
    let versions = Versions {
        ours: Side { items: &our_items, is_cut: ours.is_cut && !is_exact },
        theirs: Side { items: &their_items, is_cut: theirs.is_cut && !is_exact },
        base: &base_items,
    };
    if !is_exact {
        versions.check_base()?;
    }
    let merge::Merged { lines, mut report } = merge::merge(versions, purpose, None);
    report.taken.is_nothing &= our_lines.iter().all(|line| matches!(line, Cow::Borrowed(_)));
    Ok(Rewritten { bytes: game_bytes(&lines), report })
}

/// The lines of a cut version, with the board that the cut or the NULs broke made whole from the `others`.
fn with_remains_completed<'a>(
    side: &'a Content,
    others: impl Iterator<Item = &'a Content<'a>>,
) -> Vec<Cow<'a, [u8]>> {
    let mut lines = Vec::from_iter(side.lines().into_iter().map(Cow::Borrowed));
    if !side.is_cut {
        return lines;
    }
    let own = side.boards();
    let present =
        rustc_hash::FxHashSet::from_iter(own.iter().map(|(board, id)| (board.givens(), id)));
    let known: Vec<(Board, Id)> = others.flat_map(Content::boards).collect();
    let is_missing =
        |&index: &usize| !present.contains(&(known[index].0.givens(), &known[index].1));
    let missing = MissingBoards::new(&known, (0..known.len()).filter(is_missing));
    for index in (0..lines.len()).rev() {
        let is_hit = index + 1 == lines.len() || lines[index].contains(&0);
        if let Some(remains) = is_hit.then(|| missing.on(&lines[index])).flatten() {
            let whole = |(index, board): (usize, Board)| board.line(&known[index].1).into_bytes();
            let mut whole = Vec::from_iter(remains.into_iter().map(whole).map(Cow::Owned));
            // A blank line keeps the numbers of the others.
            whole.resize(whole.len().max(1), Cow::Owned(Vec::new()));
            lines.splice(index..=index, whole);
        }
    }
    lines
}

pub struct Repaired {
    pub bytes: Vec<u8>,
    /// Each with its line, from 0.
    pub notes: Vec<(usize, RepairNote)>,
    pub loses_digits: bool,
}

/// `boards` are those that the file had before. A sound file gets none of them back.
/// `on_line` is called for each line that is taken up.
pub fn repaired(file: &Content, boards: Vec<(Board, Id)>, on_line: impl Fn() + Sync) -> Repaired {
    let old = file.lines();
    let goes_on = || {
        on_line();
        true
    };
    let patches = patches(&old, &Earlier { boards, is_cut: file.is_cut }, &goes_on);
    let (mut new, mut notes, mut done) = (Vec::<Cow<[u8]>>::new(), Vec::new(), 0);
    let loses_digits = patches.iter().any(|patch| patch.loses_digits);
    for patch in patches {
        new.extend(old[done..patch.old.start].iter().map(|&line| line.into()));
        new.extend(patch.new.into_iter().map(Cow::Owned));
        notes.extend(patch.notes.into_iter().map(|note| (patch.old.start, note)));
        done = patch.old.end;
    }
    new.extend(old[done..].iter().map(|&line| line.into()));
    Repaired { bytes: game_bytes(&new), notes, loses_digits }
}

pub fn boards_after_repair(file: &Content, boards: Vec<(Board, Id)>) -> Vec<(Board, Id)> {
    Content::or_empty(&repaired(file, boards, || {}).bytes).boards()
}

/// `now`, with the boards that have these ids in `then` as they were there. The error lists ids that `then` lacks.
pub fn with_boards_of(
    now: &Content,
    then: &Content,
    ids: &IdList,
) -> Result<Rewritten, Vec<String>> {
    let never = AtomicBool::new(false);
    let (lines, old_lines) = (now.lines(), then.lines());
    let (items, old) = (merge::read(&lines, &never), merge::read(&old_lines, &never));
    let missing = ids.missing(old.iter().filter_map(|it| Some(it.board()?.1)));
    if !missing.is_empty() {
        return Err(missing);
    }
    // The wish is a version like `now` but for those boards. Merging it settles their ids.
    let (pairs, mut place) = (Pairs::of(&old, &items), 0);
    let mut wish =
        Vec::from_iter(lines.iter().enumerate().map(|(index, &line)| ((index, 1), line)));
    let damaged = items.iter().enumerate().filter(|(_, item)| item.damaged().is_some());
    let damaged =
        rustc_hash::FxHashMap::from_iter(damaged.map(|(index, it)| (it.claimed_id(), index)));
    for (index, item) in old.iter().enumerate() {
        let id = item.board().map(|it| it.1);
        let partner = pairs.left[index].or_else(|| damaged.get(&Some(id?.clone())).copied());
        place = partner.map_or(place, |partner| partner + 1);
        match partner {
            _ if !id.is_some_and(|id| ids.contains(id)) => {}
            Some(partner) => wish[partner].1 = old_lines[index],
            None => wish.push(((place, 0), old_lines[index])),
        }
    }
    wish.sort_by_key(|it| it.0);
    let wish = merge::read(&Vec::from_iter(wish.into_iter().map(|it| it.1)), &never);
    let [ours, theirs] = [&items, &wish].map(|items| Side { items, is_cut: false });
    let versions = Versions { ours, theirs, base: &items };
    let merge::Merged { lines, report } = merge::merge(versions, Purpose::GoBack, None);
    Ok(Rewritten { bytes: game_bytes(&lines), report })
}
