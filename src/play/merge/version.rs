//! One version of the file, and which of its boards another has too.

use std::cell::LazyCell;
use std::collections::VecDeque;
use std::hash::Hash;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::record::{Board, Id, chars, repair};
use crate::sudoku::Grid;

/// Of the copies of one puzzle, so many are compared with a board.
const COPIES_COMPARED: usize = 64;

#[expect(clippy::large_enum_variant, reason = "nearly every item is a board")]
pub enum Item<'a> {
    Board { board: Board, id: Id, written_id: &'a [u8] },
    Damaged(&'a [u8]),
    Blank,
}

/// Each line, read through the safe repairs. Once `cancelled`, the result is to be thrown away.
pub fn read<'a>(lines: &[&'a [u8]], cancelled: &AtomicBool) -> Vec<Item<'a>> {
    let item = |line: &&'a [u8]| {
        if cancelled.load(Ordering::Relaxed) || chars::is_blank(line) {
            return Item::Blank;
        }
        match repair::safe(line).map(|it| (Id::parse(it.id), it)) {
            Some((Some(id), it)) => Item::Board { board: it.board, id, written_id: it.id },
            _ => Item::Damaged(line),
        }
    };
    lines.par_iter().with_min_len(256).map(item).collect()
}

impl Item<'_> {
    pub fn board(&self) -> Option<(&Board, &Id)> {
        if let Item::Board { board, id, .. } = self { Some((board, id)) } else { None }
    }

    pub fn damaged(&self) -> Option<&[u8]> {
        if let Item::Damaged(line) = self { Some(line) } else { None }
    }

    /// On a damaged line, the id that it would have once mended.
    pub fn claimed_id(&self) -> Option<Id> {
        self.board().map(|it| it.1.clone()).or_else(|| repair::likely_id(self.damaged()?))
    }
}

/// For each item of one version, the place of the same item in another.
#[derive(Clone)]
pub struct Pairs {
    pub left: Vec<Option<usize>>,
    pub right: Vec<Option<usize>>,
}

impl Pairs {
    pub fn none(left: &[Item], right: &[Item]) -> Pairs {
        Pairs { left: vec![None; left.len()], right: vec![None; right.len()] }
    }

    pub fn of(left: &[Item], right: &[Item]) -> Pairs {
        Pairs::none(left, right).by_puzzle([left, right])
    }

    /// Boards with the same givens, by their ids and their progress; damaged lines with the same text.
    pub fn by_puzzle(mut self, sides: [&[Item]; 2]) -> Pairs {
        let board = |side: usize, index: usize| sides[side][index].board();
        let progress = |side, index| board(side, index).map(|(it, _)| (it.givens(), it.state()));
        self.by(|side, index| Some((progress(side, index)?, board(side, index)?.1)));
        self.by_id(sides);
        self.by(progress);
        let counts = LazyCell::new(|| {
            let mut counts = FxHashMap::<&Grid, [usize; 2]>::default();
            for (side, items) in sides.into_iter().enumerate() {
                items
                    .iter()
                    .filter_map(Item::board)
                    .for_each(|it| counts.entry(it.0.givens()).or_default()[side] += 1);
            }
            counts
        });
        // Where a puzzle is in a version twice, two boards are one attempt only if one goes on from the other.
        self.by_nearness(sides, |left, right| {
            let ((givens, ours), (_, theirs)) = (progress(0, left)?, progress(1, right)?);
            let differences = ours.differences(theirs).len();
            let goes_on = differences == ours.count().abs_diff(theirs.count());
            (goes_on || counts[givens] == [1, 1]).then_some(differences)
        });
        self.by(|side, index| sides[side][index].damaged());
        self
    }

    /// Pairs boards with the same id and givens, unless two copies of a puzzle have swapped their ids.
    pub fn by_id(&mut self, sides: [&[Item]; 2]) {
        let board = |side: usize, index: usize| sides[side][index].board();
        let progress = |side, index| board(side, index).map(|(it, _)| (it.givens(), it.state()));
        let mut same = self.clone();
        same.by(|side, index| progress(side, index).filter(|(givens, state)| givens != state));
        let has_twin = |side: usize, index: usize| [&same.left, &same.right][side][index].is_some();
        let name = |side, index| board(side, index).map(|(it, id)| (it.givens(), id));
        let mut named = self.clone();
        named.by(name);
        for (index, partner) in named.left.into_iter().enumerate() {
            if let Some(partner) = partner.filter(|&it| !has_twin(0, index) || !has_twin(1, it)) {
                (self.left[index], self.right[partner]) = (Some(partner), Some(index));
            }
        }
    }

    /// Pairs each board that has no partner yet with the nearest such board of the same puzzle.
    pub fn by_nearness(
        &mut self,
        sides: [&[Item]; 2],
        distance: impl Fn(usize, usize) -> Option<usize>,
    ) {
        let givens = |side: usize, index: usize| Some(sides[side][index].board()?.0.givens());
        let mut waiting = self.waiting(|index| givens(1, index));
        for index in 0..self.left.len() {
            let givens = givens(0, index).filter(|_| self.left[index].is_none());
            let Some(copies) = givens.and_then(|givens| waiting.get_mut(givens)) else { continue };
            let measured = |(place, &partner)| Some((distance(index, partner)?, place));
            let nearest =
                copies.iter().enumerate().take(COPIES_COMPARED).filter_map(measured).min();
            if let Some(partner) = nearest.and_then(|(_, place)| copies.remove(place)) {
                (self.left[index], self.right[partner]) = (Some(partner), Some(index));
            }
        }
    }

    /// Pairs the items that have no partner yet and have the same `key`, in order. Side 0 is the left.
    pub fn by<K: Hash + Eq>(&mut self, key: impl Fn(usize, usize) -> Option<K>) {
        let mut waiting = self.waiting(|index| key(1, index));
        for index in 0..self.left.len() {
            if self.left[index].is_none()
                && let Some(partner) =
                    key(0, index).and_then(|key| waiting.get_mut(&key)?.pop_front())
            {
                (self.left[index], self.right[partner]) = (Some(partner), Some(index));
            }
        }
    }

    fn waiting<K: Hash + Eq>(
        &self,
        key: impl Fn(usize) -> Option<K>,
    ) -> FxHashMap<K, VecDeque<usize>> {
        let mut waiting = FxHashMap::<K, VecDeque<usize>>::default();
        for index in (0..self.right.len()).filter(|&index| self.right[index].is_none()) {
            if let Some(key) = key(index) {
                waiting.entry(key).or_default().push_back(index);
            }
        }
        waiting
    }
}
