use serde_json::json;
use sudoku_lsp::record::Field;

use crate::support::boards::*;
use crate::support::editor::*;

#[test]
fn the_editor_gets_500_errors_first_with_the_true_count() {
    let mut lines: Vec<String> = (0..600).map(|id| line(fresh(), id)).collect();
    lines.extend(vec!["Title".into(); 450]);
    let diagnostics = Editor::opened("vscode", &file(&lines)).diagnostics();
    let count = |code: &str| diagnostics.iter().filter(|it| it["code"] == code).count();
    assert_eq!(
        (count("not-a-board"), count("duplicate-puzzle"), diagnostics.len()),
        (450, 50, 501)
    );
    assert!(diagnostics[500]["message"].as_str().unwrap().contains("1049 problems"));
}

#[test]
fn the_line_being_edited_is_never_starved() {
    let mut editor = Editor::opened("neovim", &file(&vec![line(fresh(), 7); 20_000]));
    let at = column(Field::State, "r1c1");
    editor.edit(range((19_000, at), (19_000, at + 1)), "x");
    let codes = editor.codes();
    assert!(codes.len() == 501 && codes.contains(&"19000:invalid-character".into()));
}

#[test]
fn a_file_past_the_limit_is_read_once_it_is_back_within_it() {
    let mut editor = Editor::opened("vscode", &"\n".repeat(1_000_001));
    assert_eq!(editor.codes(), ["0:too-large"]);
    editor.send_change(range((2, 0), (1_000_001, 0)), "");
    assert_eq!(editor.codes(), ["0:blank-line", "1:blank-line"]);
}

#[test]
fn a_binary_file_gets_one_message() {
    assert_eq!(Editor::opened("vscode", &"MZ\0\x01\n".repeat(100)).codes(), ["0:not-a-board"]);
}

#[test]
fn file_text_does_not_reach_a_hover() {
    let mut editor = Editor::opened("vscode", &file(&[line(fresh(), "7](x)<b>"), "```<b>".into()]));
    editor.notify("sudoku/didChangeTheme", json!({ "theme": "dark" }));
    for hover in [editor.hover(0, 0), editor.hover(1, 0)] {
        assert!(
            hover.contains("Damaged") && !hover.contains("<b>") && !hover.contains("](x)"),
            "{hover}"
        );
    }
}

#[test]
fn the_server_ends_with_its_editor_though_the_input_stays_open() {
    let stand_in = Editor::spawn();
    let mut editor = Editor::start(json!({ "processId": stand_in.child.id() }));
    editor.open("Title");
    assert_eq!(editor.codes(), ["0:not-a-board"]);
    drop(stand_in);
    assert_eq!(editor.exit_status(), 1);
}
