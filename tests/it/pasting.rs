//! Puzzles into the editor and out of it.

use serde_json::json;
use sudoku_lsp::ide::actions::Choice;
use sudoku_lsp::rules::fixes::{CONVERT, JOIN};

use crate::actions::{applied, check, check_not_offered, offered};
use crate::support::boards::*;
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
