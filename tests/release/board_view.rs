//! The `sudoku/*` requests behind a board view.

use serde_json::{Value, json};

use crate::boards::*;
use crate::command::Folder;
use crate::editor::{Editor, at};
use crate::shape::assert_has;

/// An editor on `text`, and the anchor of its first board.
fn viewing(text: &str) -> (Editor, Value) {
    let mut editor = Editor::opened("vscode", text);
    let anchor = editor.query("sudoku/board", json!({ "position": at(0, 0) }))["anchor"].take();
    (editor, anchor)
}

fn apply(editor: &mut Editor, played: &Value) {
    assert_has(played, json!({ "version": editor.version, "edits": "<array>", "anchor": "<any>" }));
    editor.apply_edits(&played["edits"]);
}

fn after(board: Board, action: Value) -> String {
    let (mut editor, anchor) = viewing(&board.line(1));
    let played = editor.query("sudoku/play", json!({ "anchor": anchor, "move": action }));
    apply(&mut editor, &played);
    editor.text.clone()
}

#[test]
fn a_board_has_its_cells_in_row_order() {
    let text = played().with(1, 2, 'h', 3).with(9, 9, 'u', 4).line(7);
    let params = json!({ "position": at(0, STATE + 15) });
    let board = Editor::opened("vscode", &text).query("sudoku/board", params);
    assert_has(
        &board,
        json!({ "anchor": "<any>", "line": 0, "title": "<text>", "facts": ["<text>"], "cursor": 21 }),
    );
    assert_eq!(board["cells"].as_array().unwrap().len(), 81);
    for (cell, digit, kind, conflict) in [
        (0, 1, "entry", false),
        (1, 3, "hint", false),
        (3, 0, "empty", false),
        (6, 7, "given", false),
        (80, 4, "entry", true),
    ] {
        assert_has(
            &board["cells"][cell],
            json!({
                "digit": digit, "kind": kind, "conflict": conflict,
                "candidates": "<array>", "label": "<text>",
            }),
        );
    }
    assert_eq!(board["cells"][3]["candidates"], json!([4, 5, 9]));
}

#[test]
fn a_damaged_board_has_a_problem() {
    let line = overtyped(&overtyped(&fresh().line(1), STATE, "x"), TYPE, "x");
    let (mut editor, anchor) = viewing(&line);
    assert_has(
        &editor.query("sudoku/board", json!({ "anchor": anchor })),
        json!({ "problem": "<text>", "cells": [{ "kind": "unreadable" }] }),
    );
}

#[test]
fn an_anchor_follows_its_board_and_steps_to_the_next() {
    let (mut editor, anchor) = viewing(&fresh().line(1));
    editor.edit(crate::editor::range((0, 0), (0, 0)), &other().line(2));
    for (step, line) in [(None, 1), (Some(-1), 0), (Some(1), 1)] {
        let board = editor.query("sudoku/board", json!({ "anchor": anchor, "step": step }));
        assert_eq!(board["line"], line);
    }
}

#[test]
fn each_move_is_played() {
    let digit = |kind, cell, digit| json!({ "kind": kind, "cell": cell, "digit": digit });
    assert_eq!(after(fresh(), digit("enter", 3, 9)), fresh().with(1, 4, 'u', 9).line(1));
    assert_eq!(after(played(), digit("enter", 0, 0)), fresh().line(1));
    assert_eq!(after(fresh(), digit("give", 1, 3)), other().line(1));
    assert_eq!(after(other(), digit("give", 1, 0)), fresh().line(1));
    assert_eq!(after(played(), json!({ "kind": "solve" })), played().solved().line(1));
    assert_eq!(after(played(), json!({ "kind": "reset" })), fresh().line(1));
    assert_eq!(right_hints(&after(fresh(), json!({ "kind": "hint" }))), 1);

    let forked = after(played(), digit("give", 1, 3));
    assert!(forked.starts_with(&played().line(1)) && forked.ends_with("|2\r\n"));
}

#[test]
fn a_refused_move_has_a_message_and_no_edits() {
    let (mut editor, anchor) = viewing(&fresh().line(1));
    let on_a_given = json!({ "kind": "enter", "cell": 2, "digit": 1 });
    let played = editor.query("sudoku/play", json!({ "anchor": anchor, "move": on_a_given }));
    assert_has(&played, json!({ "message": "<text>" }));
    assert_eq!(played["edits"], json!([]));
}

#[test]
fn a_new_board_is_empty_or_generated() {
    let (mut editor, _) = viewing(&fresh().line(7));
    let played = editor.query("sudoku/newBoard", json!({}));
    apply(&mut editor, &played);
    assert_eq!(editor.text, fresh().line(7) + &Board::empty().line(8));
    assert_eq!(editor.query("sudoku/board", json!({ "anchor": played["anchor"] }))["line"], 1);

    for difficulty in ["easy", "medium", "hard", "diabolical"] {
        let played = editor.query("sudoku/newBoard", json!({ "difficulty": difficulty }));
        apply(&mut editor, &played);
        let rated = Folder::with(&editor.text).run("rate --format json").json();
        assert_eq!(rated.last().unwrap()["difficulty"], difficulty);
    }
}
