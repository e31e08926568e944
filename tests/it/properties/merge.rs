//! The laws of merging, over random histories on two computers.

use proptest::prelude::*;
use proptest::sample::Index;
use sudoku_lsp::play::merge::{self, MergeNote, Versions};
use sudoku_lsp::record::{Board, ID_START, Kind, Record};
use sudoku_lsp::sudoku::Cell;

use super::config;
use super::damage::in_play;
use crate::support::boards::line;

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

fn merged(ours: &File, theirs: &File, base: Option<&File>) -> (File, Vec<MergeNote>) {
    let written = |file: &File| Vec::from_iter(file.iter().map(|&(board, id)| line(board, id)));
    let texts = [ours, theirs, base.unwrap_or(ours)].map(written);
    let [our_lines, their_lines, base_lines] =
        texts.each_ref().map(|text| Vec::from_iter(text.iter().map(String::as_bytes)));
    let merged = merge::whole(Versions {
        ours: &our_lines,
        theirs: &their_lines,
        base: base.and(Some(&base_lines[..])),
    });
    let read = |line| {
        Record::parse(line)
            .board
            .zip(str::from_utf8(&line[ID_START..]).unwrap().parse().ok())
            .unwrap()
    };
    (merged.lines().map(read).collect(), merged.notes)
}

/// Each entry of `side` that `base` lacks is in the result, or was named.
fn assert_keeps(side: &File, base: &File, (result, notes): &(File, Vec<MergeNote>)) {
    for (board, _) in side {
        for cell in board.played() {
            let digit = board.state()[cell];
            let has = |file: &File| {
                file.iter().any(|it| it.0.givens() == board.givens() && it.0.state()[cell] == digit)
            };
            let names = |note: &MergeNote| matches!(*note, MergeNote::Digit { cell: at, lost, .. } if (at, lost) == (cell, digit));
            assert!(
                has(base) || has(result) || notes.iter().any(names),
                "{digit} in {cell} is lost"
            );
        }
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn the_laws_hold(start in prop::collection::vec(in_play(), 0..4), ours in history(), theirs in history()) {
        let base: File = start.into_iter().zip(1..).collect();
        let (ours, theirs) = (after(base.clone(), &ours), after(base.clone(), &theirs));
        prop_assert_eq!(&merged(&ours, &ours, None).0, &ours);
        prop_assert_eq!(&merged(&ours, &ours, Some(&base)).0, &ours);
        prop_assert_eq!(&merged(&ours, &base, Some(&base)).0, &ours);

        let by_id = |mut file: File| {
            file.sort_by_key(|it| it.1);
            file
        };
        prop_assert_eq!(by_id(merged(&base, &theirs, Some(&base)).0), by_id(theirs.clone()));

        for known in [None, Some(&base)] {
            let result = merged(&ours, &theirs, known);
            assert_keeps(&ours, known.unwrap_or(&Vec::new()), &result);
            assert_keeps(&theirs, known.unwrap_or(&Vec::new()), &result);
            prop_assert!(by_id(result.0).windows(2).all(|pair| pair[0].1 < pair[1].1));
        }
    }
}
