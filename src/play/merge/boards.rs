//! Which boards the merged file has, in which order, and under which ids.

use rustc_hash::FxHashSet;

use super::cells;
use super::report::{MergeNote, MergeReport, Taken};
use super::version::{self, Item, Pairs};
use crate::record::{Board, Id, repair};

#[derive(Clone, Copy)]
pub struct Versions<'a> {
    pub ours: &'a [&'a [u8]],
    pub theirs: &'a [&'a [u8]],
    /// The version that both came from.
    pub base: Option<&'a [&'a [u8]]>,
}

pub struct Merged {
    /// What becomes of each of our lines; `None` if it goes.
    pub ours: Vec<Option<Vec<u8>>>,
    pub added: Vec<Vec<u8>>,
    pub taken: Taken,
    pub notes: Vec<MergeNote>,
}

impl Merged {
    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.ours.iter().flatten().chain(&self.added).map(Vec::as_slice)
    }

    pub fn has_damage(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, MergeNote::Damaged { .. }))
    }
}

/// A line of the result, before ids are settled.
struct Kept<'a> {
    /// The line that it comes from, whose id it has unless it `wants` another's.
    item: &'a Item<'a>,
    board: Option<Board>,
    wants: Option<&'a Item<'a>>,
    written_id: Option<Vec<u8>>,
}

pub fn whole(versions: Versions) -> Merged {
    part(versions, &|_| false, None)
}

/// For some lines of a file, whose other lines have ids too.
pub fn part(versions: Versions, is_taken: &dyn Fn(&Id) -> bool, highest: Option<Id>) -> Merged {
    let [ours, theirs, base] =
        [versions.ours, versions.theirs, versions.base.unwrap_or_default()].map(version::read);
    let in_base =
        |side: &[Item]| Pairs::none(side, &base).by_puzzle(side, &base, [&|_| true; 2]).left;
    let origins = [in_base(&ours), in_base(&theirs)];
    let mut pairs = Pairs::none(&ours, &theirs);
    pairs.by(|side, index| origins[side][index]);
    let pairs = pairs.by_puzzle(
        &ours,
        &theirs,
        [&|it| origins[0][it].is_none(), &|it| origins[1][it].is_none()],
    );
    let origin = |side: usize, index: usize| origins[side][index].map(|place| &base[place]);
    // A board that they lack may be one of their damaged lines, or may have been cut off with one.
    let are_theirs_intact =
        theirs.iter().zip(&origins[1]).all(|(item, old)| item.damaged().is_none() || old.is_some());
    let is_deleted = |side: usize, index: usize, item: &Item| {
        origin(side, index).is_some_and(|old| {
            old.board() == item.board()
                && (side == 1 || are_theirs_intact || item.board().is_none())
        })
    };

    let mut report = MergeReport { taken: Taken::default(), notes: Vec::new() };
    let mut kept: Vec<Option<Kept>> = Vec::new();
    for (index, item) in ours.iter().enumerate() {
        let mut line =
            Kept { item, board: item.board().map(|it| *it.0), wants: None, written_id: None };
        let partner = pairs.left[index].map(|place| &theirs[place]);
        if let (Some((our_board, our_id)), Some((their_board, their_id))) =
            (item.board(), partner.and_then(Item::board))
        {
            let (old_board, old_id) = origin(0, index).and_then(Item::board).unzip();
            line.board =
                Some(cells::merged(our_board, their_board, old_board, our_id, &mut report));
            if our_id != their_id && old_id == Some(our_id) {
                line.wants = partner;
            } else if our_id != their_id && old_id != Some(their_id) {
                report
                    .notes
                    .push(MergeNote::SamePuzzle { ours: our_id.clone(), theirs: their_id.clone() });
            }
        }
        let goes = matches!(item, Item::Blank) || partner.is_none() && is_deleted(0, index, item);
        match item {
            Item::Board { id, .. } if goes => report.notes.push(MergeNote::Deleted(id.clone())),
            Item::Damaged(_) if !goes => {
                report.notes.push(MergeNote::Damaged { is_ours: true, line: index + 1 })
            }
            _ => {}
        }
        kept.push(if goes { None } else { Some(line) });
    }
    for (index, item) in theirs.iter().enumerate() {
        if pairs.right[index].is_some() || matches!(item, Item::Blank) || is_deleted(1, index, item)
        {
            continue;
        }
        match item {
            Item::Damaged(_) => {
                report.notes.push(MergeNote::Damaged { is_ours: false, line: index + 1 })
            }
            _ => report.taken.boards += 1,
        }
        let board = item.board().map(|it| *it.0);
        kept.push(Some(Kept { item, board, wants: board.and(Some(item)), written_id: None }));
    }
    settle_ids(&mut kept, ours.len(), is_taken, highest, &mut report.notes);

    let mut lines = kept.into_iter().map(|line| {
        let Kept { item, board, written_id, .. } = line?;
        Some(match item {
            Item::Board { written_id: own, .. } => {
                [board?.fields().as_bytes(), written_id.as_deref().unwrap_or(own)].concat()
            }
            _ => item.damaged()?.to_vec(),
        })
    });
    let (ours, added): (Vec<_>, Vec<_>) =
        (lines.by_ref().take(ours.len()).collect(), lines.flatten().collect());
    let is_nothing = added.is_empty()
        && ours.iter().zip(versions.ours).all(|(new, &old)| new.as_deref() == Some(old));
    Merged { ours, added, taken: Taken { is_nothing, ..report.taken }, notes: report.notes }
}

/// Ids that stay come first, then those that are wanted and free. The first `our_count` lines are ours.
fn settle_ids(
    kept: &mut [Option<Kept>],
    our_count: usize,
    is_taken: &dyn Fn(&Id) -> bool,
    highest: Option<Id>,
    notes: &mut Vec<MergeNote>,
) {
    let staying = kept.iter().flatten().filter(|line| line.wants.is_none());
    let id_of = |item: &Item| {
        item.board().map(|it| it.1.clone()).or_else(|| repair::likely_id(item.damaged()?))
    };
    let mut used: FxHashSet<Id> = staying.filter_map(|line| id_of(line.item)).collect();
    let mut refused = Vec::new();
    for (index, line) in kept.iter_mut().enumerate() {
        let Some(line) = line else { continue };
        let (Some(Item::Board { id, written_id, .. }), Some((_, own))) =
            (line.wants, line.item.board())
        else {
            continue;
        };
        if is_taken(id) || !used.insert(id.clone()) {
            refused.push((line, id, own, index < our_count));
            continue;
        }
        line.written_id = Some(written_id.to_vec());
        if id != own {
            notes.push(MergeNote::Renumbered { old: own.clone(), new: id.clone() });
        }
    }
    let mut free = used
        .iter()
        .chain(&highest)
        .chain(refused.iter().map(|it| it.2))
        .max()
        .map_or(Id::FIRST, Id::next);
    for (line, wanted, own, is_ours) in refused {
        if is_ours && used.insert(own.clone()) {
            notes.push(MergeNote::SamePuzzle { ours: own.clone(), theirs: wanted.clone() });
            continue;
        }
        let (old, new) = (own.clone(), free.clone());
        notes.push(if is_ours {
            MergeNote::Renumbered { old, new }
        } else {
            MergeNote::NewId { old, new }
        });
        line.written_id = Some(free.to_string().into());
        free = free.next();
    }
}
