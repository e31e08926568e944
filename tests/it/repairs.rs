//! Lines with several readings.

use sudoku_lsp::ide::actions::Choice;
use sudoku_lsp::record::{Board, Field, Kind, MAX_LINE_BYTES};
use sudoku_lsp::rules::fixes::{RENORMALIZE, tidy};

use crate::actions::{applied, check, offered};
use crate::support::boards::*;
use crate::support::english::words;

pub fn sound() -> String {
    line(played(), 120)
}

fn deleted(line: &str, field: Field, name: &str) -> String {
    overtyped(line, field, name, "")
}

fn with_field(line: &str, field: Field, change: impl Fn(&str) -> String) -> String {
    let mut fields: Vec<String> = line.split('|').map(String::from).collect();
    fields[field as usize] = change(&fields[field as usize]);
    fields.join("|")
}

fn cleared(name: &str) -> Board {
    played().with(cell(name), Kind::Empty, 0)
}

pub fn given(name: &str, digit: u8) -> Board {
    played().with(cell(name), Kind::Given, digit)
}

/// `fmt` leaves the line, Renormalize takes `default`, and each of `others` is a quick fix. Returns the title.
#[track_caller]
fn check_readings(damaged: String, default: Board, others: &[Board]) -> String {
    let before = [damaged];
    let offers = offered(&before, 0..1);
    let titles: Vec<String> = offers.iter().map(|offer| words(&offer.1.title)).collect();
    assert!(tidy::line(before[0].as_bytes()).unwrap() == before[0].as_bytes(), "{titles:#?}");
    let (_, change) = offers.iter().find(|offer| offer.0 == Choice::from(&RENORMALIZE)).unwrap();
    assert_eq!(
        (applied(&before, change), change.is_safe),
        (vec![line(default, 120)], false),
        "{titles:#?}"
    );
    let readings = offers.iter().filter(|(choice, _)| choice.reading.is_some());
    let readings: Vec<String> = readings.flat_map(|(_, change)| applied(&before, change)).collect();
    for board in [default].iter().chain(others) {
        assert!(readings.contains(&line(*board, 120)), "{board:?} is not in {titles:#?}");
    }
    words(&change.title)
}

#[test]
fn the_solver_says_which_field_has_the_right_given() {
    for field in [Field::Pattern, Field::State] {
        let title = check_readings(overtyped(&sound(), field, "r1c3", "5"), played(), &[]);
        assert_eq!(
            title,
            format!("Renormalize: restore what was typed over in {field:?} at r1c3, dropping a 5")
        );
    }
}

#[test]
fn a_wrong_digit_in_pattern_does_not_become_a_given() {
    check_readings(overtyped(&sound(), Field::Pattern, "r1c2", "5"), played(), &[]);
}

#[test]
fn an_entry_that_pattern_has_too_is_a_given_or_not() {
    check_readings(overtyped(&sound(), Field::Pattern, "r5c4", "3"), given("r5c4", 3), &[played()]);
}

#[test]
fn swapped_fields_are_swapped_back() {
    let sound = sound();
    let fields: Vec<&str> = sound.split('|').collect();
    let swapped = [fields[2], fields[1], fields[0], fields[3]].join("|");
    assert_eq!(check_readings(swapped, played(), &[]), "Renormalize: swap Pattern and State");
}

#[test]
fn a_given_that_two_fields_agree_on_stays() {
    check_readings(overtyped(&sound(), Field::Pattern, "r1c3", " "), played(), &[]);
}

#[test]
fn an_entry_that_slid_in_state_goes_back_to_its_cell() {
    let slid =
        overtyped(&overtyped(&sound(), Field::State, "r1c1", " "), Field::State, "r1c2", "1");
    check_readings(slid, played(), &[entered(cleared("r1c1"), &[("r1c2", 1)])]);
}

#[test]
fn a_type_that_slid_does_not_drag_the_digits_along() {
    let slid = with_field(&line(fresh(), 120), Field::Type, |types| format!("{}p", &types[1..]));
    let before = [slid];
    let (_, change) = &offered(&before, 0..1)[0];
    assert_eq!(applied(&before, change), [line(fresh(), 120)], "{:?}", change.title);
}

#[test]
fn state_is_not_laid_out_along_a_type_that_may_have_slid() {
    let slid = overtyped(&overtyped(&sound(), Field::Type, "r1c1", "p"), Field::Type, "r1c2", "u");
    check_readings(inserted(&slid, Field::State, "r9c1", " "), played(), &[]);
}

