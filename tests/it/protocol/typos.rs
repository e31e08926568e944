//! Correcting a puzzle that was copied with one slip, in the text and in a board view.

use serde_json::{Value, json};
use sudoku_lsp::record::{Board, Kind};

use crate::support::boards::*;
use crate::support::editor::*;
use crate::support::view::View;

fn with_givens(board: Board, givens: &[(&str, u8)]) -> Board {
    givens.iter().fold(board, |board, &(name, digit)| board.with(cell(name), Kind::Given, digit))
}

fn typos(view: &mut View) -> Value {
    view.editor.query("sudoku/typos", json!({ "anchor": view.anchor }))
}

#[test]
fn each_kind_of_slip_has_a_quick_fix_that_names_its_cell_and_keeps_the_entries() {
    for (slip, title) in [
        (&[("r5c5", 8)][..], "Change the given 8 in r5c5 to 9"),
        (&[("r8c2", 0), ("r8c3", 9)], "Move the given 9 from r8c3 to r8c2"),
        (&[("r2c2", 4)], "Remove the given 4 from r2c2"),
    ] {
        let mut editor = Editor::opened("vscode", &file(&[line(with_givens(played(), slip), 7)]));
        let fixes = editor.actions(range((0, 0), (0, 0)), Some("quickfix"));
        let fixes: Vec<_> = fixes.into_iter().filter(|fix| fix.get("disabled").is_none()).collect();
        assert!(fixes.len() <= 5 && fixes.iter().all(|fix| fix.get("isPreferred").is_none()));
        editor.perform(fixes.into_iter().find(|fix| fix["title"] == title).expect(title));
        assert_eq!(editor.text, file(&[line(played(), 7)]));
    }
}

#[test]
fn a_view_corrects_in_place_and_is_told_of_an_entry_that_gives_way() {
    let slipped = entered(with_givens(played(), &[("r8c2", 0), ("r8c3", 9)]), &[("r8c2", 2)]);
    let mut view = View::on(&[line(slipped, 7)], 0);
    let found = typos(&mut view);
    let title = "Move the given 9 from r8c3 to r8c2, replacing your 2 there";
    let fix = found["fixes"].as_array().unwrap().iter().find(|fix| fix["title"] == title).unwrap();
    let correct = json!({ "kind": "correct", "givens": fix["givens"] });
    view.send("sudoku/play", json!({ "anchor": view.anchor, "move": correct }));
    assert_eq!(view.editor.text, file(&[line(played(), 7)]));
    assert_eq!(typos(&mut view), json!({ "fixes": [], "open": [] }));
}

#[test]
fn the_cells_on_which_solutions_differ_are_named() {
    // They hold 1 and 4 crosswise.
    let names = ["r7c3", "r7c5", "r8c3", "r8c5"];
    let board = with_givens(Board::new(grid(SOLUTION)), &names.map(|name| (name, 0)));
    let mut view = View::on(&[line(board, 7)], 0);
    let message = view.editor.diagnostics().remove(0)["message"].take();
    assert!(
        message.as_str().unwrap().ends_with("differ only in r7c3, r7c5, r8c3 and r8c5."),
        "{message}"
    );
    assert_eq!(typos(&mut view)["open"], json!(names.map(|name| cell(name).index())));
}
