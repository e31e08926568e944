//! The laws of repair, over every pair of mishaps, on boards in mid-play. `--nocapture` shows the counts.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rayon::prelude::*;
use sudoku_lsp::record::repair::{Mended, join, likeliest, safe};
use sudoku_lsp::record::{Board, Id, Kind, Record};
use sudoku_lsp::sudoku::{Solutions, solve};

use super::damage::in_play;
use super::mishaps::{Habit, OTHER_HABITS, SPELLINGS, Slip, slips};
use super::{config, scale};
use crate::support::boards::line;

const ID: &str = "120";

fn habits() -> impl Iterator<Item = &'static Habit> {
    SPELLINGS.iter().chain(OTHER_HABITS)
}

fn boards(count: u32) -> (Vec<Board>, TestRunner) {
    let mut runner = TestRunner::new(config(count));
    let boards = (0..count * scale()).map(|_| in_play().new_tree(&mut runner).unwrap().current());
    (boards.collect(), runner)
}

fn has_digits_of(board: &Board, truth: &Board) -> bool {
    (board.givens(), board.state()) == (truth.givens(), truth.state())
}

fn has_no_wrong_entry(board: &Board) -> bool {
    matches!(solve(board.givens()), Solutions::Unique(solution) if solution.extends(board.state()))
}

fn is_one_slip(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|it| Vec::from_iter(it.replace('h', "u").chars()));
    let head = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let [one, other] = [&one[head..], &other[head..]];
    let tail = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    one.len().max(other.len()) - tail <= 1
}

/// `slipped` is the line before any habit. Nothing can tell it from a sound line, or from one slip.
fn is_misled(truth: &Board, slipped: &str, damaged: &str) -> bool {
    safe(damaged.as_bytes()).is_some_and(|Mended { board, .. }| {
        // A given may have been typed into Pattern alone.
        let before = board.givens().filled().iter().map(|cell| board.with(cell, Kind::Empty, 0));
        let mut lines = before.chain([board]).map(|it| line(it, ID));
        !(has_digits_of(&board, truth)
            || Record::parse(slipped.as_bytes()).is_sound()
            || has_no_wrong_entry(&board) && lines.any(|it| is_one_slip(slipped, &it)))
    })
}

/// Each of `counts` is of a named pair, out of `lines`. Chance may put a few in one.
#[track_caller]
fn assert_one_in_a_thousand(mut counts: Vec<(usize, String)>, lines: usize) {
    counts.sort();
    let all: usize = counts.iter().map(|it| it.0).sum();
    let worst = Vec::from_iter(counts.iter().rev().take(8));
    println!("{all} in {} pairs of {lines} lines; the worst: {worst:?}", counts.len());
    assert!(worst[0].0 <= (lines / 1000).max(2));
}

#[test]
fn no_pair_of_slips_makes_a_safe_repair_wrong() {
    let ((boards, mut runner), all) = (boards(300), slips());
    let pairs = (0..all.len()).flat_map(|first| (first..all.len()).map(move |it| (first, it)));
    let pairs =
        Vec::from_iter(pairs.map(|(first, second)| (all[first], all[second], runner.new_rng())));
    let count = |(first, second, mut random): (Slip, Slip, _)| {
        let is_wrong = |board: &&Board| {
            let slipped = first.on(&second.on(&line(**board, ID), &mut random), &mut random);
            is_misled(board, &slipped, &slipped)
        };
        (boards.iter().filter(is_wrong).count(), format!("{first:?} {second:?}"))
    };
    assert_one_in_a_thousand(pairs.into_par_iter().map(count).collect(), boards.len());
}

#[test]
fn no_slip_with_a_habit_makes_a_safe_repair_wrong() {
    let (boards, mut runner) = boards(300);
    let pairs = slips().into_iter().flat_map(|slip| habits().map(move |habit| (slip, habit)));
    let pairs = Vec::from_iter(pairs.map(|(slip, habit)| (slip, habit, runner.new_rng())));
    let count = |(slip, (name, habit), mut random): (Slip, &Habit, _)| {
        let is_wrong = |board: &&Board| {
            let slipped = slip.on(&line(**board, ID), &mut random);
            is_misled(board, &slipped, &habit(&slipped))
        };
        (boards.iter().filter(is_wrong).count(), format!("{slip:?} {name}"))
    };
    assert_one_in_a_thousand(pairs.into_par_iter().map(count).collect(), boards.len());
}

