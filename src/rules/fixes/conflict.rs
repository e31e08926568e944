//! Merging the two sides of a block of conflict markers.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::atomic::AtomicBool;

use crate::document::{OtherIds, Text};
use crate::play::merge::{self, MergeReport, Merged, OtherLines, Purpose, Side, Versions};
use crate::record::{Id, Marker};

pub struct Block {
    pub lines: Range<usize>,
    pub result: Vec<Vec<u8>>,
    pub report: MergeReport,
}

/// The block that starts on line `start`. One that lacks some markers is read as far as it goes.
pub fn merged(text: &dyn Text, start: usize, ids: &OtherIds) -> Option<Block> {
    let mut side = Marker::of(&text.line(start))?;
    let (mut sides, mut pending) = (<[Vec<Cow<[u8]>>; 4]>::default(), Vec::new());
    let mut end = start + 1;
    for index in start + 1..text.line_count() {
        let line = text.line(index);
        match Marker::of(&line) {
            _ if side == Marker::End => break,
            Some(next) if next <= side => break,
            Some(next) => {
                sides[side as usize] = std::mem::take(&mut pending);
                (side, end) = (next, index + 1);
            }
            None => pending.push(line),
        }
    }
    let lines = sides.each_ref().map(|side| Vec::from_iter(side.iter().map(|line| &**line)));
    let [ours, base, theirs, _] = lines.map(|lines| merge::read(&lines, &AtomicBool::new(false)));
    let [ours, theirs] = [&ours, &theirs].map(|items| Side { items, is_cut: false });
    let uses = ids.read();
    let has_id = |id: &Id| uses.get(id).is_some_and(|[first, last]| *first < start || *last >= end);
    let others = OtherLines { has_id: &has_id, highest_id: uses.keys().next_back().cloned() };
    let versions = Versions { ours, theirs, base: &base };
    let Merged { lines, report } = merge::merge(versions, Purpose::Conflict, Some(&others));
    Some(Block { lines: start..end, result: lines, report })
}
