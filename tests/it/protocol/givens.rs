//! Entering a puzzle on the board, by keys and by pasting.

use serde_json::json;
use sudoku_lsp::record::{Board, Kind};
use sudoku_lsp::sudoku::Grid;

use crate::support::boards::*;
use crate::support::view::View;

fn empty_board() -> View {
    let mut view = View::on(&[], 0);
    view.send("sudoku/newBoard", json!({}));
    view
}

fn paste(view: &mut View, text: &str) -> String {
    view.make(json!({ "kind": "paste", "text": text }))
}

fn keys_of(givens: &Grid) -> String {
    givens.to_string().replace('.', " ")
}

#[test]
fn each_backspace_takes_back_one_typed_cell() {
    let mut view = empty_board();
    view.type_keys("53  7    6  159<<95 <<<<<<<<<<<<<<<<<<53  7    6  159<<95");
    let typed = grid(&format!("53..7....6..195{}", ".".repeat(66)));
    assert_eq!(view.editor.text, file(&[line(Board::new(typed), 1)]));
}

#[test]
fn a_key_after_the_last_cell_is_refused_and_backspace_clears_that_cell() {
    let (mut view, last) = (empty_board(), fresh().with(cell("r9c9"), Kind::Given, 9));
    view.type_keys(&keys_of(last.givens()));
    assert!(view.type_keys("5").contains("past the last cell"));
    assert_eq!(view.editor.text, file(&[line(last, 1)]));
    view.type_keys("<");
    assert_eq!(view.editor.text, file(&[line(fresh(), 1)]));
    view.take_offer();
    assert_eq!(view.board["mode"], "play");
}

#[test]
fn a_pasted_puzzle_fills_an_empty_board_and_is_added_after_any_other() {
    for text in [PUZZLE.into(), fresh().givens().to_string(), keys_of(fresh().givens())] {
        let mut view = empty_board();
        paste(&mut view, &text);
        assert_eq!(view.editor.text, file(&[line(fresh(), 1)]));
        paste(&mut view, &other().givens().to_string());
        assert_eq!(view.editor.text, file(&[line(fresh(), 1), line(other(), 2)]));
        assert_eq!(
            (&view.board["title"], &view.board["mode"]),
            (&json!("Board 2"), &json!("play"))
        );
    }
}

#[test]
fn a_pasted_row_is_typed_and_80_cells_are_refused() {
    let (mut view, cells) = (empty_board(), fresh().givens().to_string());
    assert!(paste(&mut view, &cells[1..]).contains("80"));
    for row in 0..9 {
        paste(&mut view, &cells[row * 9..][..9]);
    }
    assert_eq!(view.editor.text, file(&[line(fresh(), 1)]));
}

#[test]
fn undo_in_play_stops_before_the_givens() {
    let mut view = empty_board();
    paste(&mut view, PUZZLE);
    view.take_offer();
    view.play("enter", "r1c1", 1);
    view.press("undo");
    assert!(view.press("undo").contains("Edit the givens"));
    assert_eq!(view.editor.text, file(&[line(fresh(), 1)]));
}

#[test]
fn a_missing_given_is_named_before_any_fix() {
    let lacking = fresh().with(cell("r1c3"), Kind::Empty, 0);
    let mut view = View::on(&[line(lacking, 7)], 0);
    view.take_offer();
    let message = view.board["typos"]["message"].as_str().unwrap();
    assert!(
        message.starts_with("A given is probably missing") && message.contains("r1c3"),
        "{message}"
    );
}