#[test]
fn a_mix_of_moves_is_no_safe_repair() {
    let mixed =
        overtyped(&overtyped(&sound(), Field::State, "r1c2", "3"), Field::Pattern, "r2c2", "2");
    check_readings(mixed, entered(given("r2c2", 2), &[("r1c2", 3)]), &[]);
}

#[test]
fn a_space_next_to_an_entry_may_have_been_meant_to_move_it() {
    check_readings(inserted(&sound(), Field::State, "r1c1", " "), played(), &[]);
    check_readings(deleted(&sound(), Field::State, "r9c8"), played(), &[]);
}

#[test]
fn a_digit_typed_into_state_is_an_entry_and_one_in_pattern_a_stray() {
    let typed = |field| inserted(&sound(), field, "r2c3", "9");
    check_readings(typed(Field::State), entered(played(), &[("r2c3", 9)]), &[played()]);
    check_readings(typed(Field::Pattern), played(), &[given("r2c3", 9)]);
}

#[test]
fn a_deleted_entry_is_cleared_and_a_deleted_given_comes_back() {
    let title = check_readings(deleted(&sound(), Field::State, "r5c4"), cleared("r5c4"), &[]);
    assert!(title.ends_with("clearing r5c4, where the entry is lost"), "{title}");
    check_readings(deleted(&sound(), Field::Pattern, "r1c3"), played(), &[]);
    check_readings(deleted(&sound(), Field::State, "r1c3"), played(), &[]);
}

#[test]
fn a_field_that_is_cut_short_is_rebuilt_from_the_others() {
    let cut = |field| with_field(&sound(), field, |text| text[..30].into());
    check_readings(cut(Field::State), entered(fresh(), &[("r1c1", 1)]), &[]);
    check_readings(cut(Field::Pattern), played(), &[]);
}

#[test]
fn a_lost_separator_is_put_back() {
    for (at, _) in sound().match_indices('|') {
        check_readings([&sound()[..at], &sound()[at + 1..]].concat(), played(), &[]);
    }
}

#[test]
fn a_board_pasted_over_type_is_not_thrown_away() {
    let state = &sound()[Field::State.span()];
    check_readings(with_field(&line(fresh(), 120), Field::Type, |_| state.into()), fresh(), &[]);
}

#[test]
fn a_rounded_state_comes_back_only_if_its_digits_agree_with_the_solution() {
    let rounded =
        |number: &str| with_field(&line(solved(played()), 120), Field::State, |_| number.into());
    check_readings(rounded("1,3643E+80"), solved(played()), &[]);
    check_readings(rounded(&format!("136429587954867{}", "0".repeat(66))), solved(played()), &[]);
    let start = played().with(cell("r1c2"), Kind::Hint, 3).with(cell("r2c2"), Kind::Hint, 5);
    let kept = start.with(cell("r5c4"), Kind::Empty, 0).with(cell("r9c9"), Kind::Empty, 0);
    check_readings(rounded("1,36457E+80"), kept, &[]);
}

#[test]
fn a_line_that_was_cut_gets_a_free_id_and_none_from_its_state() {
    let cut = [line(other(), 119), sound()[..Field::State.span().start + 4].to_owned()];
    let (_, change) =
        offered(&cut, 1..2).into_iter().find(|it| it.0 == Choice::from(&RENORMALIZE)).unwrap();
    assert_eq!(applied(&cut, &change)[1], line(entered(fresh(), &[("r1c1", 1)]), 120));
}

#[test]
fn a_tab_over_the_first_letter_of_type_is_not_padding() {
    let board = played().with(cell("r1c2"), Kind::Hint, 3);
    let damaged = overtyped(&line(board, 1), Field::Type, "r1c1", "\t");
    let damaged = overtyped(&damaged, Field::Type, "r2c2", "\t");
    check(&RENORMALIZE, &[damaged], "Renormalize", &[line(board, 1)]);
}

#[test]
fn a_bar_after_the_id_goes_with_any_separator() {
    let damaged = sound().replace('|', ";") + "|";
    assert!(check(&RENORMALIZE, &[damaged], "Renormalize", &[sound()]).is_safe);
}

#[test]
fn a_repair_does_not_push_a_line_past_the_limit() {
    let damaged = line(fresh(), "1".repeat(MAX_LINE_BYTES - 245));
    let damaged = damaged.trim_start().as_bytes();
    assert!(tidy::line(damaged).unwrap() == damaged);
}
