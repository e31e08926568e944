//! Puzzles into the editor and out of it.

use serde_json::json;
use sudoku_lsp::ide::actions::Choice;
use sudoku_lsp::rules::fixes::{CONVERT, JOIN};

use crate::actions::{applied, check, check_not_offered, offered};
use crate::support::boards::*;
use crate::support::command::Folder;
use crate::support::editor::*;

#[test]
fn pasted_puzzles_become_boards_with_free_ids() {
    let before = [
        line(played(), 7),
        other().givens().to_string(),
        fresh().givens().to_string().replace('.', "0"),
    ];
    check(
        &CONVERT,
        &before,
        "Convert to 2 boards, with ids from 8",
        &[line(played(), 7), line(other(), 8), line(fresh(), 9)],
    );
    check_not_offered(&CONVERT, &before, 0);
}

#[test]
fn a_grid_converts_when_selected_or_from_any_of_its_rows() {
    let mut before = vec![line(other(), 7), "+-------+".into()];
    before.extend(PUZZLE.trim().lines().map(String::from));
    before.push("+-------+".into());
    let after = [line(other(), 7), line(fresh(), 8)];
    check(&CONVERT, &before, "Convert to a board, with the id 8", &after);
    let (_, change) =
        offered(&before, 6..7).into_iter().find(|offer| offer.0 == Choice::from(&CONVERT)).unwrap();
    assert_eq!(applied(&before, &change), after);
    before.remove(3);
    check_not_offered(&CONVERT, &before, 3);
}

#[test]
fn a_client_that_can_copy_gets_the_givens_in_row_order() {
    let mut editor = Editor::with_commands(&["sudoku.copyText"]);
    editor.open(&file(&[line(played(), 1), line(other(), 2)]));
    let action = editor.actions(range((0, 0), (2, 0)), Some("refactor.copy")).remove(0);
    assert_eq!(
        action["command"]["arguments"],
        json!([format!("{}\n{}", fresh().givens(), other().givens())])
    );
    assert_eq!(action.get("edit"), None);
    assert!(
        Editor::opened("vscode", &editor.text)
            .actions(range((0, 0), (0, 0)), Some("refactor.copy"))
            .is_empty()
    );
}

#[test]
fn the_state_of_a_broken_board_is_joined_and_never_converted() {
    let sound = line(solved(fresh()), 3);
    for (end, start) in [(160, 160), (164, 164), (163, 164)] {
        let pieces = [sound[..end].to_owned(), sound[start..].to_owned()];
        check_not_offered(&CONVERT, &pieces, 1);
        check(&JOIN, &pieces, "Join lines 1 to 2 into one board", std::slice::from_ref(&sound));
    }
}

fn sample(text: &str) -> Vec<String> {
    text.lines().map(String::from).collect()
}

#[test]
fn pasted_text_claims_no_id() {
    let framed = sample(include_str!("../data/files/pasted-grid.sudoku.data"));
    let half_framed = framed.iter().map(|line| line.trim_end_matches('|').into()).collect();
    let table = vec![line(fresh(), 1), format!("{},easy,3,2024", other().givens())];
    for before in [framed, half_framed, table] {
        let offers = offered(&before, 1..before.len());
        let (_, change) = offers.iter().find(|offer| offer.0 == Choice::from(&CONVERT)).unwrap();
        let after = applied(&before, change);
        assert!(after.len() == 2 && after[1].ends_with("|2"), "{after:?}");
    }
}

#[test]
fn a_count_above_pasted_text_is_not_joined_to_the_id() {
    let grid = sample(include_str!("../data/files/pasted-count-line.sudoku.data"));
    let list = vec![line(fresh(), 1), "1".into(), String::new(), other().givens().to_string()];
    for before in [grid, list] {
        check_not_offered(&JOIN, &before, 1);
        let repaired = Folder::empty().pipe("repair -", file(&before)).out;
        assert_eq!(repaired.lines().next(), Some(&before[0][..]));
    }
}

#[test]
fn a_line_with_an_unreadable_puzzle_is_not_converted_away() {
    let both = format!("{} {}", fresh().givens(), &other().givens().to_string()[1..]);
    check_not_offered(&CONVERT, &[line(other(), 1), both], 1);
}

#[test]
fn boards_that_powershell_appended_are_repaired() {
    let sample = include_str!("../data/files/powershell-append.sudoku.data");
    let appended = file(&[line(played(), 1000), line(other(), 1001)]);
    let widened: String = appended.chars().flat_map(|character| [character, '\0']).collect();
    for text in [sample.into(), file(&[line(fresh(), 1)]) + &widened] {
        assert!(Folder::empty().pipe("check -", &text).out.contains("U+0000"));
        assert_eq!(Folder::empty().pipe("repair -", &text).out, text.replace('\0', ""));
    }
}
