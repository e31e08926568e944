//! The protocol extensions behind the board views.

use serde_json::json;
use sudoku_lsp::record::{Board, Kind};
use sudoku_lsp::sudoku::Grid;

use crate::support::boards::*;
use crate::support::editor::*;
use crate::support::view::View;

#[test]
fn a_board_is_sent_in_row_order_with_candidates_and_labels() {
    let board = View::on(&[line(played(), 7)], 0).look(None);
    assert_eq!((&board["title"], board.get("problem")), (&json!("Board 7"), None));
    let entry = json!({ "digit": 3, "kind": "entry", "conflict": false, "candidates": [], "struck": [], "notes": [], "label": "row 5, column 4: entry 3" });
    assert_eq!(board["cells"][cell("r5c4").index()], entry);
    assert_eq!(board["cells"][1]["candidates"], json!([3, 5]));
}

#[test]
fn moves_are_edits_and_a_given_is_protected() {
    let mut view = View::on(&[line(fresh(), 7)], 0);
    view.play("enter", "r1c1", 3);
    view.play("enter", "r5c4", 3);
    view.play("enter", "r1c1", 0);
    assert!(view.play("enter", "r1c3", 1).contains("given"));
    let after = entered(fresh(), &[("r5c4", 3)]);
    assert_eq!(view.editor.text, file(&[line(after, 7)]));
    view.play("solve", "r1c1", 0);
    assert_eq!(view.editor.text, file(&[line(solved(after), 7)]));
    view.play("reset", "r1c1", 0);
    assert_eq!(view.editor.text, file(&[line(fresh(), 7)]));
}

#[test]
fn changing_givens_keeps_progress_on_the_old_board() {
    let mut view = View::on(&[line(played(), 7), line(other(), 9)], 0);
    assert!(view.play("give", "r1c2", 3).contains("new board 10"));
    view.play("give", "r1c3", 0);
    let new = fresh().with(cell("r1c2"), Kind::Given, 3).with(cell("r1c3"), Kind::Empty, 0);
    assert_eq!(view.editor.text, file(&[line(played(), 7), line(new, 10), line(other(), 9)]));
}

#[test]
fn the_view_follows_its_board_and_never_writes_to_another() {
    let mut view = View::on(&[line(fresh(), 7)], 0);
    view.editor.edit(range((0, 0), (0, 0)), &file(&[line(fresh(), 8)]));
    view.play("enter", "r1c1", 1);
    let ours = line(entered(fresh(), &[("r1c1", 1)]), 7);
    assert_eq!(view.editor.text, file(&[&line(fresh(), 8), &ours]));

    let endings = [
        (file(&[ours.replace('|', ";")]), "damaged"),
        (file(&[&ours, &ours]), "same id"),
        (String::new(), "no longer"),
        (file(&[line(other(), 7)]), "no longer"),
    ];
    for (rest, problem) in endings {
        view.editor.edit(range((1, 0), (view.editor.text.lines().count(), 0)), &rest);
        let before = view.editor.text.clone();
        assert!(view.look(None)["problem"].as_str().unwrap().contains(problem));
        assert!(view.play("enter", "r1c2", 3).contains(problem));
        assert_eq!(view.editor.text, before);
    }
    view.editor.edit(range((0, 0), (2, 0)), &file(&[ours]));
    assert_eq!((&view.look(None)["line"], view.look(None).get("problem")), (&json!(0), None));
}

#[test]
fn stepping_skips_other_lines_and_stays_at_the_ends() {
    let mut view = View::on(&[line(fresh(), 7), "Title".into(), line(other(), 2)], 0);
    assert_eq!([-1, 1, 1, -1].map(|step| view.look(Some(step))["line"].take()), [0, 2, 2, 0]);
}

#[test]
fn a_new_board_is_appended_to_any_file() {
    let empty = Board::new(Grid::EMPTY);
    for (before, after) in [
        (vec![], vec![line(empty, 1)]),
        (vec![String::new()], vec![line(empty, 1)]),
        (vec![line(fresh(), 7)], vec![line(fresh(), 7), line(empty, 8)]),
    ] {
        let mut view = View::on(&before, 0);
        view.send("sudoku/newBoard", json!({}));
        assert_eq!(
            (view.look(None)["line"].take(), &view.editor.text),
            (json!(after.len() - 1), &file(&after))
        );
    }
}

#[test]
fn a_new_board_that_takes_a_deleted_boards_id_is_not_taken_for_it() {
    let one_given = Board::new(Grid::EMPTY).with(cell("r1c3"), Kind::Given, 6);
    let mut view = View::on(&[line(fresh(), 7)], 0);
    for newcomer in [Board::new(Grid::EMPTY), one_given] {
        view.editor.edit(range((0, 0), (1, 0)), &file(&[line(newcomer, 7)]));
        assert!(view.look(None)["problem"].as_str().unwrap().contains("no longer"));
    }
}
