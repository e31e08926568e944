//! The laws of merging, over random histories on two computers.

use std::sync::atomic::AtomicBool;

use proptest::prelude::*;
use proptest::sample::Index;
use sudoku_lsp::history::{self, Content};
use sudoku_lsp::play::merge::{MergeNote, Placed, Purpose};
use sudoku_lsp::record::{Board, Kind};
use sudoku_lsp::sudoku::Cell;

use super::config;
use super::damage::in_play;
use crate::support::boards::{file, line};

type File = Vec<(Board, usize)>;

#[derive(Clone, Debug)]
enum Event {
    Play(Index, usize, u8, bool),
    Reset(Index),
    Delete(Index),
    Renumber(Index, usize),
    Add(Box<Board>),
    Copy(Index),
    Rotate,
}

fn history() -> impl Strategy<Value = Vec<Event>> {
    let at = any::<Index>;
    let event = prop_oneof![
        12 => (at(), 0..12usize, 0..=9u8, any::<bool>()).prop_map(|(a, b, c, d)| Event::Play(a, b, c, d)),
        1 => at().prop_map(Event::Reset),
        1 => at().prop_map(Event::Delete),
        2 => (at(), 1..9usize).prop_map(|(at, id)| Event::Renumber(at, id)),
        2 => in_play().prop_map(|board| Event::Add(board.into())),
        1 => at().prop_map(Event::Copy),
        1 => Just(Event::Rotate),
    ];
    prop::collection::vec(event, 0..16)
}

fn after(mut file: File, history: &[Event]) -> File {
    for event in history {
        let (count, free) = (file.len(), file.iter().map(|it| it.1).max().unwrap_or(0) + 1);
        match *event {
            Event::Add(ref board) => file.push((**board, free)),
            _ if count == 0 => {}
            Event::Play(at, cell, digit, is_hint) => {
                let (board, cell) = (&mut file[at.index(count)].0, Cell::new(cell));
                if board.kind(cell) != Kind::Given {
                    board.set(cell, if is_hint { Kind::Hint } else { Kind::Entry }, digit);
                }
            }
            Event::Reset(at) => file[at.index(count)].0 = Board::new(*at.get(&file).0.givens()),
            Event::Delete(at) => drop(file.remove(at.index(count))),
            Event::Renumber(at, id) if file.iter().all(|it| it.1 != id) => {
                file[at.index(count)].1 = id
            }
            Event::Renumber(..) => {}
            Event::Copy(at) => file.push((at.get(&file).0, free)),
            Event::Rotate => file.rotate_left(1),
        }
    }
    file
}

fn written(boards: &File) -> Vec<u8> {
    file(&Vec::from_iter(boards.iter().map(|&(board, id)| line(board, id)))).into()
}

/// `None` if the base is refused.
fn merged_bytes(
    ours: &[u8],
    theirs: &[u8],
    base: Option<&[u8]>,
) -> Option<(Vec<u8>, Vec<MergeNote>)> {
    let open = |bytes| Content::open(bytes).unwrap();
    let (sides, base) = ([&open(ours), &open(theirs)], base.map(open));
    let merged = history::merged(sides, base.as_ref(), Purpose::Combine, &AtomicBool::new(false));
    merged.ok().map(|merged| (merged.bytes, merged.report.notes))
}

fn read(bytes: &[u8]) -> File {
    let boards = Content::open(bytes).unwrap().boards().into_iter();
    boards.map(|(board, id)| (board, id.to_string().parse().unwrap())).collect()
}

fn merged(ours: &File, theirs: &File, base: Option<&File>) -> Option<(File, Vec<MergeNote>)> {
    let (bytes, notes) =
        merged_bytes(&written(ours), &written(theirs), base.map(written).as_deref())?;
    assert_eq!(Content::open(&bytes).unwrap().damaged_lines(), 0);
    Some((read(&bytes), notes))
}

