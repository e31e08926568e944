//! A large file holds up no other, and a large change is a small message.

use serde_json::{Value, json};

use crate::support::boards::*;
use crate::support::editor::*;

const LARGE: &str = "untitled:large";

fn numbered(count: usize, end: &str) -> String {
    let fields = fresh().fields();
    (1..=count).map(|id| format!("{fields}{id}{end}")).collect()
}

fn hover(editor: &mut Editor, uri: &str, line: usize) -> u64 {
    editor.ask(
        "textDocument/hover",
        json!({ "textDocument": { "uri": uri }, "position": at(line, 0) }),
    )
}

fn open_large(editor: &mut Editor) {
    let item = json!({ "uri": LARGE, "languageId": "sudoku", "version": 1, "text": numbered(60_000, "\r\n") });
    editor.notify("textDocument/didOpen", json!({ "textDocument": item }));
}

#[test]
fn a_small_file_is_served_while_a_large_one_opens_and_that_one_keeps_its_order() {
    let mut editor = Editor::opened("vscode", &file(&[line(fresh(), 1)]));
    open_large(&mut editor);
    let (before, cancelled) = (hover(&mut editor, LARGE, 0), hover(&mut editor, LARGE, 0));
    editor.notify("$/cancelRequest", json!({ "id": cancelled }));
    for version in 2..302 {
        let changes = [json!({ "range": range((0, 0), (1, 0)), "text": "" })];
        let params = json!({ "textDocument": { "uri": LARGE, "version": version }, "contentChanges": changes });
        editor.notify("textDocument/didChange", params);
    }
    let (after, small) =
        (hover(&mut editor, LARGE, 0), hover(&mut editor, "untitled:Untitled-1", 0));
    let first = editor.wait_for(|message| message["result"]["contents"].is_object());
    assert_eq!(first["id"], small);
    assert_eq!(editor.reply_to(cancelled)["error"]["code"], -32800);
    for (id, board) in [(before, "Board 1*"), (after, "Board 301*")] {
        assert!(
            editor.reply_to(id)["result"]["contents"]["value"].as_str().unwrap().contains(board)
        );
    }
}

#[test]
fn a_file_that_is_closed_while_it_opens_is_left_with_no_diagnostics() {
    let mut editor = Editor::start(initialize_params("vscode"));
    open_large(&mut editor);
    let asked = hover(&mut editor, LARGE, 0);
    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": LARGE } }));
    editor.reply_to(asked);
    editor.open("\r\n");
    let is_published = |message: &Value| message["method"] == "textDocument/publishDiagnostics";
    let mut published = std::iter::repeat_with(|| editor.wait_for(is_published)["params"].take());
    assert_eq!(published.next().unwrap(), json!({ "uri": LARGE, "diagnostics": [] }));
    assert!(published.take_while(|it| it["uri"] == LARGE).all(|it| it["diagnostics"] == json!([])));
}

#[test]
fn thousands_of_repairs_come_as_few_edits_that_keep_the_lines_between() {
    let mut editor = Editor::opened("vscode", &numbered(2_500, "\r\n\r\n"));
    let options = json!({ "options": { "tabSize": 4, "insertSpaces": true } });
    let edits = editor.query("textDocument/formatting", options);
    assert!(edits.as_array().unwrap().len() <= 1_000);
    editor.apply_edits(&edits);
    assert!(editor.text == numbered(2_500, "\r\n"));
}

#[test]
fn a_long_action_shows_a_bar_whose_button_stops_it() {
    let hopeless = (0..4_000)
        .map(|id| format!("{}x{id}|pwpwpwpwpwpwpw|{}|1\r\n", "12 3".repeat(9), "9 8".repeat(9)));
    let mut editor =
        Editor::opened("vscode", &(file(&[line(fresh(), 1)]) + &hopeless.collect::<String>()));
    let repair = editor.action(0, "source.repair.sudoku");
    let asked = editor.ask("codeAction/resolve", repair);
    let begun = editor.wait_for(|message| message["params"]["value"]["title"] == "Repair the file");
    editor.notify("window/workDoneProgress/cancel", json!({ "token": begun["params"]["token"] }));
    assert_eq!(editor.reply_to(asked)["error"]["code"], -32800);
    editor.wait_for(|message| message["params"]["value"]["kind"] == "end");
}
