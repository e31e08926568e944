//! What changed from one version to another, board by board.

use std::sync::atomic::AtomicBool;

use rustc_hash::{FxHashMap, FxHashSet};
use valuable::Valuable;

use crate::play::merge::{self, Item, Pairs};
use crate::record::{Board, Id, Record};
use crate::sudoku::Grid;

/// More boards than this are only counted.
const BOARDS_NAMED: usize = 3;

pub struct Difference {
    pub boards: Vec<BoardChange>,
    damaged: usize,
    mended: usize,
}

pub struct BoardChange {
    pub old: Option<(Board, Id)>,
    pub new: Option<(Board, Id)>,
}

/// In a player's words. It is empty if only the order or the form of the lines changed.
#[derive(Debug, Valuable)]
pub struct Summary(pub Vec<SummaryPart>);

#[derive(Debug, Valuable)]
pub enum SummaryPart {
    Board { id: Id, digits: usize, cleared: usize },
    Boards { boards: usize, digits: usize, cleared: usize },
    Renumbered { old: Id, new: Id },
    ManyRenumbered(usize),
    Added { boards: usize, id: Id },
    Removed(usize),
    Damaged(usize),
    Mended(usize),
    Digits { digits: usize, cleared: usize },
    Absent,
    HasOtherId(Id),
}

impl BoardChange {
    pub fn ids(&self) -> impl Iterator<Item = &Id> + Clone {
        self.old.iter().chain(&self.new).map(|it| &it.1)
    }

    /// For a choice to restore `new`, whose title names the board already.
    pub fn summary(&self) -> Summary {
        let id = match (&self.old, &self.new) {
            (None, _) => Some(SummaryPart::Absent),
            (Some(old), Some(new)) if old.1 != new.1 => {
                Some(SummaryPart::HasOtherId(old.1.clone()))
            }
            _ => None,
        };
        let digits = self.digits().map(|(digits, cleared)| SummaryPart::Digits { digits, cleared });
        Summary(digits.into_iter().chain(id).collect())
    }

    /// How many digits were written, and how many cleared.
    fn digits(&self) -> Option<(usize, usize)> {
        let (old, new) = (self.old.as_ref()?.0, self.new.as_ref()?.0);
        let changed = old.state().differences(new.state());
        let cleared = (changed - new.state().filled()).len();
        (!changed.is_empty()).then_some((changed.len() - cleared, cleared))
    }
}

impl Difference {
    /// The lines may be whole files, or only the stretches in which those differ.
    pub fn between(old: &[&[u8]], new: &[&[u8]]) -> Difference {
        let (old, new) = (only_in(old, new), only_in(new, old));
        let damage =
            |lines: &[&[u8]]| lines.iter().filter(|it| !Record::parse(it).is_sound()).count();
        let (was_damaged, is_damaged) = (damage(&old), damage(&new));
        let [old, new] = [old, new].map(|lines| merge::read(&lines, &AtomicBool::new(false)));
        let pairs = Pairs::of(&old, &new);
        let owned = |item: &Item| item.board().map(|(board, id)| (*board, id.clone()));
        // A board whose line is damaged is neither added nor removed.
        let [old_claims, new_claims] = [&old, &new].map(|items| {
            let damaged = items.iter().filter(|item| item.damaged().is_some());
            FxHashSet::from_iter(damaged.filter_map(Item::claimed_id))
        });
        let now = new.iter().zip(&pairs.right).map(|(item, partner)| BoardChange {
            old: partner.and_then(|place| owned(&old[place])),
            new: owned(item),
        });
        let gone = old.iter().zip(&pairs.left).filter(|it| it.1.is_none());
        let gone = gone.map(|(item, _)| BoardChange { old: owned(item), new: None });
        let is_change = |change: &BoardChange| match (&change.old, &change.new) {
            (None, Some((_, id))) => !old_claims.contains(id),
            (Some((_, id)), None) => !new_claims.contains(id),
            (old, new) => old != new,
        };
        Difference {
            boards: now.chain(gone).filter(is_change).collect(),
            damaged: is_damaged.saturating_sub(was_damaged),
            mended: was_damaged.saturating_sub(is_damaged),
        }
    }

