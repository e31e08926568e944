//! Each action: the text before, the title, and the text after.

use std::ops::Range;

use sudoku_lsp::document::Point;
use sudoku_lsp::ide::actions::boards::{DELETE, DUPLICATE, PROMOTE, PROMOTE_IN_PLACE};
use sudoku_lsp::ide::actions::moves::{FILL, HINT, RESET, SOLVE};
use sudoku_lsp::ide::actions::{Choice, Listing, SelectedLines};
use sudoku_lsp::play::Hint;
use sudoku_lsp::record::{Board, Field, Kind, Offset};
use sudoku_lsp::rules::Change;
use sudoku_lsp::rules::codes::invalid_id::FREE_ID;
use sudoku_lsp::rules::codes::row_order::FROM_ROW_ORDER;
use sudoku_lsp::rules::fixes::{DELETE_LINE, FIX_ALL, RENORMALIZE};
use sudoku_lsp::sudoku::{Cell, Grid};

use crate::properties::invariants::judged;
use crate::support::boards::*;
use crate::support::english::words;

pub fn offered(lines: &[String], selected: Range<usize>) -> Vec<(Choice, Change)> {
    let text = lines.to_vec();
    let listed = SelectedLines::to_list(&judged(&text), selected).list(
        &text,
        |_| true,
        false,
        &Default::default(),
    );
    listed
        .into_iter()
        .filter_map(|(choice, listing)| {
            if let Listing::Ready(change) = listing { Some((choice, change)) } else { None }
        })
        .collect()
}

pub fn applied(lines: &[String], change: &Change) -> Vec<String> {
    let mut text: String = lines.iter().map(|line| format!("{line}\n")).collect();
    let offset = |point: Point| {
        lines[..point.line].iter().map(|line| line.len() + 1).sum::<usize>() + point.byte
    };
    for edit in change.edits.iter().rev() {
        text.replace_range(offset(edit.start)..offset(edit.end), &edit.text);
    }
    text.lines().map(String::from).collect()
}

fn find(choice: impl Into<Choice>, lines: &[String], selected: Range<usize>) -> Option<Change> {
    let choice = choice.into();
    offered(lines, selected).into_iter().find(|offer| offer.0 == choice).map(|offer| offer.1)
}

/// With everything selected.
#[track_caller]
pub fn check(
    choice: impl Into<Choice>,
    before: &[String],
    title: &str,
    after: &[String],
) -> Change {
    let change = find(choice, before, 0..before.len()).expect("the action should be offered");
    assert_eq!(words(&change.title), title);
    assert_eq!(applied(before, &change), after);
    change
}

#[track_caller]
fn check_board(choice: impl Into<Choice>, before: Board, title: &str, after: Board) -> Change {
    check(choice, &[line(before, "007")], title, &[line(after, "007")])
}

#[track_caller]
pub fn check_not_offered(choice: impl Into<Choice>, lines: &[String], at: usize) {
    assert_eq!(find(choice, lines, at..at + 1).map(|change| words(&change.title)), None);
}

fn two_givens() -> Board {
    Board::new(Grid::EMPTY).with(cell("r1c1"), Kind::Given, 1).with(cell("r5c5"), Kind::Given, 2)
}

#[test]
fn solve_keeps_right_entries_and_counts_wrong_ones() {
    check_board(&SOLVE, played(), "Solve", solved(played()));
    check_board(
        &SOLVE,
        entered(played(), &[("r1c2", 5)]),
        "Solve, replacing 1 wrong entry",
        solved(played()),
    );
    check_not_offered(&SOLVE, &[line(solved(played()), 1)], 0);
    check_not_offered(&SOLVE, &[line(fresh().with(cell("r1c1"), Kind::Given, 3), 1)], 0);
    check_not_offered(&SOLVE, &[line(fresh(), 1)[1..].into()], 0);
}

