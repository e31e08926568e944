//! The log on standard error.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::command::program;

fn log_of(level: &str, notifications: &[(&str, Value)]) -> String {
    let mut server = program();
    server.env("SUDOKU_LSP_LOG", level).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut server = server.stderr(Stdio::piped()).spawn().unwrap();
    let calls =
        notifications.iter().map(|(method, params)| json!({ "method": method, "params": params }));
    for message in [json!({ "id": 1, "method": "initialize" })].into_iter().chain(calls) {
        let body = message.to_string();
        write!(server.stdin.as_ref().unwrap(), "Content-Length: {}\r\n\r\n{body}", body.len())
            .unwrap();
    }
    drop(server.stdin.take());
    String::from_utf8(server.wait_with_output().unwrap().stderr).unwrap()
}

fn open() -> (&'static str, Value) {
    let item = json!({ "uri": "untitled:1", "languageId": "sudoku", "version": 1, "text": "" });
    ("textDocument/didOpen", json!({ "textDocument": item }))
}

#[test]
fn it_is_quiet_unless_it_is_turned_up() {
    assert_eq!(log_of("", &[open()]), "");
    assert!(log_of("debug", &[open()]).contains("textDocument/didOpen"));
    assert!(log_of("loud", &[]).contains("SUDOKU_LSP_LOG is not off, error, warn"));
}

#[test]
fn it_says_which_message_was_dropped_and_why() {
    let document = json!({ "uri": "untitled:1", "version": 2 });
    let malformed = ("textDocument/didChange", json!({ "textDocument": document }));
    let log = log_of("", &[open(), malformed.clone()]);
    assert!(log.contains("WARN") && log.contains("didChange"), "{log}");
    assert!(log.contains("missing field `contentChanges`"), "{log}");
    assert_eq!(log_of("off", &[open(), malformed]), "");

    let change = json!({ "textDocument": document, "contentChanges": [] });
    assert!(log_of("", &[("textDocument/didChange", change)]).contains("the file is not open"));
}