    pub fn summary(&self) -> Summary {
        let played =
            self.boards.iter().filter_map(|it| Some((it.ids().last()?.clone(), it.digits()?)));
        let played = Vec::from_iter(played);
        let mut parts = Vec::new();
        if played.len() > BOARDS_NAMED {
            let digits = played.iter().map(|(_, (digits, _))| digits).sum();
            let cleared = played.iter().map(|(_, (_, cleared))| cleared).sum();
            parts.push(SummaryPart::Boards { boards: played.len(), digits, cleared });
        } else {
            let named = |(id, (digits, cleared))| SummaryPart::Board { id, digits, cleared };
            parts.extend(played.into_iter().map(named));
        }
        let ids =
            self.boards.iter().filter_map(|it| Some((&it.old.as_ref()?.1, &it.new.as_ref()?.1)));
        let renumbered = Vec::from_iter(ids.filter(|(old, new)| old != new));
        match renumbered[..] {
            [] => {}
            [(old, new)] => {
                parts.push(SummaryPart::Renumbered { old: old.clone(), new: new.clone() })
            }
            _ => parts.push(SummaryPart::ManyRenumbered(renumbered.len())),
        }
        let added = self.boards.iter().filter(|it| it.old.is_none()).flat_map(BoardChange::ids);
        let boards = added.clone().count();
        parts.extend(added.min().map(|id| SummaryPart::Added { boards, id: id.clone() }));
        let counts = [
            (
                SummaryPart::Removed as fn(usize) -> SummaryPart,
                self.boards.iter().filter(|it| it.new.is_none()).count(),
            ),
            (SummaryPart::Damaged, self.damaged),
            (SummaryPart::Mended, self.mended),
        ];
        parts.extend(counts.into_iter().filter(|it| it.1 > 0).map(|(part, count)| part(count)));
        Summary(parts)
    }
}

/// The lines that `others` has not, or has less often.
fn only_in<'a>(lines: &[&'a [u8]], others: &[&[u8]]) -> Vec<&'a [u8]> {
    let mut counts = FxHashMap::<&[u8], usize>::default();
    others.iter().for_each(|line| *counts.entry(line).or_default() += 1);
    let is_own =
        |line: &&[u8]| counts.get_mut(*line).filter(|it| **it > 0).map(|it| *it -= 1).is_none();
    lines.iter().copied().filter(is_own).collect()
}

/// Tells which version a copy most likely grew from: the one whose lines have the lowest sum of `cost`.
pub struct Likeness {
    states: FxHashMap<Grid, Vec<Grid>>,
    is_cut: bool,
}

impl Likeness {
    /// Players add far more than they clear, and a base that is too new would clear digits.
    const COST_OF_CLEARING: i64 = 4;
    const DIGITS_IN_A_BOARD: i64 = 3;

    pub fn to(boards: &[(Board, Id)], is_cut: bool) -> Likeness {
        let mut states = FxHashMap::<Grid, Vec<Grid>>::default();
        for (board, _) in boards {
            states.entry(*board.givens()).or_default().push(*board.state());
        }
        Likeness { states, is_cut }
    }

    /// Against a version that lacks the line, so it is negative for a board that the copy has too.
    pub fn cost(&self, line: &[u8]) -> i64 {
        let Some(board) = Board::read(line) else { return 0 };
        let Some(states) = self.states.get(board.givens()) else {
            return if self.is_cut {
                0
            } else {
                Likeness::COST_OF_CLEARING * Likeness::DIGITS_IN_A_BOARD
            };
        };
        let cost = |state: &Grid| {
            let cleared =
                (board.played() - (board.played() - state.differences(board.state()))).len();
            let shared = board.played().len() - cleared;
            Likeness::COST_OF_CLEARING * cleared as i64 - shared as i64
        };
        states.iter().take(64).map(cost).min().unwrap_or(0) - Likeness::DIGITS_IN_A_BOARD
    }
}
