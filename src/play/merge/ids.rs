//! Under which ids the boards of a merged file stand.

use rustc_hash::FxHashSet;

use super::report::MergeNote;
use super::version::Item;
use crate::record::{Board, Id};

/// The ids of the file's lines that take no part in the merge.
pub struct OtherLines<'a> {
    pub has_id: &'a dyn Fn(&Id) -> bool,
    pub highest_id: Option<Id>,
}

/// A line of the result, before ids are settled.
pub struct Kept<'a> {
    /// The line that it comes from, whose id it has unless it `wants` another's.
    pub item: &'a Item<'a>,
    pub is_ours: bool,
    pub board: Option<Board>,
    pub wants: Option<&'a Item<'a>>,
    pub written_id: Option<Vec<u8>>,
    /// Of our lines, how many come before it.
    pub place: usize,
}

impl Kept<'_> {
    pub fn line(&self) -> Vec<u8> {
        match (self.item, self.board) {
            (Item::Board { written_id, .. }, Some(board)) => {
                [board.fields().as_bytes(), self.written_id.as_deref().unwrap_or(written_id)]
                    .concat()
            }
            _ => self.item.damaged().unwrap_or_default().to_vec(),
        }
    }
}

/// Ids that stay come first, then those that are wanted and free. A new id is none that `known` has,
/// or the next merge would take the board for that one.
pub fn settle<'a>(
    kept: &mut [Kept],
    known: impl Iterator<Item = &'a Id>,
    others: &OtherLines,
    notes: &mut Vec<MergeNote>,
) {
    let staying = kept.iter().filter(|line| line.wants.is_none());
    let mut used: FxHashSet<Id> = staying.filter_map(|line| line.item.claimed_id()).collect();
    let mut refused = Vec::new();
    for line in kept {
        let (Some(Item::Board { id, written_id, .. }), Some((_, own))) =
            (line.wants, line.item.board())
        else {
            continue;
        };
        if (others.has_id)(id) || !used.insert(id.clone()) {
            refused.push((line, id, own));
            continue;
        }
        line.written_id = Some(written_id.to_vec());
        if id != own {
            notes.push(MergeNote::Renumbered { old: own.clone(), new: id.clone() });
        }
    }
    if refused.is_empty() {
        return;
    }
    let taken = used.iter().chain(&others.highest_id).chain(refused.iter().map(|it| it.2));
    let (first_free, known) =
        (taken.max().map_or(Id::FIRST, Id::next), FxHashSet::from_iter(known));
    let free = first_free.onward().filter(|id| !known.contains(id));
    refused.retain(|(line, wanted, own)| {
        let keeps_own = line.is_ours && used.insert((*own).clone());
        if keeps_own {
            notes.push(MergeNote::SamePuzzle { ours: (*own).clone(), theirs: (*wanted).clone() });
        }
        !keeps_own
    });
    for ((line, _, own), new) in refused.into_iter().zip(free) {
        line.written_id = Some(new.to_string().into());
        notes.push(match line.is_ours {
            true => MergeNote::Renumbered { old: own.clone(), new },
            false => MergeNote::NewId { old: own.clone(), new },
        });
    }
}