#[test]
fn solve_keeps_the_entries_that_it_can_among_several_solutions() {
    let before = [line(entered(two_givens(), &[("r1c2", 1), ("r9c9", 4), ("r2c7", 8)]), 1)];
    let change = find(&SOLVE, &before, 0..1).unwrap();
    assert_eq!(words(&change.title), "Solve (one of several solutions), replacing 1 wrong entry");
    let after = Board::read(applied(&before, &change)[0].as_bytes()).unwrap();
    assert!(after.state().count() == 81 && after.state().conflicts().is_empty());
    assert_eq!(
        Cell::all().filter(|&cell| after.kind(cell) == Kind::Entry).collect::<Vec<_>>(),
        [cell("r2c7"), cell("r9c9")]
    );
}

#[test]
fn hint_clears_a_wrong_entry_first() {
    let change = check_board(
        &HINT,
        entered(played(), &[("r1c2", 5)]),
        "Hint: clear a wrong entry",
        played(),
    );
    assert_eq!(
        words(&change.message.unwrap()),
        "The 5 in r1c2 is not part of the solution, so it is cleared."
    );
}

#[test]
fn hint_places_the_easiest_digit_and_says_why() {
    let nearly =
        solved(fresh()).with(cell("r3c4"), Kind::Given, 1).with(cell("r2c2"), Kind::Empty, 0);
    let change = check_board(&HINT, nearly, "Hint: place one digit", solved(fresh()));
    assert!(
        words(&change.message.unwrap()).contains("r2c2 is the last empty cell in the top-left box")
    );
}

#[test]
fn hints_lead_to_the_solution_one_digit_at_a_time() {
    let mut board = fresh();
    while let Ok(hint) = Hint::to_next_digit(&board, &Default::default()) {
        let (next, reason) = (hint.applied_to(&board), words(&hint));
        let placed = next.played() - board.played();
        assert!(
            placed.len() == 1 && reason.contains(&placed.first().unwrap().to_string()),
            "{reason}"
        );
        board = next;
    }
    assert_eq!(board, solved(fresh()));
}

#[test]
fn hint_does_not_guess_among_several_solutions() {
    check_not_offered(&HINT, &[line(two_givens(), 1)], 0);
}

#[test]
fn fill_places_singles_and_stops_at_a_wrong_entry() {
    let nearly =
        solved(fresh()).with(cell("r1c1"), Kind::Empty, 0).with(cell("r2c2"), Kind::Empty, 0);
    check_board(&FILL, nearly, "Fill in 2 singles", solved(fresh()));
    check_not_offered(&FILL, &[line(entered(fresh(), &[("r1c1", 3)]), 1)], 0);
    check_not_offered(&FILL, &[line(two_givens(), 1)], 0);
}

#[test]
fn reset_goes_back_to_the_givens() {
    check_board(&RESET, played(), "Reset to the givens, clearing 3 entries", fresh());
    check_not_offered(&RESET, &[line(fresh(), 1)], 0);
}

#[test]
fn a_move_applies_to_every_board_in_the_selection() {
    let before = [line(fresh(), 1), "Title".into(), line(entered(fresh(), &[("r1c1", 3)]), 2)];
    let after = [line(solved(fresh()), 1), "Title".into(), line(solved(fresh()), 2)];
    check(&SOLVE, &before, "Solve 2 boards, replacing 1 wrong entry", &after);
}

#[test]
fn renormalize_is_safe_for_one_move_that_the_solver_bears_out() {
    let sound = line(played(), 1);
    let typed = |digit| [overtyped(&sound, Field::State, "r1c2", digit)];
    let after = line(entered(played(), &[("r1c2", 3)]), 1);
    assert!(check(&RENORMALIZE, &typed("3"), "Renormalize", &[after]).is_safe);
    check_not_offered(&FIX_ALL, &typed("5"), 0);
    check_not_offered(&RENORMALIZE, &[sound], 0);
}

#[test]
fn a_given_is_not_copied_back_where_it_would_clash_with_an_entry() {
    let moved = [overtyped(&line(entered(fresh(), &[("r1c1", 6)]), 1), Field::State, "r1c3", " ")];
    assert!(!find(&RENORMALIZE, &moved, 0..1).unwrap().is_safe);
}

