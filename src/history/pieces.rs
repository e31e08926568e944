//! Which lines of one version stand for which of another, for a diff or an editor's edits.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::record::{Field, ID_START};

/// These old lines become those new ones.
#[derive(Debug, PartialEq, Eq)]
pub struct Piece {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

/// They cover both versions, in order. A line with the same Pattern and id is a piece of its own, changed or not.
/// A general diff could take hours on a file in which every line has changed.
pub fn pieces(old: &[&[u8]], new: &[&[u8]]) -> Vec<Piece> {
    fn key(line: &[u8]) -> (&[u8], &[u8]) {
        let id = line.get(ID_START..).unwrap_or(line);
        (line.get(Field::Pattern.span()).unwrap_or(line), id.trim_ascii_end())
    }
    let mut places = FxHashMap::<_, Vec<usize>>::default();
    (0..new.len()).rev().for_each(|index| places.entry(key(new[index])).or_default().push(index));
    let matches = old
        .iter()
        .enumerate()
        .filter_map(|(index, line)| Some((index, places.get_mut(&key(line))?.pop()?)));
    let (mut pieces, mut done) = (Vec::new(), (0, 0));
    for (index, place) in longest_in_order(&Vec::from_iter(matches)) {
        pieces.push(Piece { old: done.0..index, new: done.1..place });
        pieces.push(Piece { old: index..index + 1, new: place..place + 1 });
        done = (index + 1, place + 1);
    }
    pieces.push(Piece { old: done.0..old.len(), new: done.1..new.len() });
    pieces.retain(|piece| !piece.old.is_empty() || !piece.new.is_empty());
    pieces
}

/// The most matches whose new places rise too. The others are lines that moved.
fn longest_in_order(matches: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let (mut ends, mut before) = (Vec::<usize>::new(), Vec::with_capacity(matches.len()));
    for (index, &(_, place)) in matches.iter().enumerate() {
        let length = ends.partition_point(|&end| matches[end].1 < place);
        before.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        ends.splice(length..ends.len().min(length + 1), [index]);
    }
    let chain = std::iter::successors(ends.last().copied(), |&index| before[index]);
    Vec::from_iter(chain.map(|index| matches[index])).into_iter().rev().collect()
}