#[test]
fn another_spelling_is_safe_on_any_board() {
    for board in boards(100).0 {
        for (name, habit) in SPELLINGS {
            let damaged = habit(&line(board, ID));
            let may_be_slip =
                name == &"trimmed" && damaged.split('|').any(|field| field.len() == 80);
            let mended = safe(damaged.as_bytes()).map(|it| it.line());
            assert!(may_be_slip || mended == Some(line(board, ID).into()), "{name}: {damaged}");
        }
    }
}

#[test]
fn a_board_comes_back_whenever_its_digits_and_its_type_survive() {
    let in_html = |line: &str| format!("<tr><td>{}</td></tr>", line.replace('|', "</td><td>"));
    for (board, (_, first)) in boards(60).0.into_iter().zip(OTHER_HABITS[..5].iter().cycle()) {
        let respaced = first(&line(board, ID));
        let others = habits().flat_map(|(_, habit)| [habit(&line(board, ID)), habit(&respaced)]);
        for damaged in others.chain([in_html(&respaced)]) {
            let mended =
                likeliest(damaged.as_bytes()).map(|it| (it.mended.board, it.mended.likely_id()));
            assert_eq!(mended, Some((board, Id::parse(ID.as_bytes()))), "{damaged}");
        }
    }
}

/// The entries that `repair` would not give back; all of them, and one more, if it misses the puzzle.
fn entries_lost(truth: &Board, lines: &[&str]) -> usize {
    let lines = Vec::from_iter(lines.iter().map(|line| line.as_bytes()));
    let joined = (0..lines.len()).find_map(|at| join(&lines, at)).map(|it| it.1);
    let mut wholes = joined.iter().map(Vec::as_slice).chain(lines);
    let reading = wholes.find_map(|whole| safe(whole).or_else(|| Some(likeliest(whole)?.mended)));
    let id = reading.as_ref().and_then(Mended::likely_id).map_or(0, |id| id.to_string().len());
    assert!(id <= ID.len(), "an id has gained a digit: {reading:?}");
    match reading.map(|it| it.board).filter(|board| board.givens() == truth.givens()) {
        Some(board) => (truth.played() & truth.state().differences(board.state())).len(),
        None => truth.played().len() + 1,
    }
}

#[test]
fn a_break_or_a_habit_seldom_adds_to_the_cost_of_a_slip() {
    let (boards, mut runner) = boards(100);
    let random = runner.rng();
    let slipped = boards.iter().zip(slips().into_iter().cycle()).map(|(board, slip)| {
        let slipped = slip.on(&line(*board, ID), random);
        let at = random.random_range(1..slipped.len() - ID.len());
        let at = (0..=at).rfind(|&at| slipped.is_char_boundary(at)).unwrap();
        (board, entries_lost(board, &[&slipped]), at, slipped)
    });
    let slipped = Vec::from_iter(slipped);
    let dearer = |name: &str, lost: &(dyn Fn(&Board, &str, usize) -> usize + Sync)| {
        let is_dearer = |it: &&(&Board, usize, usize, String)| lost(it.0, &it.3, it.2) > it.1;
        let count = slipped.par_iter().filter(is_dearer).count();
        println!("{name}: dearer in {count} of {}", slipped.len());
        count * 100 / slipped.len()
    };
    assert_eq!(
        dearer("Enter", &|board, line, at| entries_lost(board, &[&line[..at], &line[at..]])),
        0
    );
    for (name, habit) in habits() {
        // Where blanks are lost, a slip in Type can leave a line that reads as another board.
        let most = match *name {
            "no blanks" => 10,
            "squeezed" | "halved" | "doubled" | "tabs of 4" => 3,
            _ => 1,
        };
        assert!(
            dearer(name, &|board, line, _| entries_lost(board, &[&habit(line)])) <= most,
            "{name}"
        );
    }
}
