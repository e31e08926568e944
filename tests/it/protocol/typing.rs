//! On-type formatting.

use serde_json::{Value, json};
use sudoku_lsp::record::{Board, Field, Kind};

use crate::support::boards::*;
use crate::support::editor::*;

#[derive(Clone, Copy, Debug)]
enum Mode {
    Insert,
    Overtype,
}

fn ask(editor: &mut Editor, line: usize, cursor: usize, key: char) -> Value {
    let options = json!({ "tabSize": 4, "insertSpaces": true });
    editor.query(
        "textDocument/onTypeFormatting",
        json!({ "position": at(line, cursor), "ch": key, "options": options }),
    )
}

/// A fast typist's editor drops every answer but the last.
fn type_keys(editor: &mut Editor, start: usize, keys: &str, mode: Mode, is_fast: bool) {
    for (index, key) in keys.char_indices() {
        let column = start + index;
        editor.edit(range((0, column), (0, column + mode as usize)), &key.to_string());
        let edits = ask(editor, 0, column + 1, key);
        if edits.is_array() && (!is_fast || index + 1 == keys.len()) {
            editor.apply_edits(&edits);
        }
    }
}

#[track_caller]
fn check(before: Board, field: Field, name: &str, keys: &str, after: Board) {
    for mode in [Mode::Insert, Mode::Overtype] {
        for is_fast in [false, true] {
            let mut editor = Editor::opened("vscode", &file(&[line(before, "07")]));
            type_keys(&mut editor, column(field, name), keys, mode, is_fast);
            assert_eq!(editor.text, file(&[line(after, "07")]), "{mode:?}, fast: {is_fast}");
        }
    }
}

#[test]
fn digits_typed_into_state_become_entries_and_skip_givens() {
    check(
        fresh(),
        Field::State,
        "r1c1",
        "13542",
        entered(fresh(), &[("r1c1", 1), ("r1c2", 3), ("r2c2", 2)]),
    );
    check(played(), Field::State, "r1c3", "5", played());
}

#[test]
fn a_space_clears_an_entry_but_not_a_given() {
    check(played(), Field::State, "r1c1", "   ", played().with(cell("r1c1"), Kind::Empty, 0));
}

#[test]
fn a_digit_over_a_hint_becomes_an_entry() {
    let before = played().with(cell("r9c8"), Kind::Hint, 1);
    check(before, Field::State, "r9c8", "25", entered(before, &[("r9c8", 2), ("r9c9", 5)]));
}

#[test]
fn digits_typed_into_pattern_become_givens() {
    let after = fresh().with(cell("r1c2"), Kind::Given, 3).with(cell("r1c3"), Kind::Empty, 0);
    check(fresh(), Field::Pattern, "r1c2", "3 ", after);
}

#[test]
fn a_key_past_the_end_of_a_field_is_dropped() {
    check(fresh(), Field::State, "r9c9", "91", entered(fresh(), &[("r9c9", 9)]));
    check(fresh(), Field::Pattern, "r9c9", "91", fresh().with(cell("r9c9"), Kind::Given, 9));
}

#[test]
fn a_given_typed_on_a_board_with_entries_makes_a_new_board() {
    for (name, mode) in [("r1c1", Mode::Insert), ("r1c2", Mode::Overtype)] {
        let mut editor = Editor::opened("neovim", &file(&[line(played(), 7)]));
        type_keys(&mut editor, column(Field::Pattern, name), "3", mode, false);
        assert_eq!(
            editor.text,
            file(&[line(played(), 7), line(fresh().with(cell(name), Kind::Given, 3), 8)])
        );
    }
}

#[test]
fn the_typed_digit_stays_so_that_the_cursor_does() {
    let mut editor = Editor::opened("vscode", &file(&[line(fresh(), 1)]));
    let state = column(Field::State, "r1c2");
    editor.edit(range((0, state), (0, state)), "3");
    let expected = json!([
        { "range": range((0, state - 82), (0, state - 81)), "newText": "u" },
        { "range": range((0, state + 1), (0, state + 2)), "newText": "" },
    ]);
    assert_eq!(ask(&mut editor, 0, state + 1, '3'), expected);
}

#[test]
fn the_cursor_overrules_where_the_editor_says_a_space_went_in() {
    let before = entered(fresh(), &[("r1c6", 4)]);
    let mut editor = Editor::opened("neovim", &file(&[line(before, 1)]));
    let run_end = column(Field::State, "r1c6");
    editor.edit(range((0, run_end), (0, run_end)), " ");
    let edits = ask(&mut editor, 0, column(Field::State, "r1c4") + 1, ' ');
    editor.apply_edits(&edits);
    assert_eq!(editor.text, file(&[line(before, 1)]));
}

#[test]
fn backspace_takes_back_a_key_that_is_not_in_its_cell_yet() {
    let mut editor = Editor::opened("vscode", &file(&[line(fresh(), 1)]));
    let start = column(Field::State, "r1c1");
    editor.edit(range((0, start), (0, start)), "1");
    editor.edit(range((0, start + 1), (0, start + 1)), "9");
    editor.edit(range((0, start + 1), (0, start + 2)), "");
    type_keys(&mut editor, start + 1, "3", Mode::Insert, false);
    assert_eq!(editor.text, file(&[line(entered(fresh(), &[("r1c1", 1), ("r1c2", 3)]), 1)]));
}

#[test]
fn a_line_that_was_left_before_its_answer_came_is_mended_when_asked_again() {
    let mut editor = Editor::opened("vscode", &file(&[line(fresh(), 1), line(fresh(), 2)]));
    let start = column(Field::State, "r1c1");
    editor.edit(range((0, start), (0, start)), "1");
    editor.edit(range((1, start), (1, start)), "3");
    for index in 0..2 {
        let edits = ask(&mut editor, index, 0, '1');
        editor.apply_edits(&edits);
    }
    let with = |digit, id| line(entered(fresh(), &[("r1c1", digit)]), id);
    assert_eq!(editor.text, file(&[with(1, 1), with(3, 2)]));
}

#[test]
fn nothing_happens_in_the_id_or_on_a_line_that_was_damaged() {
    let sound = line(played(), 1);
    for (before, column) in [(sound.clone(), 246), (sound.clone(), 100), (sound[1..].into(), 170)] {
        let mut editor = Editor::opened("vscode", &file(&[before]));
        editor.edit(range((0, column), (0, column)), "5");
        assert_eq!(ask(&mut editor, 0, column + 1, '5'), Value::Null);
    }
}
