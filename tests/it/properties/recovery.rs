//! How often a damaged line comes back, on generated boards in mid-play. `--nocapture` shows the counts.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use sudoku_lsp::record::repair::{Reading, readings, safe};
use sudoku_lsp::record::{Board, Field, ID_START, Id, Kind};
use sudoku_lsp::sudoku::{CellSet, Solutions, solve};

use super::damage::*;
use super::mishaps::squeezed;
use super::{config, invariants};
use crate::support::boards::{line, other};

/// For how many of `count` seeded cases `holds` is false.
fn failures<S: Strategy>(
    what: &str,
    count: usize,
    cases: S,
    holds: impl Fn(S::Value) -> bool,
) -> usize {
    let mut runner = TestRunner::deterministic();
    let failed =
        (0..count).filter(|_| !holds(cases.new_tree(&mut runner).unwrap().current())).count();
    println!("{what}: {failed} of {count}");
    failed
}

#[test]
fn stray_keys_at_one_spot_cost_no_untouched_entry() {
    let key = (0..4, select("1234567890   abcxpwuh|;ł".chars().collect::<Vec<_>>()));
    let cases = (in_play(), 0..ID_START, 0..5, prop::collection::vec(key, 2..=4));
    let failed = failures("stray keys", 3000, cases, |(board, mut at, mode, keys)| {
        // Each character, with its place on the sound line.
        let mut text: Vec<(char, usize)> = line(board, 120).chars().zip(0..).collect();
        for (any_mode, key) in keys {
            let is_before_id = !(ID_START..ID_START + 3).contains(&text[at].1);
            match if mode == 4 { any_mode } else { mode } {
                0 => at += text.splice(at..at, [(key, usize::MAX)]).count() + 1,
                1 if is_before_id => (text[at], at) = ((key, usize::MAX), at + 1),
                2 if at > 0 => at -= text.drain(at - 1..at).count(),
                3 if is_before_id => drop(text.remove(at)),
                _ => {}
            }
        }
        let damaged: String = text.iter().map(|it| it.0).collect();
        let mut untouched = board
            .played()
            .iter()
            .filter(|&cell| text.iter().any(|it| it.1 == Field::State.cell_span(cell).start));
        readings(damaged.as_bytes()).first().is_some_and(|Reading { mended, .. }| {
            mended.likely_id() == Id::parse(b"120")
                && mended.board.givens() == board.givens()
                && untouched.all(|cell| mended.board.state()[cell] == board.state()[cell])
        })
    });
    assert!(failed <= 30);
}

#[test]
fn a_wrong_digit_in_pattern_is_never_made_a_given() {
    let failed =
        failures("wrong given", 1000, (in_play(), any::<Index>(), 0..8u8), |(board, at, step)| {
            let Solutions::Unique(solution) = solve(board.givens()) else { unreachable!() };
            let cell = *at.get(&Vec::from_iter(CellSet::ALL - board.givens().filled()));
            let mut damaged = line(board, 1).into_bytes();
            damaged[Field::Pattern.cell_span(cell).start] = b'1' + (solution[cell] + step) % 9;
            safe(&damaged).is_none()
                && readings(&damaged)[0].mended.board.givens() == board.givens()
        });
    assert_eq!(failed, 0);
}

#[test]
fn squeezed_spaces_mostly_have_a_safe_repair_where_no_entry_is_wrong() {
    let restored =
        |board| safe(squeezed(&line(board, 1)).as_bytes()).is_some_and(|it| it.board == board);
    assert!(failures("squeezed", 1000, well_played(), restored) <= 150);
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_repaired_file_has_no_error_and_stays_as_it_is(
        board in prop_oneof![board(), in_play()],
        slips in prop::collection::vec(slip(ANY_KEY), 0..=4),
        enters in prop::collection::vec(any::<Index>(), 0..3),
        cut in prop::option::weighted(0.3, any::<Index>()),
        end in select(&["\n", "\n", "", "|", "\0\0\0", "\n=======\n"][..]),
    ) {
        let mut damaged: Vec<char> = slipped(&line(board, 2), &slips, |_| true).chars().collect();
        enters.iter().for_each(|at| damaged.insert(at.index(damaged.len()), '\n'));
        damaged.truncate(cut.map_or(usize::MAX, |at| at.index(damaged.len())));
        let text = format!("{}\n{}{end}{}", line(other(), 1), String::from_iter(damaged), line(other(), 2));
        invariants::repairing_ends_sound(&text.lines().map(str::as_bytes).collect::<Vec<_>>());
    }

    #[test]
    fn a_cut_line_keeps_the_entries_before_the_cut_and_invents_none(board in in_play(), at in prop_oneof![82..ID_START, 235..ID_START]) {
        let sound = line(board, 7);
        let found = readings(&sound.as_bytes()[..at]);
        let is_kept = |cell| board.kind(cell) == Kind::Given || Field::State.cell_span(cell).start < at;
        let expected = Board::from_fn(|cell| (board.kind(cell), if is_kept(cell) { board.state()[cell] } else { 0 }));
        prop_assert_eq!((found[0].mended.board, found[0].mended.likely_id()), (expected, None));
    }
}
