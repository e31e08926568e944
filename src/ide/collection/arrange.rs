//! Removing, resetting and sorting the selected boards. A damaged line stays as it is, and where it is.

use std::borrow::Cow;

use serde::Deserialize;

use super::selection::Selection;
use super::study::{Order, Study};
use crate::messages::say;
use crate::play;
use crate::record::{Board, ID_START};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Arrangement {
    Remove,
    Reset,
    ClearHints,
    Sort { by: Order },
}

pub struct Arranged<'a> {
    /// The whole file.
    pub lines: Vec<Cow<'a, [u8]>>,
    /// The old lines of the boards that went, changed or moved.
    pub changed: Vec<usize>,
    pub summary: String,
}

impl Arrangement {
    /// Why it is not done for this selection.
    pub fn objection(self, selection: &Selection) -> Option<String> {
        (self == Arrangement::Remove && selection.is_everything())
            .then(|| say!("remove-needs-selection"))
    }

    /// As the history names its author.
    pub fn command(self) -> &'static str {
        match self {
            Arrangement::Remove => "remove",
            Arrangement::Reset | Arrangement::ClearHints => "reset",
            Arrangement::Sort { .. } => "sort",
        }
    }

    pub fn apply<'a>(
        self,
        study: &Study,
        old: &[Cow<'a, [u8]>],
        selected: &[usize],
    ) -> Arranged<'a> {
        let document = study.document;
        // The sides of a conflict are merged later, and must keep their boards until then.
        let is_free =
            |&line: &usize| document.board(line).is_some() && !document.continues_conflict(line);
        let (mut changed, mut lines) =
            (Vec::from_iter(selected.iter().copied().filter(is_free)), old.to_vec());
        let played = |board: Option<Board>| board.map_or(0, |board| board.played().len());
        let mut entries = 0;
        match self {
            Arrangement::Remove => {
                entries = changed.iter().map(|&line| played(document.board(line))).sum();
                let mut numbers = 0..;
                lines.retain(|_| {
                    numbers.next().is_some_and(|line| changed.binary_search(&line).is_err())
                });
            }
            Arrangement::Reset | Arrangement::ClearHints => changed.retain(|&line| {
                let clear =
                    if self == Arrangement::Reset { play::reset } else { play::without_hints };
                let Some(after) = document.board(line).and_then(|board| clear(&board).ok()) else {
                    return false;
                };
                entries += played(document.board(line)) - played(Some(after));
                lines[line].to_mut()[..ID_START].copy_from_slice(after.fields().as_bytes());
                true
            }),
            Arrangement::Sort { by } => {
                let mut sorted = changed.clone();
                study.sort(&mut sorted, by);
                changed
                    .iter()
                    .zip(&sorted)
                    .for_each(|(&place, &line)| lines[place] = old[line].clone());
                changed.retain(|&place| lines[place] != old[place]);
            }
        }
        let summary = say!("arranged", command = self.command(), boards = changed.len(), entries);
        Arranged { lines, changed, summary }
    }
}
