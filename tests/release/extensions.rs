//! The `sudoku/*` requests on a whole file, and those for steps and typos.

use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::boards::*;
use crate::command::Folder;
use crate::editor::{Editor, at};
use crate::shape::assert_has;

fn on_board(board: Board, method: &str, mut params: Value) -> (Editor, Value) {
    let mut editor = Editor::opened("vscode", &board.line(1));
    params["anchor"] =
        editor.query("sudoku/board", json!({ "position": at(0, 0) }))["anchor"].take();
    let answer = editor.query(method, params);
    (editor, answer)
}

fn after_move(board: Board, made: Value) -> String {
    let (mut editor, played) = on_board(board, "sudoku/play", json!({ "move": made }));
    editor.apply_edits(&played["edits"]);
    editor.text.clone()
}

#[test]
fn a_step_has_its_parts_and_its_digit_is_revealed() {
    let (_, step) = on_board(fresh(), "sudoku/step", json!({ "struck": [] }));
    assert_has(
        &step,
        json!({
            "technique": "<text>", "name": "<text>", "guide": "<text>", "nudge": "<text>", "area": ["<integer>"],
            "parts": [{ "text": "<text>", "marks": [{ "cell": "<integer>", "role": "place" }], "links": "<array>" }],
            "legend": [{ "role": "place", "label": "<text>" }], "eliminate": "<array>",
        }),
    );
    let reveal =
        json!({ "kind": "reveal", "cell": step["place"]["cell"], "digit": step["place"]["digit"] });
    assert_eq!(right_hints(&after_move(fresh(), reveal)), 1);

    let struck = json!([{ "cell": 0, "digit": solution_at(0) }]);
    let (_, step) = on_board(fresh(), "sudoku/step", json!({ "struck": struck }));
    assert_has(&step, json!({ "technique": "struck by mistake", "restore": struck }));
}

#[test]
fn a_typo_has_fixes_that_the_move_correct_makes() {
    let mistyped = fresh().with(1, 1, 'w', 3);
    let (_, typos) = on_board(mistyped, "sudoku/typos", json!({}));
    assert_has(
        &typos,
        json!({ "message": "<text>", "open": "<array>", "fixes": [{ "title": "<text>" }] }),
    );
    let corrected =
        after_move(mistyped, json!({ "kind": "correct", "givens": typos["fixes"][0]["givens"] }));
    assert_eq!(Folder::with(corrected).run("check --strict").status, 0);
}

#[test]
fn list_print_and_explain_have_their_keys() {
    let mut editor = Editor::opened("vscode", &(played().line(1) + &other().line(7)));
    assert_has(
        &editor.query("sudoku/list", json!({ "wait": 5000 })),
        json!({
            "version": "<integer>", "unrated": 0,
            "boards": [{ "line": 1, "id": "7", "title": "<text>", "facts": "<text>" }],
        }),
    );
    let page =
        editor.query("sudoku/print", json!({ "ids": "7", "solutions": true }))["html"].to_string();
    assert!(page.contains("Board 7") && !page.contains("Board 1"), "{page}");
    assert_has(
        &editor.request("sudoku/explain", json!({ "code": "blank-line" })),
        json!({ "markdown": "<text>" }),
    );
}

#[test]
fn mend_puts_a_typed_digit_in_its_cell() {
    let mut editor = Editor::opened("vscode", &fresh().line(1));
    editor.edit(json!({ "start": at(0, STATE), "end": at(0, STATE) }), "1");
    let steps = json!([[{ "start": at(0, STATE), "removed": "", "inserted": "1" }]]);
    let mended =
        editor.query("sudoku/mend", json!({ "steps": steps, "cursors": [at(0, STATE + 1)] }));
    assert_has(&mended, json!({ "version": editor.version, "cursors": [at(0, STATE + 1)] }));
    editor.apply_edits(&mended["edits"]);
    assert_eq!(editor.text, played().line(1));
}

#[test]
fn merge_takes_a_text_or_a_file() {
    let theirs = played().line(1);
    let folder = Folder::with(&theirs);
    for source in [
        json!({ "text": theirs }),
        json!({ "uri": Url::from_file_path(folder.path("sudoku.data")).unwrap() }),
    ] {
        let mut editor = Editor::opened("vscode", &fresh().line(1));
        let merged = editor.query(
            "sudoku/merge",
            json!({ "theirs": source, "base": { "text": fresh().line(1) } }),
        );
        assert_has(
            &merged,
            json!({
                "version": editor.version, "summary": "<text>", "preview": "<text>", "notes": "<array>",
                "theirText": theirs.replace('\r', ""),
            }),
        );
        editor.apply_edits(&merged["edits"]);
        assert_eq!(editor.text, theirs);
    }
}

#[test]
fn the_file_on_disk_is_named_by_its_encoding_and_converted() {
    let text = format!("\u{feff}{}", fresh().line(1));
    let folder = Folder::with(Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    let params = json!({ "textDocument": { "uri": Url::from_file_path(folder.path("sudoku.data")).unwrap() } });
    let mut editor = Editor::opened("vscode", "");
    assert_eq!(editor.request("sudoku/fileEncoding", params.clone()), "utf-16le");
    assert_eq!(editor.request("sudoku/convertFile", params.clone()), Value::Null);
    assert_eq!(folder.text(), fresh().line(1));
    assert_eq!(editor.request("sudoku/fileEncoding", params), "utf-8");
}
