//! Which boards the merged file has, and in which order.

use rustc_hash::FxHashSet;

use super::cells;
use super::ids::{self, Kept, OtherLines};
use super::report::{MergeNote, MergeReport};
use super::version::{Item, Pairs};

#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub items: &'a [Item<'a>],
    /// What it lacks may have been cut off, so it deletes nothing.
    pub is_cut: bool,
}

#[derive(Clone, Copy)]
pub struct Versions<'a> {
    pub ours: Side<'a>,
    pub theirs: Side<'a>,
    /// The version that both came from; empty if there is none.
    pub base: &'a [Item<'a>],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Two copies of the file become one. Their new boards go last.
    Combine,
    /// Their version was written over. Its boards go back to their places.
    BringBack,
    /// The same on a guess, so nothing of ours is cleared, deleted or renumbered.
    AddOnly,
    /// Their version is the earlier state of this very file, so its damaged lines count too.
    GoBack,
    /// Both sides stand in the file, between conflict markers.
    Conflict,
}

pub struct Merged {
    pub lines: Vec<Vec<u8>>,
    pub report: MergeReport,
}

/// The base shares no board with this side, which would therefore delete all of the other.
#[derive(Debug, PartialEq, Eq)]
pub struct UnrelatedBase {
    pub is_to_ours: bool,
}

impl Versions<'_> {
    pub fn check_base(&self) -> Result<(), UnrelatedBase> {
        let puzzles = |items: &'_ [Item]| -> FxHashSet<_> {
            items.iter().filter_map(|item| Some(*item.board()?.0.givens())).collect()
        };
        let of_base = puzzles(self.base);
        for (side, is_to_ours) in [(self.ours, true), (self.theirs, false)] {
            let mut boards = side.items.iter().filter_map(Item::board).peekable();
            if !of_base.is_empty()
                && boards.peek().is_some()
                && !boards.any(|(board, _)| of_base.contains(board.givens()))
            {
                return Err(UnrelatedBase { is_to_ours });
            }
        }
        Ok(())
    }
}

/// `origins` has, for each item of each side, its place in the base.
fn paired(versions: Versions, origins: &[Vec<Option<usize>>; 2]) -> Pairs {
    let sides = [versions.ours.items, versions.theirs.items];
    let board = |side: usize, index: usize| sides[side][index].board();
    let origin = |side: usize, index: usize| versions.base[origins[side][index]?].board();
    let mut pairs = Pairs::none(sides[0], sides[1]);
    pairs.by(|side, index| board(side, index).map(|(it, id)| (it.givens(), it.state(), id)));
    let has_old_id =
        |index: usize| origin(0, index).zip(board(0, index)).is_some_and(|(old, it)| old.1 == it.1);
    pairs.by(|side, index| origins[side][index].filter(|_| side == 1 || has_old_id(index)));
    pairs.by_id(sides);
    // An earlier merge may have taken their board already, under another id.
    pairs.by(|side, index| {
        let is_new = side == 0 || origins[1][index].is_none();
        board(side, index).filter(|_| is_new).map(|(it, _)| (it.givens(), it.state()))
    });
    pairs.by_nearness(sides, |ours, theirs| {
        let ((our_board, id), (new, _), (old, _)) =
            (board(0, ours)?, board(1, theirs)?, origin(1, theirs)?);
        let merged =
            cells::merged([our_board, new], Some(old), id, false, &mut MergeReport::default());
        (new != old && merged == *our_board)
            .then_some(usize::from(origins[0][ours] != origins[1][theirs]))
    });
    pairs.by(|side, index| origins[side][index]);
    pairs.by_puzzle(sides)
}