#[test]
fn a_free_id_is_above_every_id_even_on_damaged_lines() {
    let damaged = line(other(), 41).replace('|', ";");
    let before = [line(fresh(), 7), line(fresh(), 7), line(other(), "x"), damaged.clone()];
    check(
        &FREE_ID,
        &before,
        "Give free ids (2)",
        &[line(fresh(), 7), line(fresh(), 42), line(other(), 43), damaged],
    );
    assert_eq!(
        words(&find(&FREE_ID, &before, 0..1).unwrap().title),
        "Give this board the free id 42"
    );
    check_not_offered(&FREE_ID, &[line(fresh(), 7)], 0);
}

#[test]
fn a_board_in_row_order_is_converted_with_its_entries() {
    let by_rows = Board::from_fn(|cell| {
        let meant = Cell::new(Offset::of(cell).index());
        (played().kind(meant), played().state()[meant])
    });
    check_board(&FROM_ROW_ORDER, by_rows, "Convert from row order", played());
    check_not_offered(&FROM_ROW_ORDER, &[line(played(), 1)], 0);
}

#[test]
fn blank_and_title_lines_can_be_deleted() {
    let before = ["Sudoku 2024".into(), line(fresh(), 1), String::new()];
    check(&DELETE_LINE, &before, "Delete blank and title lines (2)", &[line(fresh(), 1)]);
}

#[test]
fn fix_all_makes_only_safe_repairs() {
    let ambiguous = overtyped(&line(played(), 2), Field::State, "r1c3", "5");
    let before = [line(fresh(), 1).replace(' ', "."), " ".into(), ambiguous.clone()];
    check(
        &FIX_ALL,
        &before,
        "Make every safe repair in the file (2 lines)",
        &[line(fresh(), 1), ambiguous],
    );
    check_not_offered(&FIX_ALL, &["Shopping list".into(), String::new(), "milk".into()], 0);
}

#[test]
fn a_board_can_be_saved_as_a_new_one_or_deleted() {
    let before = [line(played(), 7)];
    check(
        &DUPLICATE,
        &before,
        "Save as a new board, with the id 8",
        &[line(played(), 7), line(played(), 8)],
    );
    check(&DELETE, &before, "Delete this board and its 3 entries", &[]);
    check_not_offered(&DELETE, &[before[0][..200].into()], 0);
}

#[test]
fn entries_become_givens_of_a_new_board_by_default() {
    let (before, promoted) = ([line(played(), 7)], Board::new(*played().state()));
    let title = "Turn the entries into givens of a new board, with the id 8";
    check(&PROMOTE, &before, title, &[line(played(), 7), line(promoted, 8)]);
    check_board(
        &PROMOTE_IN_PLACE,
        played(),
        "Turn the entries into givens in place, changing this puzzle",
        promoted,
    );
    check_not_offered(&PROMOTE, &[line(fresh(), 7)], 0);
}

#[test]
fn a_wrong_entry_is_not_turned_into_a_given() {
    check_not_offered(&PROMOTE_IN_PLACE, &[line(entered(fresh(), &[("r1c1", 3)]), 7)], 0);
}

#[test]
fn a_title_for_a_selection_says_what_goes_and_where() {
    let before = [line(played(), 1), line(fresh(), 2)];
    check(&DELETE, &before, "Delete 2 boards and their 3 entries", &[]);
    check(
        &RESET,
        &before,
        "Reset to the givens, clearing 3 entries (line 1)",
        &[line(fresh(), 1), line(fresh(), 2)],
    );
}

#[test]
fn a_stray_that_pushed_type_along_does_not_move_collapsed_givens() {
    let sound = line(fresh(), 1);
    let collapsed = |line: String| {
        [line.split(' ').filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")]
    };
    let pushed = collapsed(inserted(&sound, Field::Type, "r9c1", "x").replacen("|p", "|", 1));
    check_not_offered(&FIX_ALL, &pushed, 0);
}
