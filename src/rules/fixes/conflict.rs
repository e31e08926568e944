//! Merging the two sides of a block of conflict markers.

use std::borrow::Cow;
use std::ops::Range;

use crate::document::{OtherIds, Text};
use crate::play::merge::{self, MergeNote, Taken, Versions};
use crate::record::{Id, Marker};

pub struct Block {
    pub lines: Range<usize>,
    pub result: Vec<Vec<u8>>,
    pub taken: Taken,
    pub notes: Vec<MergeNote>,
}

/// The block that starts on line `start`. One that lacks some markers is read as far as it goes.
pub fn merged(text: &dyn Text, start: usize, ids: &OtherIds) -> Option<Block> {
    let mut side = Marker::of(&text.line(start))?;
    let (mut sides, mut pending) = (<[Vec<Cow<[u8]>>; 4]>::default(), Vec::new());
    let (mut end, mut has_base) = (start + 1, false);
    for index in start + 1..text.line_count() {
        let line = text.line(index);
        match Marker::of(&line) {
            _ if side == Marker::End => break,
            Some(next) if next <= side => break,
            Some(next) => {
                sides[side as usize] = std::mem::take(&mut pending);
                has_base |= side == Marker::Base;
                (side, end) = (next, index + 1);
            }
            None => pending.push(line),
        }
    }
    let [ours, base, theirs, _] =
        sides.each_ref().map(|side| Vec::from_iter(side.iter().map(|line| &**line)));
    let uses = ids.read();
    let is_taken =
        |id: &Id| uses.get(id).is_some_and(|[first, last]| *first < start || *last >= end);
    let versions = Versions { ours: &ours, theirs: &theirs, base: has_base.then_some(&base) };
    let merged = merge::part(versions, &is_taken, uses.keys().next_back().cloned());
    let result = merged.lines().map(<[u8]>::to_vec).collect();
    Some(Block { lines: start..end, result, taken: merged.taken, notes: merged.notes })
}
