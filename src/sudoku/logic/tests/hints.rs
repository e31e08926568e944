//! What a hint keeps and says, and that the search ends.

use std::sync::atomic::AtomicBool;

use super::super::choice::count;
use super::super::up_to_a_digit;
use super::super::{Rating, Step, path, rate, to_next_digit};
use super::soundness::assert_sound;
use super::{NEVER, grid, solving};
use crate::messages::words;
use crate::sudoku::Grid;
use crate::sudoku::cell::Unit;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::effort::Effort;

/// By Arto Inkala.
const VERY_HARD: &str = "
        8 . . | . . . | . . .
        . . 3 | 6 . . | . . .
        . 7 . | . 9 . | 2 . .

        . 5 . | . . 7 | . . .
        . . . | . 4 5 | 7 . .
        . . . | 1 . . | . 3 .

        . . 1 | . . . | . 6 8
        . . 8 | 5 . . | . 1 .
        . 9 . | . . . | 4 . .";

/// The eliminations that the hint kept are enough for its closing single.
pub fn assert_stands_alone(grid: &Grid, steps: &[Step]) {
    let (last, earlier) = steps.split_last().unwrap();
    let (cell, digit) = last.place.unwrap();
    let mut marks = Candidates::new(grid);
    earlier.iter().for_each(|step| step.apply(&mut marks));
    let left = match last.technique().id() {
        "hidden single" => marks.positions(last.deduction.unit(), digit),
        "naked single" => marks.digits(cell),
        _ => return,
    };
    assert_eq!(count(left), 1, "{grid}: {}", words(&steps));
}

#[test]
fn a_hint_keeps_only_what_its_digit_rests_on() {
    let marks = "1b1=12 5b9=12 r7c1=56";
    assert!(solving(marks).next().unwrap().eliminate.iter().all(|it| it.1 == 1));
    let steps = up_to_a_digit(solving(marks)).unwrap();
    assert_eq!(
        steps.iter().map(words).collect::<Vec<_>>().join("\n"),
        "Pointing: in the bottom-right box, 5 can only go in row 7, so 5 cannot go in r7c1.\n\
         Naked single: 6 is the only digit left that fits r7c1."
    );
    assert_eq!(steps[0].unit(), Unit::Box(8));
}

#[test]
fn a_chain_is_told_link_by_link() {
    assert_eq!(
        words(&solving("r1c1=12 2r5=15 r9c5=12").next().unwrap()),
        "Alternating inference chain: if r1c1 is not 1, then r1c1 is 2 (its only digit left), \
         which rules out 2 in r5c1; then r5c5 is 2 (the only place left in row 5), which rules \
         out 2 in r9c5; then r9c5 is 1 (its only digit left). So r1c1 is 1 or r9c5 is 1, and \
         either way 1 cannot go in r1c5 or r9c1."
    );
}

#[test]
fn a_refutation_ends_in_its_dead_end() {
    assert_eq!(
        words(&solving("5r1=1247 5r4=14 5r7=147").next().unwrap()),
        "Nishio: if r2c1 is 5, that rules out 5 in r1c1, r1c2, r4c1 and r7c1; then r4c4 is 5 (the \
         only place left in row 4), which rules out 5 in r1c4 and r7c4; then r1c7 is 5 (the only \
         place left in row 1), which rules out 5 in r7c7. That leaves no place for 5 in row 7, so \
         5 cannot go in r2c1."
    );
}

#[test]
fn a_very_hard_board_takes_nested_chains() {
    let board = grid(VERY_HARD);
    let steps = path(&board, true, &NEVER);
    assert_sound(&board, &steps);
    assert!(steps.iter().any(|step| step.technique() == Technique::NestedForcingChain));
}

#[test]
fn an_empty_board_has_no_hint() {
    assert!(to_next_digit(&Grid::EMPTY, false, &NEVER).is_none());
}

#[test]
fn a_contradictory_board_ends_without_a_panic_or_a_rating() {
    let board = grid(&format!("12345678. ........9 {}", ".".repeat(63)));
    assert!(rate(&board, Rating::MAX, &NEVER).is_none());
}

#[test]
fn the_search_stops_when_cancelled_or_out_of_effort() {
    let board = grid(&format!("1234.6789{}", ".".repeat(72)));
    assert!(to_next_digit(&board, false, &NEVER).is_some());
    assert!(to_next_digit(&board, false, &AtomicBool::new(true)).is_none());

    let marks = "5r1=1247 5r4=14 5r7=147";
    let mut tired = solving(marks);
    tired.effort = Effort::new(9_500, &NEVER);
    assert!(tired.next().is_none());
    assert!(solving(marks).next().is_some());
}
