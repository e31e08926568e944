//! Input on which tower-lsp's own loop hangs, quits or drops an edit.

use serde_json::{Value, json};

use crate::support::boards::*;
use crate::support::editor::*;

fn editor() -> Editor {
    Editor::opened("vscode", &file(&[line(fresh(), 7)]))
}

#[track_caller]
fn assert_alive(editor: &mut Editor) {
    assert!(editor.hover(0, 0).contains("Board 7"));
}

#[test]
fn exit_ends_the_server_with_its_input_still_open() {
    for params in [Value::Null, json!({})] {
        let mut editor = editor();
        assert_eq!(editor.request("shutdown", params), Value::Null);
        editor.notify("exit", Value::Null);
        assert_eq!(editor.exit_status(), 0);
    }
    let mut editor = editor();
    editor.notify("exit", Value::Null);
    assert_eq!(editor.exit_status(), 1);
}

#[test]
fn the_end_of_input_ends_a_server_that_awaits_the_client() {
    let mut editor = editor();
    editor.notification("workspace/configuration");
    drop(editor.child.stdin.take());
    assert_eq!(editor.exit_status(), 1);
}

#[test]
fn a_body_that_is_not_json_rpc_gets_a_reply() {
    let mut editor = editor();
    for (body, code) in
        [("{oops", -32700), ("", -32700), ("[1]", -32600), ("{\"id\":null,\"method\":5}", -32600)]
    {
        editor.send_body(body.as_bytes());
        assert_eq!(
            editor.wait_for(|message| message.get("error").is_some())["error"]["code"],
            code,
            "{body}"
        );
    }
    assert_alive(&mut editor);
}

#[test]
fn bad_characters_in_a_text_become_replacement_characters() {
    let mut editor = editor();
    editor.version += 1;
    let change = json!({ "range": range((0, 0), (0, 2)), "text": "@" });
    let params = json!({ "textDocument": { "uri": editor.uri, "version": editor.version }, "contentChanges": [change] });
    let body = json!({ "jsonrpc": "2.0", "method": "textDocument/didChange", "params": params })
        .to_string();
    let (before, after) = body.split_once('@').unwrap();
    editor.send_body(&[before.as_bytes(), b"\\ud83d\xff", after.as_bytes()].concat());
    let diagnostics = editor.diagnostics();
    assert_eq!(codes(&diagnostics), ["0:invalid-character"; 2]);
    assert!(diagnostics[0]["message"].as_str().unwrap().contains("unreadable"));
}

#[test]
fn odd_headers_are_read_and_a_bad_length_ends_the_server() {
    let mut editor = editor();
    let body = r#"{"jsonrpc":"2.0","id":900,"method":"$/unknown"}"#;
    editor.send_bytes(
        format!(
            "content-type: text/x; charset=utf8\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        )
        .as_bytes(),
    );
    assert_eq!(editor.reply_to(900)["error"]["code"], -32601);
    editor.send_bytes(b"Content-Length: many\r\n\r\n{}");
    assert_eq!(editor.exit_status(), 1);
}

#[test]
fn answers_that_nobody_awaits_are_ignored() {
    let mut editor = editor();
    let id = editor.wait_for(|message| message["method"] == "workspace/configuration")["id"].take();
    editor.notify("$/cancelRequest", json!({ "id": id }));
    for id in [id.clone(), id, json!("never asked"), Value::Null] {
        editor.send(json!({ "id": id, "error": { "code": "odd" } }));
    }
    assert_alive(&mut editor);
}

#[test]
fn hundreds_of_messages_may_queue_while_the_server_awaits_the_client() {
    let mut editor = editor();
    editor.notification("workspace/configuration");
    let params = json!({ "textDocument": { "uri": editor.uri }, "position": at(0, 0) });
    let ids: Vec<u64> =
        (0..500).map(|_| editor.ask("textDocument/hover", params.clone())).collect();
    assert!(ids.into_iter().all(|id| editor.reply_to(id)["result"].is_object()));
}

#[test]
fn one_odd_field_does_not_spoil_initialize() {
    let mut params = initialize_params("helix");
    params["rootUri"] = "".into();
    params["capabilities"]["textDocument"]["hover"] = 7.into();
    assert_eq!(Editor::start(params).capabilities["positionEncoding"], "utf-8");
}

#[test]
fn positions_out_of_range_are_clamped() {
    let mut editor = editor();
    let far = (1u64 << 53) - 1;
    let whole = json!({ "start": { "line": -1, "character": -1 }, "end": { "line": far, "character": far } });
    editor.send_change(whole, "Title");
    assert_eq!(editor.codes(), ["0:not-a-board"]);
}
