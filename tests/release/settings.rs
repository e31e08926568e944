//! The server's settings.

use serde_json::{Value, json};

use crate::boards::*;
use crate::editor::{Editor, initialize_params};
use crate::shape::assert_has;

pub const ADJUSTABLE_CODES: [&str; 9] = [
    "row-order",
    "given-conflict",
    "no-solution",
    "multiple-solutions",
    "entry-conflict",
    "wrong-entry",
    "duplicate-puzzle",
    "undecided",
    "too-many-problems",
];

fn opened_with(settings: Value, text: &str) -> Editor {
    let mut params = initialize_params("vscode");
    params["initializationOptions"] = json!({ "sudoku": settings });
    params["capabilities"]["experimental"] =
        json!({ "sudoku": { "commands": ["sudoku.openBoard"] } });
    let mut editor = Editor::start(params);
    editor.open(text);
    editor
}

#[test]
fn a_severity_is_set_at_start() {
    for (level, number) in [("error", 1), ("warning", 2), ("information", 3), ("hint", 4)] {
        let settings = json!({ "severity": { "wrong-entry": level } });
        let diagnostics = opened_with(settings, &mistaken().line(1)).diagnostics();
        assert_has(&json!(diagnostics), json!([{ "code": "wrong-entry", "severity": number }]));
    }
}

#[test]
fn a_code_is_turned_off_by_the_workspace_configuration() {
    let mut editor = opened_with(json!({}), &mistaken().line(1));
    assert_eq!(editor.codes(), ["0:wrong-entry"]);
    editor.settings = json!({ "severity": { "wrong-entry": "off" } });
    editor.notify("workspace/didChangeConfiguration", json!({ "settings": null }));
    editor.diagnostics_when(<[Value]>::is_empty);
}

#[test]
fn only_an_unknown_code_draws_a_complaint() {
    for code in ADJUSTABLE_CODES {
        // Complaints come in the order of the keys, so one about `code` would be the first.
        let mut editor = opened_with(json!({ "severity": { code: "off", "zzz": "off" } }), "");
        let complaint = editor.notification("window/showMessage")["message"].to_string();
        assert!(complaint.contains("zzz"), "{complaint}");
    }
}

#[test]
fn an_error_cannot_be_turned_off() {
    let mut editor =
        opened_with(json!({ "severity": { "invalid-id": "off" } }), &fresh().line("x"));
    assert_has(&json!(editor.diagnostics()), json!([{ "code": "invalid-id", "severity": 1 }]));
}

#[test]
fn code_lenses_are_off_until_asked_for() {
    let lenses = |settings| {
        opened_with(settings, &fresh().line(1)).query("textDocument/codeLens", json!({}))
    };
    assert!(lenses(json!({})).get(0).is_none());
    assert_has(
        &lenses(json!({ "codeLens": true })),
        json!([
            { "command": { "command": "sudoku.applyAction" } },
            { "command": { "command": "sudoku.openBoard", "arguments": ["untitled:Untitled-1", 0] } },
        ]),
    );
}

#[test]
fn the_language_is_a_setting() {
    let hover = opened_with(json!({ "language": "pl" }), &fresh().line(1)).hover(0, 0);
    assert!(hover.contains("Plansza 1"), "{hover}");
}
