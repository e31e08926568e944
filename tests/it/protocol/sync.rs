use serde_json::{Value, json};
use sudoku_lsp::record::Field;
use tower_lsp::lsp_types::Url;

use crate::support::boards::*;
use crate::support::command::Folder;
use crate::support::editor::*;

#[test]
fn a_duplicate_id_appears_and_clears_on_both_lines() {
    for client in CLIENTS {
        let mut editor = Editor::opened(client, &file(&[line(fresh(), 1), line(other(), 12)]));
        assert!(editor.codes().is_empty());
        editor.edit(range((1, 247), (1, 248)), "");
        let diagnostics = editor.diagnostics();
        assert_eq!(codes(&diagnostics), ["0:duplicate-id", "1:duplicate-id"]);
        let twin = &diagnostics[0]["relatedInformation"][0]["location"]["range"];
        assert_eq!(
            *twin,
            if matches!(client, "vscode" | "neovim") {
                range((1, 246), (1, 247))
            } else {
                Value::Null
            }
        );
        editor.edit(range((0, 0), (0, 0)), "\r\n");
        assert_eq!(editor.codes(), ["0:blank-line", "1:duplicate-id", "2:duplicate-id"]);
        editor.edit(range((0, 0), (2, 0)), "");
        assert!(editor.codes().is_empty());
    }
}

#[test]
fn after_each_edit_the_diagnostics_are_those_of_the_text_opened_anew() {
    let mut lines = vec![
        line(fresh(), 1),
        line(other(), 1),
        line(played(), 2),
        line(fresh(), "x"),
        "Title".into(),
    ];
    let mut editor = Editor::opened("eglot", &file(&lines));
    editor.diagnostics();
    for (at, removed, added) in [
        (2, 1, vec![line(played(), 1)]),
        (3, 1, vec![line(fresh(), "y")]),
        (0, 0, vec![String::new()]),
        (0, 2, vec![]),
        (0, 3, vec![]),
    ] {
        editor.edit(range((at, 0), (at + removed, 0)), &file(&added));
        lines.splice(at..at + removed, added);
        assert_eq!(editor.diagnostics(), Editor::opened("eglot", &file(&lines)).diagnostics());
    }
}

#[test]
fn ranges_are_exact_in_every_position_encoding() {
    for encoding in ["utf-8", "utf-16", "utf-32"] {
        let mut editor = Editor::start(
            json!({ "capabilities": { "general": { "positionEncodings": [encoding] } } }),
        );
        assert_eq!(editor.capabilities["positionEncoding"], encoding);
        let damaged = overtyped(
            &overtyped(&line(fresh(), "1ż"), Field::State, "r1c1", "ł"),
            Field::Pattern,
            "r1c1",
            "😀",
        );
        editor.open(&format!("\u{feff}{damaged}\r\n"));
        let diagnostics = editor.diagnostics();
        assert_eq!(
            diagnostics.iter().map(|it| editor.covered(&it["range"])).collect::<Vec<_>>(),
            ["😀", "ł", "1ż"]
        );
        assert!(editor.hover(0, editor.units("\u{feff}😀")).contains("r1c2: empty"));
        editor.edit(diagnostics[1]["range"].clone(), " ");
        let fix = editor.query(
            "textDocument/formatting",
            json!({ "options": { "tabSize": 1, "insertSpaces": true } }),
        );
        editor.apply_edits(&fix);
        assert_eq!(editor.text, format!("\u{feff}{}\r\n", line(fresh(), "1ż")));
    }
}

#[test]
fn only_cr_and_lf_end_a_line() {
    let mut editor = Editor::opened(
        "vscode",
        &file(&[overtyped(&line(fresh(), 1), Field::State, "r1c1", "\u{2028}")]),
    );
    assert_eq!(editor.codes(), ["0:invalid-character"]);
}

#[test]
fn thousands_of_edits_are_applied_in_order() {
    let mut editor = Editor::opened("neovim", &file(&[line(fresh(), "")]));
    let id: String = (0..3000).map(|index| char::from(b'1' + (index % 9) as u8)).collect();
    for index in 0..id.len() {
        editor.send_change(range((0, 246 + index), (0, 246 + index)), &id[index..=index]);
    }
    editor.send_change(range((1, 0), (1, 0)), &line(other(), id));
    assert_eq!(editor.codes(), ["0:duplicate-id", "1:duplicate-id"]);
}

#[test]
fn diagnostics_clear_on_close_and_return_on_reopening() {
    let mut editor = Editor::opened("helix", "Title\r\n");
    assert_eq!(editor.codes(), ["0:not-a-board"]);
    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": editor.uri } }));
    assert_eq!(editor.notification("textDocument/publishDiagnostics")["diagnostics"], json!([]));
    editor.open("Title\r\n");
    assert_eq!(editor.codes(), ["0:not-a-board"]);
}

#[test]
fn a_uri_comes_back_as_it_was_sent() {
    let mut editor = Editor::start(initialize_params("neovim"));
    for uri in [
        "file:///c%3A/Gry/sudoku.data",
        "file:///C:/Gry/sudoku.data",
        "file:///home/Moje gry/żółw/sudoku.data",
    ] {
        editor.uri = uri.into();
        editor.open(&file(&[line(fresh(), 1), String::new()]));
        assert_eq!(editor.codes(), ["1:blank-line"]);
        assert!(editor.action(0, "refactor.rewrite.solve")["edit"]["changes"][uri].is_array());
    }
}

#[test]
fn line_ends_and_encoding_are_judged_from_the_disk() {
    let text = file(&[line(fresh(), 1), line(other(), 2)]);
    let folder = Folder::with(&text);
    let mut editor = Editor::start(initialize_params("eglot"));
    editor.uri = Url::from_file_path(folder.path("sudoku.data")).unwrap().into();
    editor.open(&text.replace('\r', ""));
    assert!(editor.codes().is_empty());

    folder.write("sudoku.data", format!("\u{feff}{}", text.trim_end()));
    editor.notify("textDocument/didSave", json!({ "textDocument": { "uri": editor.uri } }));
    // The solver may still publish once more for the file as it was.
    editor.diagnostics_when(|all| codes(all) == ["0:byte-order-mark", "1:line-ending"]);

    folder.write(
        "sudoku.data",
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    editor.notify(
        "workspace/didChangeWatchedFiles",
        json!({ "changes": [{ "uri": editor.uri, "type": 2 }] }),
    );
    editor.diagnostics_when(|all| codes(all) == ["0:encoding"]);
}

#[test]
fn a_buffer_with_no_file_has_no_line_end_errors() {
    assert!(Editor::opened("vscode", &line(fresh(), 1)).codes().is_empty());
    assert!(Editor::opened("neovim", "\r\n").codes().is_empty());
}
