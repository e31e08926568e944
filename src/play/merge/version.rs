//! One version of the file, and which of its boards another has too.

use std::collections::VecDeque;
use std::hash::Hash;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::record::{Board, Id, chars, repair};

#[expect(clippy::large_enum_variant, reason = "nearly every item is a board")]
pub enum Item<'a> {
    Board { board: Board, id: Id, written_id: &'a [u8] },
    Damaged(&'a [u8]),
    Blank,
}

/// Each line, read through the safe repairs.
pub fn read<'a>(lines: &[&'a [u8]]) -> Vec<Item<'a>> {
    let item = |line: &&'a [u8]| match repair::safe(line).map(|it| (Id::parse(it.id), it)) {
        Some((Some(id), mended)) => Item::Board { board: mended.board, id, written_id: mended.id },
        _ if chars::is_blank(line) => Item::Blank,
        _ => Item::Damaged(line),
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
}

/// For each item of one version, the place of the same item in another.
pub struct Pairs {
    pub left: Vec<Option<usize>>,
    pub right: Vec<Option<usize>>,
}

impl Pairs {
    pub fn none(left: &[Item], right: &[Item]) -> Pairs {
        Pairs { left: vec![None; left.len()], right: vec![None; right.len()] }
    }

    /// Boards with the same id and givens, then with the same givens; damaged lines with the same text.
    /// Only items that `are_free` on their side are paired.
    pub fn by_puzzle<'a>(
        mut self,
        left: &'a [Item],
        right: &'a [Item],
        are_free: [&dyn Fn(usize) -> bool; 2],
    ) -> Pairs {
        let sides = [left, right];
        let board = |side: usize, index: usize| {
            if are_free[side](index) { sides[side][index].board() } else { None }
        };
        self.by(|side, index| board(side, index).map(|(board, id)| (board.givens(), id)));
        self.by(|side, index| board(side, index).map(|(board, _)| board.givens()));
        self.by(|side, index| sides[side][index].damaged());
        self
    }

    /// Pairs the items that have no partner yet and have the same `key`, in order. Side 0 is the left.
    pub fn by<K: Hash + Eq>(&mut self, key: impl Fn(usize, usize) -> Option<K>) {
        let mut waiting = FxHashMap::<K, VecDeque<usize>>::default();
        for index in (0..self.right.len()).filter(|&index| self.right[index].is_none()) {
            if let Some(key) = key(1, index) {
                waiting.entry(key).or_default().push_back(index);
            }
        }
        for index in 0..self.left.len() {
            if self.left[index].is_none()
                && let Some(partner) =
                    key(0, index).and_then(|key| waiting.get_mut(&key)?.pop_front())
            {
                (self.left[index], self.right[partner]) = (Some(partner), Some(index));
            }
        }
    }
}
