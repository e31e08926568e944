//! The kinds of code action, and the commands that carry them.

use serde_json::json;

use crate::boards::*;
use crate::editor::{CLIENTS, Editor, range};
use crate::shape::assert_has;

/// The text after the first action of exactly this kind, on the first line.
fn performed(client: &str, kind: &str, text: &str) -> String {
    let mut editor = Editor::opened(client, text);
    let actions = editor.actions(range((0, 0), (0, 0)), Some(kind));
    editor.perform(actions.into_iter().find(|action| action["kind"] == kind).expect(kind));
    editor.text.clone()
}

#[test]
fn the_kinds_and_commands_are_advertised() {
    let kinds = [
        "quickfix",
        "quickfix.renormalize",
        "refactor.copy",
        "refactor.nudge",
        "refactor.rewrite.delete",
        "refactor.rewrite.duplicate",
        "refactor.rewrite.fill",
        "refactor.rewrite.givens",
        "refactor.rewrite.givensInPlace",
        "refactor.rewrite.hint",
        "refactor.rewrite.reset",
        "refactor.rewrite.solve",
        "source.fixAll.sudoku",
    ];
    assert_has(
        &Editor::with_commands(&[]).capabilities,
        json!({
            "codeActionProvider": { "codeActionKinds": kinds, "resolveProvider": true },
            "executeCommandProvider": { "commands": ["sudoku.applyAction", "sudoku.showMessage"] },
        }),
    );
}

#[test]
fn each_kind_makes_its_edit_in_every_client() {
    let line = played().line(1);
    let as_givens = fresh().with(1, 1, 'w', 1);
    let two = line.clone() + &other().line(2);
    let cases = [
        ("refactor.rewrite.solve", line.clone(), played().solved().line(1)),
        ("refactor.rewrite.hint", mistaken().line(1), fresh().line(1)),
        ("refactor.rewrite.reset", line.clone(), fresh().line(1)),
        ("refactor.rewrite.duplicate", line.clone(), line.clone() + &played().line(2)),
        ("refactor.rewrite.givens", line.clone(), line.clone() + &as_givens.line(2)),
        ("refactor.rewrite.givensInPlace", line.clone(), as_givens.line(1)),
        ("refactor.rewrite.delete", two.clone(), other().line(2)),
        ("quickfix.renormalize", zeroed(&line), line.clone()),
        ("quickfix", played().line("") + &other().line(2), played().line(3) + &other().line(2)),
        ("quickfix", format!("\r\n{line}"), line.clone()),
        ("quickfix", cells(PUZZLE) + "\r\n", fresh().line(1)),
        ("source.fixAll.sudoku", zeroed(&two), two),
    ];
    for client in CLIENTS {
        for (kind, before, after) in &cases {
            assert_eq!(&performed(client, kind, before), after, "{kind} in {client}");
        }
    }
}

#[test]
fn hint_and_fill_place_right_digits() {
    let hints = |kind| right_hints(&performed("vscode", kind, &fresh().line(1)));
    assert_eq!(hints("refactor.rewrite.hint"), 1);
    assert!(hints("refactor.rewrite.fill") > 1);
}

#[test]
fn renormalize_makes_some_board_of_ambiguous_damage() {
    let damaged = overtyped(&fresh().line(1), STATE + 2, "9");
    let repaired = performed("vscode", "quickfix.renormalize", &damaged);
    assert_eq!(crate::command::Folder::with(&repaired).run("check").status, 0);
    assert!(repaired.ends_with("|1\r\n"));
}

#[test]
fn a_nudge_shows_a_message_and_changes_nothing() {
    for client in CLIENTS {
        let mut editor = Editor::opened(client, &fresh().line(1));
        let action = editor.action(0, "refactor.nudge");
        editor.perform(action);
        assert_has(&editor.notification("window/showMessage"), json!({ "message": "<text>" }));
        assert_eq!(editor.text, fresh().line(1));
    }
}

#[test]
fn copy_ends_in_the_client_command() {
    let mut editor = Editor::with_commands(&["sudoku.copyText"]);
    editor.open(&played().line(1));
    assert_has(
        &editor.action(0, "refactor.copy"),
        json!({ "command": { "command": "sudoku.copyText", "arguments": [cells(PUZZLE)] } }),
    );
}

#[test]
fn a_plugin_is_told_why_an_action_cannot_apply() {
    let mut editor = Editor::with_commands(&[]);
    editor.open(&fresh().solved().line(1));
    let action = editor.action(0, "refactor.rewrite.solve");
    assert_has(&action, json!({ "disabled": { "reason": "<text>" } }));
}

#[test]
fn show_message_shows_its_argument() {
    let mut editor = Editor::with_commands(&[]);
    let command = json!({ "command": "sudoku.showMessage", "arguments": ["Hello"] });
    editor.request("workspace/executeCommand", command);
    assert_eq!(editor.notification("window/showMessage")["message"], "Hello");
}

#[test]
fn apply_action_edits_for_a_client_that_cannot_resolve() {
    let boards = |board: Board| (1..=100).map(|id| board.line(id)).collect::<String>();
    let mut editor = Editor::opened("eglot", &boards(fresh()));
    let action = editor.actions(range((0, 0), (100, 0)), Some("refactor.rewrite.solve")).remove(0);
    assert_eq!(action["command"]["command"], "sudoku.applyAction");
    editor.ask("workspace/executeCommand", action["command"].clone());
    let request = editor.notification("workspace/applyEdit");
    editor.apply(&request["edit"]);
    assert_eq!(editor.text, boards(fresh().solved()));
}
