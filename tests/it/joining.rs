//! Boards that are broken up or run together.

use sudoku_lsp::ide::actions::Choice;
use sudoku_lsp::record::Field;
use sudoku_lsp::rules::fixes::{DELETE_LINE, JOIN, RENORMALIZE, SPLIT};

use crate::actions::{applied, check, check_not_offered, offered};
use crate::repairs::{given, sound};
use crate::support::boards::*;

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