/// Each board, id and entry of `side` is in the result, or was named.
fn assert_keeps_or_names(side: &File, is_ours: bool, (result, notes): &(File, Vec<MergeNote>)) {
    for &(board, id) in side {
        let is_it = |other: &sudoku_lsp::record::Id| other.to_string() == id.to_string();
        if notes.iter().any(|note| matches!(note, MergeNote::Deleted { id, is_ours: whose } if is_it(id) && *whose == is_ours)) {
            continue;
        }
        let same_puzzle = || result.iter().filter(|it| it.0.givens() == board.givens());
        let names_id = |note: &MergeNote| match note {
            MergeNote::SamePuzzle { theirs: old, .. }
            | MergeNote::NewId { old, .. }
            | MergeNote::Renumbered { old, .. } => is_it(old),
            _ => false,
        };
        assert!(
            same_puzzle().any(|it| it.1 == id) || notes.iter().any(names_id),
            "id {id} is lost"
        );
        for cell in board.played() {
            let digit = board.state()[cell];
            let names = |note: &MergeNote| match note {
                MergeNote::Digit { cell: at, lost, .. } => (*at, *lost) == (cell, digit),
                MergeNote::Cleared { digits, .. } => digits.contains(&Placed { cell, digit }),
                _ => false,
            };
            let is_kept = same_puzzle().any(|it| it.0.state()[cell] == digit);
            assert!(is_kept || notes.iter().any(names), "{digit} in {cell} is lost");
        }
    }
}

fn by_id(mut file: File) -> File {
    file.sort_by_key(|it| it.1);
    file
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn the_laws_hold(start in prop::collection::vec(in_play(), 0..4), ours in history(), theirs in history()) {
        let base: File = start.into_iter().zip(1..).collect();
        let (ours, theirs) = (after(base.clone(), &ours), after(base.clone(), &theirs));
        let is_related = |side: &File| {
            side.is_empty() || base.is_empty() || side.iter().any(|it| base.iter().any(|old| old.0.givens() == it.0.givens()))
        };
        prop_assert_eq!(&merged(&ours, &ours, None).unwrap().0, &ours);
        prop_assert_eq!(merged(&ours, &theirs, Some(&base)).is_some(), is_related(&ours) && is_related(&theirs));
        if !ours.is_empty() && is_related(&ours) {
            prop_assert_eq!(&merged(&ours, &ours, Some(&base)).unwrap().0, &ours);
            prop_assert_eq!(&merged(&ours, &base, Some(&base)).unwrap().0, &ours);
            prop_assert_eq!(by_id(merged(&base, &ours, Some(&base)).unwrap().0), by_id(ours.clone()));
        }
        for known in [None, Some(&base)] {
            let Some(result) = merged(&ours, &theirs, known) else { continue };
            assert_keeps_or_names(&ours, true, &result);
            assert_keeps_or_names(&theirs, false, &result);
            if let Some(again) = merged(&result.0, &theirs, known) {
                prop_assert_eq!(&again.0, &result.0);
            }
            prop_assert!(by_id(result.0).windows(2).all(|pair| pair[0].1 < pair[1].1));
        }
    }

    #[test]
    fn a_side_that_is_cut_anywhere_deletes_nothing_and_damages_nothing(
        start in prop::collection::vec(in_play(), 1..5), at in any::<Index>(), nuls in 0..2usize, is_ours in any::<bool>(),
    ) {
        let whole = written(&start.into_iter().zip(9..).collect());
        let mut cut = whole[..at.index(whole.len())].to_vec();
        // A cut between two lines looks like a deletion.
        if nuls == 1 || cut.ends_with(b"\r") || cut.ends_with(b"\n") {
            cut.resize(whole.len(), 0);
        }
        let [ours, theirs] = if is_ours { [&cut, &whole] } else { [&whole, &cut] };
        prop_assert_eq!(merged_bytes(ours, theirs, Some(&whole)).unwrap().0, whole);
    }

    #[test]
    fn two_attempts_at_one_puzzle_are_never_blended(board in in_play(), ids in Just(vec![1, 2, 3, 4]).prop_shuffle()) {
        let fresh = Board::new(*board.givens());
        let cells = Vec::from_iter(Cell::all().filter(|&cell| fresh.state()[cell] == 0).take(4));
        let attempt = |played: &[usize]| played.iter().fold(fresh, |it, &at| it.with(cells[at], Kind::Entry, 5));
        let ours = vec![(attempt(&[0]), ids[0]), (attempt(&[1]), ids[1])];
        let theirs = vec![(attempt(&[1, 3]), ids[2]), (attempt(&[0, 2]), ids[3])];
        let expected = vec![(attempt(&[0, 2]), ids[0]), (attempt(&[1, 3]), ids[1])];
        prop_assert_eq!(merged(&ours, &theirs, None).unwrap().0, expected);
    }
}
