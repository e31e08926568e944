//! The requests about the bytes on disk.

use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::support::boards::*;
use crate::support::command::Folder;
use crate::support::editor::{Editor, initialize_params};

fn editing(folder: &Folder, text: &str) -> Editor {
    let mut editor = Editor::start(initialize_params("vscode"));
    editor.uri = Url::from_file_path(folder.path("sudoku.data")).unwrap().into();
    editor.open(text);
    editor
}

#[test]
fn utf16_with_lf_is_told_and_converted() {
    let text = format!("{}\n{}", line(played(), 1), line(other(), 2));
    let folder = Folder::with(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    let mut editor = editing(&folder, &text);
    assert_eq!(editor.codes(), ["0:encoding", "0:line-ending"]);
    assert_eq!(editor.query("sudoku/fileEncoding", json!({})), "utf-16be");
    editor.query("sudoku/convertFile", json!({}));
    assert_eq!(folder.text(), file(&[line(played(), 1), line(other(), 2)]));
    editor.diagnostics_when(<[Value]>::is_empty);
}

#[test]
fn a_binary_file_is_left_whole_with_the_reason() {
    let folder = Folder::with(b"\x01\x02\0\x03\n");
    let mut editor = editing(&folder, "");
    assert_eq!(editor.query("sudoku/fileEncoding", json!({})), Value::Null);
    let params = json!({ "textDocument": { "uri": editor.uri } });
    let reply = editor.try_request("sudoku/convertFile", params);
    assert!(reply["error"]["message"].as_str().unwrap().contains("not text"), "{reply}");
    assert_eq!(folder.bytes(), b"\x01\x02\0\x03\n");
}