pub fn merge(versions: Versions, purpose: Purpose, others: Option<&OtherLines>) -> Merged {
    let (ours, theirs, base) = (versions.ours.items, versions.theirs.items, versions.base);
    let origins = [Pairs::of(ours, base).left, Pairs::of(theirs, base).left];
    let origin = |side: usize, index: usize| origins[side][index].map(|place| &base[place]);
    let pairs = paired(versions, &origins);
    let theirs_of_base = FxHashSet::from_iter(origins[1].iter().flatten());
    // For an item with no partner: this side has it as the base did, and the other has deleted it.
    let is_deleted = |side: usize, index: usize, item: &Item| {
        origins[side][index].is_some_and(|place| {
            base[place].board() == item.board() && (side == 1 || !theirs_of_base.contains(&place))
        })
    };
    let only_adds = purpose == Purpose::AddOnly;
    let keeps_their_damage = matches!(purpose, Purpose::GoBack | Purpose::Conflict);
    // A board that they lack may be one of their damaged lines.
    let have_new_damage =
        theirs.iter().zip(&origins[1]).any(|(item, old)| item.damaged().is_some() && old.is_none());
    let may_delete = |item: &Item| match item {
        _ if versions.theirs.is_cut || only_adds => false,
        Item::Board { .. } => !have_new_damage || purpose == Purpose::GoBack,
        _ => true,
    };

    let (mut report, mut kept) = (MergeReport::default(), Vec::new());
    for (index, item) in ours.iter().enumerate().filter(|it| !matches!(it.1, Item::Blank)) {
        let (board, place) = (item.board().map(|it| *it.0), index);
        let mut line = Kept { item, is_ours: true, board, wants: None, written_id: None, place };
        let partner = pairs.left[index].map(|place| &theirs[place]);
        if partner.is_none() && is_deleted(0, index, item) && may_delete(item) {
            if let Some((_, id)) = item.board() {
                report.taken.deleted += 1;
                report.notes.push(MergeNote::Deleted { id: id.clone(), is_ours: true });
            }
            continue;
        }
        if item.damaged().is_some() {
            report.notes.push(MergeNote::Damaged { line: index + 1, is_ours: true, is_kept: true });
        }
        if let Some(((our_board, our_id), (their_board, their_id))) =
            item.board().zip(partner.and_then(Item::board))
        {
            let (old_board, old_id) =
                pairs.left[index].and_then(|it| origin(1, it)?.board()).unzip();
            let boards = [our_board, their_board];
            line.board = Some(cells::merged(boards, old_board, our_id, only_adds, &mut report));
            if our_id != their_id && old_id == Some(our_id) && !only_adds {
                line.wants = partner;
            } else if our_id != their_id {
                let (ours, theirs) = (our_id.clone(), their_id.clone());
                report.notes.push(MergeNote::SamePuzzle { ours, theirs });
            }
        }
        kept.push(line);
    }
    let go_last = matches!(purpose, Purpose::Combine | Purpose::Conflict) && !versions.ours.is_cut;
    let mut place = 0;
    for (index, item) in theirs.iter().enumerate().filter(|it| !matches!(it.1, Item::Blank)) {
        if let Some(partner) = pairs.right[index] {
            place = partner + 1;
            continue;
        }
        let is_deleted = is_deleted(1, index, item);
        match item.board() {
            Some((_, id)) if is_deleted && !versions.ours.is_cut => {
                report.notes.push(MergeNote::Deleted { id: id.clone(), is_ours: false });
                continue;
            }
            Some(_) => report.taken.boards += 1,
            None if is_deleted => continue,
            None => {
                let (line, is_kept) = (index + 1, keeps_their_damage);
                report.notes.push(MergeNote::Damaged { line, is_ours: false, is_kept });
                if !is_kept {
                    continue;
                }
            }
        }
        let (board, place) =
            (item.board().map(|it| *it.0), if go_last { ours.len() } else { place });
        let wants = board.and(Some(item));
        kept.push(Kept { item, is_ours: false, board, wants, written_id: None, place });
    }
    let known = theirs.iter().chain(base).filter_map(|item| Some(item.board()?.1));
    let none = OtherLines { has_id: &|_| false, highest_id: None };
    ids::settle(&mut kept, known, others.unwrap_or(&none), &mut report.notes);
    let is_same = |line: &Kept| {
        line.is_ours
            && line.written_id.is_none()
            && line.board.as_ref() == line.item.board().map(|it| it.0)
    };
    let our_count = ours.iter().filter(|item| !matches!(item, Item::Blank)).count();
    report.taken.is_nothing = kept.len() == our_count && kept.iter().all(is_same);
    kept.sort_by_key(|line| (line.place, line.is_ours));
    Merged { lines: kept.iter().map(Kept::line).collect(), report }
}
