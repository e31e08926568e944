//! The diagnostic codes and their severities. No known board provokes `undecided`, so only its
//! name is pinned, in `settings`.

use serde_json::json;

use crate::boards::*;
use crate::command::Folder;
use crate::editor::Editor;
use crate::shape::assert_has;

/// Each code that the text alone decides, with its severity and a file that has it.
fn cases() -> Vec<(&'static str, &'static str, String)> {
    let line = fresh().line(1);
    let rows = cells(PUZZLE).replace('.', " ");
    let letters: String = rows.chars().map(|cell| if cell == ' ' { 'p' } else { 'w' }).collect();
    vec![
        ("blank-line", "error", format!("{line}\r\n")),
        ("not-a-board", "error", format!("My boards\r\n{line}")),
        ("field-count", "error", line.replace('|', ";")),
        ("field-length", "error", line[1..].into()),
        ("invalid-character", "error", overtyped(&line, 0, "x")),
        ("type-mismatch", "error", overtyped(&line, STATE, "1")),
        ("invalid-id", "error", fresh().line("1a")),
        ("duplicate-id", "error", other().line(1) + &line),
        ("too-large", "error", format!("{line}{}\r\n", "1".repeat(70_000))),
        ("row-order", "warning", format!("{rows}|{letters}|{rows}|1\r\n")),
        ("given-conflict", "warning", fresh().with(1, 1, 'w', 6).line(1)),
        ("no-solution", "warning", fresh().with(1, 1, 'w', 3).line(1)),
        ("multiple-solutions", "warning", Board::empty().with(1, 1, 'w', 3).line(1)),
        ("entry-conflict", "warning", fresh().with(1, 1, 'u', 6).line(1)),
        ("wrong-entry", "information", mistaken().line(1)),
        ("duplicate-puzzle", "information", fresh().line(2) + &line),
    ]
}

#[track_caller]
fn assert_checked(bytes: impl AsRef<[u8]>, code: &str, severity: &str) {
    let run = Folder::with(bytes).run("check --format json");
    assert_has(&json!(run.json()), json!([{ "code": code, "severity": severity }]));
    assert_eq!(run.status, i32::from(severity == "error"), "{code}");
}

#[test]
fn check_reports_each_code() {
    for (code, severity, text) in cases() {
        assert_checked(text, code, severity);
    }
}

#[test]
fn the_server_reports_each_code() {
    for (code, severity, text) in cases() {
        let number = match severity {
            "error" => 1,
            "warning" => 2,
            _ => 3,
        };
        let diagnostics = Editor::opened("vscode", &text)
            .diagnostics_when(|all| all.iter().any(|it| it["code"] == code));
        assert_has(
            &json!(diagnostics),
            json!([{ "code": code, "severity": number, "message": "<text>", "range": "<any>" }]),
        );
    }
}

#[test]
fn the_bytes_on_disk_are_judged_and_a_plugin_can_fix_them() {
    let line = fresh().line(1);
    let marked = format!("\u{feff}{line}");
    for (code, bytes) in [
        ("encoding", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("byte-order-mark", marked.into_bytes()),
        ("line-ending", line.replace('\r', "").into_bytes()),
    ] {
        assert_checked(&bytes, code, "error");

        let folder = Folder::with(&bytes);
        let mut editor = Editor::with_commands(&["sudoku.saveForGame"]);
        let path = folder.path("sudoku.data").display().to_string().replace('\\', "/");
        editor.uri = format!("file:///{}", path.trim_start_matches('/').replace(' ', "%20"));
        editor.open(&line);
        let diagnostics = editor.diagnostics_when(|all| !all.is_empty());
        assert_has(&json!(diagnostics), json!([{ "code": code, "severity": 1 }]));
        assert_has(
            &json!(editor.actions(diagnostics[0]["range"].clone(), Some("quickfix"))),
            json!([{ "command": { "command": "sudoku.saveForGame", "arguments": [editor.uri] } }]),
        );

        assert_eq!((folder.run("fmt").status, folder.text()), (0, line.clone()));
    }
}

#[test]
fn an_editor_is_told_when_it_gets_only_some_problems() {
    let text = fresh().line(1) + &"\r\n".repeat(20_000);
    assert_has(
        &json!(Editor::opened("vscode", &text).diagnostics()),
        json!([{ "code": "too-many-problems", "severity": 3 }]),
    );
}
