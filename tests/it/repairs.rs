//! Lines with several readings, and boards that are broken up or run together.

use sudoku_lsp::ide::actions::Choice;
use sudoku_lsp::messages::words;
use sudoku_lsp::record::{Board, Field, Kind, MAX_LINE_BYTES};
use sudoku_lsp::rules::fixes::{DELETE_LINE, JOIN, RENORMALIZE, SPLIT, tidy};

use crate::actions::{applied, check, check_not_offered, offered};
use crate::support::boards::*;

fn sound() -> String {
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

fn given(name: &str, digit: u8) -> Board {
    played().with(cell(name), Kind::Given, digit)
}

/// `fmt` leaves the line, Renormalize takes `default`, and each of `others` is a quick fix.
#[track_caller]
fn check_readings(damaged: String, title: &str, default: Board, others: &[Board]) {
    assert_eq!(tidy::line(damaged.as_bytes()).unwrap(), damaged.as_bytes());
    let before = [damaged];
    let title = format!("Renormalize: {title}");
    assert!(!check(&RENORMALIZE, &before, &title, &[line(default, 120)]).is_safe);
    let readings: Vec<String> = offered(&before, 0..1)
        .iter()
        .filter(|(choice, _)| choice.reading.is_some())
        .flat_map(|(_, change)| applied(&before, change))
        .collect();
    for board in [default].iter().chain(others) {
        assert!(readings.contains(&line(*board, 120)), "{board:?} is not in {readings:#?}");
    }
}

#[test]
fn pattern_wins_over_another_digit_in_state() {
    let differing = overtyped(&sound(), Field::State, "r1c3", "5");
    let title = "make r1c3 the given 6, dropping State's 5";
    check_readings(differing.clone(), title, played(), &[given("r1c3", 5)]);
    check_readings(differing.trim_start().into(), title, played(), &[given("r1c3", 5)]);
}

#[test]
fn pattern_wins_over_an_entry() {
    let damaged = overtyped(&sound(), Field::Pattern, "r5c4", "3");
    check_readings(damaged, "make r5c4 the given 3", given("r5c4", 3), &[played()]);
}

#[test]
fn swapped_fields_can_be_swapped_back() {
    let sound = sound();
    let fields: Vec<&str> = sound.split('|').collect();
    let swapped = [fields[2], fields[1], fields[0], fields[3]].join("|");
    let title = "let Pattern decide the 3 cells in dispute";
    check_readings(swapped, title, Board::new(*played().state()), &[played()]);
}

#[test]
fn a_given_that_only_state_has_stays_as_an_entry() {
    let damaged = overtyped(&sound(), Field::Pattern, "r1c3", " ");
    let default = entered(played(), &[("r1c3", 6)]);
    check_readings(damaged, "make r1c3 the entry 6", default, &[played()]);
}

const ALONG_TYPE: &str = "move State's digits to the cells that Type marks";

#[test]
fn digits_that_slid_in_state_go_back_along_type() {
    let slid =
        overtyped(&overtyped(&sound(), Field::State, "r1c1", " "), Field::State, "r1c2", "1");
    let moved = entered(cleared("r1c1"), &[("r1c2", 1)]);
    check_readings(slid.clone(), ALONG_TYPE, played(), &[moved]);
    check_readings(slid.trim_start().into(), ALONG_TYPE, played(), &[moved]);
}

#[test]
fn a_type_that_slid_does_not_drag_the_digits_along() {
    let slid = with_field(&line(fresh(), 120), Field::Type, |types| format!("{}p", &types[1..]));
    let before = [slid];
    let (_, change) = &offered(&before, 0..1)[0];
    assert_eq!(applied(&before, change), [line(fresh(), 120)], "{:?}", change.title);
}

#[test]
fn givens_that_slid_in_both_fields_can_go_back_along_type() {
    let slid = |line: &str, field| with_field(line, field, |text| format!("{} ", &text[1..]));
    let before = [slid(&slid(&line(fresh(), 120), Field::Pattern), Field::State)];
    let fixes = offered(&before, 0..1);
    let fix = fixes
        .iter()
        .find(|it| words(&it.1.title) == "Move the givens to the cells that Type marks");
    assert_eq!(applied(&before, &fix.unwrap().1), [line(fresh(), 120)]);
}

#[test]
fn a_stray_typed_into_pattern_does_not_become_a_given() {
    let damaged =
        inserted(&overtyped(&sound(), Field::Type, "r5c4", "w"), Field::Pattern, "r5c4", "x");
    assert_eq!(tidy::line(damaged.as_bytes()).unwrap(), damaged.as_bytes());
}

#[test]
fn state_is_not_laid_out_along_a_type_that_may_have_slid() {
    let slid = overtyped(&overtyped(&sound(), Field::Type, "r1c1", "p"), Field::Type, "r1c2", "u");
    let damaged = inserted(&slid, Field::State, "r9c1", " ");
    assert_eq!(tidy::line(damaged.as_bytes()).unwrap(), damaged.as_bytes());
    let slid = overtyped(&overtyped(&sound(), Field::Type, "r9c9", "p"), Field::Type, "r9c8", "h");
    let damaged = inserted(&slid, Field::State, "r1c2", " ");
    assert_eq!(tidy::line(damaged.as_bytes()).unwrap(), damaged.as_bytes());
}

#[test]
fn a_stray_typed_into_state_does_not_push_a_given_into_an_empty_cell() {
    let marked = overtyped(&line(fresh(), 1), Field::Type, "r2c2", "u");
    let damaged = inserted(&marked, Field::State, "r2c1", "x");
    let damaged = [damaged, inserted(&marked, Field::State, "r1c1", "x")];
    for line in damaged {
        assert_eq!(tidy::line(line.as_bytes()).unwrap(), line.as_bytes());
    }
}

#[test]
fn a_mix_of_mismatches_is_settled_cell_by_cell() {
    let mixed =
        overtyped(&overtyped(&sound(), Field::State, "r1c2", "3"), Field::Pattern, "r2c2", "2");
    let default = entered(given("r2c2", 2), &[("r1c2", 3)]);
    let others = [entered(played(), &[("r1c2", 3)]), played()];
    check_readings(mixed, "let Pattern decide the 2 cells in dispute", default, &others);
}

#[test]
fn a_space_next_to_an_entry_may_have_been_meant_to_move_it() {
    let pushed = inserted(&sound(), Field::State, "r1c1", " ");
    check_readings(pushed, ALONG_TYPE, played(), &[entered(cleared("r1c1"), &[("r1c2", 1)])]);
    let pulled = deleted(&sound(), Field::State, "r9c8");
    let moved = cleared("r9c9").with(cell("r9c8"), Kind::Hint, 9);
    check_readings(pulled, ALONG_TYPE, played(), &[moved]);
}

#[test]
fn a_digit_typed_in_goes_into_its_cell() {
    let typed = |field| inserted(&sound(), field, "r2c3", "9");
    let entry = entered(played(), &[("r2c3", 9)]);
    check_readings(
        typed(Field::State),
        "take the extra 9 as the entry in r2c3",
        entry,
        &[played()],
    );
    let title = "take the extra 9 as the given in r2c3";
    check_readings(typed(Field::Pattern), title, given("r2c3", 9), &[played()]);
}

#[test]
fn a_deleted_digit_clears_its_cell() {
    let title = "clear r5c4, whose digit was deleted";
    check_readings(deleted(&sound(), Field::State, "r5c4"), title, cleared("r5c4"), &[]);
    let title = "clear r1c3, dropping the given 6";
    check_readings(deleted(&sound(), Field::Pattern, "r1c3"), title, cleared("r1c3"), &[played()]);
    let title = "put the given 6 of r1c3 back in State";
    check_readings(deleted(&sound(), Field::State, "r1c3"), title, played(), &[cleared("r1c3")]);
}

#[test]
fn a_field_beyond_recovery_is_rebuilt_from_the_others() {
    let cut = |field| with_field(&sound(), field, |text| text[..30].into());
    let title = "rebuild from Pattern, dropping the entries";
    check_readings(cut(Field::State), title, fresh(), &[entered(fresh(), &[("r1c1", 1)])]);
    let title = "rebuild Pattern from Type and State, dropping what it holds now";
    check_readings(cut(Field::Pattern), title, played(), &[]);
}

#[test]
fn a_lost_separator_is_put_back() {
    check_readings(sound().replacen('|', "", 1), "put the three separators back", played(), &[]);
}

#[test]
fn a_board_pasted_over_type_is_not_thrown_away() {
    let state = &sound()[Field::State.span()];
    let damaged = with_field(&line(fresh(), 120), Field::Type, |_| state.into());
    check_readings(damaged, "keep the board, dropping the other text", fresh(), &[]);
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

/// From each piece, between other boards, Join gives `whole` back and nothing offers to delete.
#[track_caller]
fn check_join(pieces: &[String], whole: &str) {
    let around = |middle: &[String]| [&[line(other(), 1)], middle, &[line(other(), 2)]].concat();
    let before = around(pieces);
    for at in 1..=pieces.len() {
        let offers = offered(&before, at..at + 1);
        assert!(
            offers.iter().all(|offer| offer.0 != Choice::from(&DELETE_LINE)),
            "{at} of {before:#?}"
        );
        // A break in the id leaves a first line with nothing to fix.
        if at == 1 && pieces[0].len() > 246 {
            continue;
        }
        for choice in [&JOIN, &RENORMALIZE] {
            let offer = offers.iter().find(|offer| offer.0 == choice.into());
            let after = offer.map(|offer| applied(&before, &offer.1));
            assert_eq!(after, Some(around(&[whole.into()])), "{at} of {before:#?}");
        }
    }
}

fn wrapped(line: &str, width: usize, trim: fn(&str) -> &str) -> Vec<String> {
    line.as_bytes().chunks(width).map(|piece| trim(str::from_utf8(piece).unwrap()).into()).collect()
}

#[test]
fn a_board_wrapped_by_mail_is_joined() {
    for board in [fresh(), played(), solved(played())] {
        for width in [72, 76, 80] {
            for trim in [|piece| piece, str::trim_end, str::trim] as [fn(&str) -> &str; 3] {
                let whole = line(board, 120);
                check_join(&wrapped(&whole, width, trim), &whole);
            }
        }
    }
}

#[test]
fn wrapped_boards_in_a_row_are_joined_each_by_itself() {
    let boards = [line(played(), 1), line(other(), 2), line(given("r1c1", 1), 3)];
    let before: Vec<_> = boards.iter().flat_map(|it| wrapped(it, 76, str::trim_end)).collect();
    check(&JOIN, &before, "Join broken boards (3)", &boards);
}

#[test]
fn a_stray_enter_anywhere_is_joined() {
    // The second starts with a digit, which could also be the end of the id above it.
    for whole in [sound(), line(given("r1c1", 1), 120)] {
        for at in 1..whole.len() {
            check_join(&[whole[..at].into(), whole[at..].into()], &whole);
        }
    }
}

#[test]
fn a_broken_board_is_joined_whatever_else_is_wrong_with_it() {
    let differing = overtyped(&sound(), Field::State, "r1c3", "5");
    check_join(&wrapped(&differing, 80, |piece| piece), &differing);
    check_join(&wrapped(&sound().replace(' ', "."), 80, |piece| piece), &sound());
}

#[test]
fn a_number_under_a_whole_board_is_not_surely_its_id() {
    let before = [line(played(), 12), "0".into()];
    assert!(!check(&JOIN, &before, "Join lines 1 to 2 into one board", &[sound()]).is_safe);
    check_not_offered(&JOIN, &[sound(), "123456789".into()], 1);
}

#[test]
fn a_line_above_a_mendable_board_is_no_piece_of_it() {
    for above in ["---", "  "] {
        let before = [above.into(), sound().replace(' ', ".")];
        check_not_offered(&JOIN, &before, 0);
        assert!(offered(&before, 0..1).iter().any(|offer| offer.0 == Choice::from(&DELETE_LINE)));
    }
}

#[test]
fn a_piece_is_not_deleted_even_when_the_rest_is_gone() {
    for whole in [sound(), sound().replace(' ', ".")] {
        for piece in [&whole[..40], &whole[79..86], &whole[90..95], &whole[90..160], &whole[240..]]
        {
            check_not_offered(&DELETE_LINE, &[line(other(), 1), piece.into()], 1);
        }
    }
}

#[test]
fn boards_run_together_are_split() {
    let joints: [fn(&str) -> String; 5] = [
        |next| next.into(),
        |next| next.trim_start().into(),
        |next| format!(" {}", next.trim_start()),
        |next| next.replace(' ', "0"),
        |next| next.replace(' ', "\u{a0}"),
    ];
    for id in ["7", "12", "100", "007"] {
        for next in [played(), given("r1c1", 1)] {
            for joint in joints {
                let boards = [line(other(), id), line(next, 5)];
                let before = [boards[0].clone() + &joint(&boards[1])];
                assert!(check(&SPLIT, &before, "Split into 2 boards", &boards).is_safe);
                check_not_offered(&DELETE_LINE, &before, 0);
            }
        }
    }
    let three = [line(fresh(), 1), line(other(), 2), sound()];
    check(&RENORMALIZE, &[three.concat()], "Renormalize: split into 3 boards", &three);
}

#[test]
fn splitting_keeps_the_id_when_the_next_board_lacks_a_given() {
    let boards = [line(other(), 12), overtyped(&sound(), Field::Pattern, "r1c3", " ")];
    check(&SPLIT, &[boards.concat()], "Split into 2 boards", &boards);
}
