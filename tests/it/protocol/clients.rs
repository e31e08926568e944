//! Every feature, as each real client, as one with no capabilities, and as VS Code less any one of its own.
//! `Editor` holds each message to the capabilities that it declared.

use serde_json::{Value, json};
use sudoku_lsp::record::Field;

use crate::support::boards::*;
use crate::support::conformance::violations;
use crate::support::editor::*;

fn clients() -> Vec<Value> {
    let mut clients = Vec::from(["vscode", "neovim", "helix", "eglot"].map(initialize_params));
    clients.push(json!({ "capabilities": {} }));
    clients.push(json!({ "capabilities": { "workspace": { "applyEdit": true } } }));
    let action = |name| format!("/textDocument/codeAction/{name}");
    let lacks =
        ["codeActionLiteralSupport", "dataSupport", "disabledSupport", "isPreferredSupport"]
            .map(action);
    let resolved = action("resolveSupport/properties");
    for applies_edits in [true, false] {
        let only_edits = [(&resolved, json!(["edit"]))];
        for (path, value) in lacks.iter().map(|path| (path, Value::Null)).chain(only_edits) {
            let mut client = initialize_params("vscode");
            *client["capabilities"].pointer_mut(path).unwrap() = value;
            client["capabilities"]["workspace"]["applyEdit"] = applies_edits.into();
            clients.push(client);
        }
    }
    clients
}

/// A clash, a safe repair, and more boards than a listing works out.
fn sample() -> String {
    let mut lines =
        vec![line(entered(fresh(), &[("r1c1", 6)]), 1), format!("{} ", line(other(), 2))];
    lines.extend((3..40).map(|id| line(played(), id)));
    file(&lines)
}

/// As a client does: resolves, applies, and runs the command.
fn perform(editor: &mut Editor, mut action: Value, takes_resolved_command: bool) {
    if action["command"].is_string() {
        action = json!({ "command": action });
    }
    if action.get("data").is_some() {
        let listed = action["command"].clone();
        action = editor.request("codeAction/resolve", action);
        if !takes_resolved_command {
            action["command"] = listed;
        }
    }
    if let Some(edit) = action.get("edit") {
        editor.apply(edit);
    }
    if !action["command"].is_null() {
        editor.request("workspace/executeCommand", action["command"].clone());
    }
}

#[test]
fn no_client_is_sent_what_it_did_not_ask_for() {
    for mut client in clients() {
        client["initializationOptions"] = json!({ "codeLens": true });
        let mut editor = Editor::start(client);
        editor.open(&sample());
        assert!(editor.codes().contains(&"0:entry-conflict".to_owned()));
        let place = json!({ "position": at(2, column(Field::State, "r1c2")), "newName": "77" });
        for method in ["hover", "completion", "documentSymbol", "rename", "documentHighlight"] {
            assert!(!editor.query(&format!("textDocument/{method}"), place.clone()).is_null());
        }
        editor.query("textDocument/codeLens", json!({}));
        for selected in [range((1, 0), (1, 0)), range((2, 0), (4, 0)), range((0, 0), (39, 0))] {
            for action in
                editor.actions(selected, None).into_iter().filter(|it| it.get("data").is_some())
            {
                editor.try_request("codeAction/resolve", action);
            }
        }
    }
}

#[test]
fn every_client_that_can_take_an_edit_gets_a_hint_with_its_reason_once() {
    for (client, takes_resolved_command) in
        clients().iter().flat_map(|it| [(it, true), (it, false)])
    {
        let can = &client["capabilities"];
        let has_literals =
            can["textDocument"]["codeAction"]["codeActionLiteralSupport"].is_object();
        let applies_edits = can["workspace"]["applyEdit"] == true;
        if !takes_resolved_command && !applies_edits {
            continue;
        }
        let mut editor = Editor::start(client.clone());
        editor.open(&file(&[line(fresh(), 1), line(other(), 2)]));
        let mut hints = editor.actions(range((0, 0), (2, 0)), Some("refactor.rewrite.hint"));
        assert_eq!(hints.len(), usize::from(has_literals || applies_edits), "{can}");
        let Some(hint) = hints.pop() else { continue };
        perform(&mut editor, hint, takes_resolved_command);
        let reason = editor.notification("window/showMessage")["message"].take();
        assert!(reason.as_str().unwrap().contains("Line 2: Hidden single"), "{reason}");
        assert_eq!(editor.text.matches('h').count(), 2, "{can}");
    }
}

#[test]
fn the_check_itself_catches_a_message_that_was_not_asked_for() {
    let asked = json!({ "method": "textDocument/codeAction" });
    let reply = json!({ "result": [{ "kind": "quickfix", "isPreferred": true }] });
    assert_eq!(violations(&json!({}), Some(&asked), &reply).len(), 2);
    assert_eq!(
        violations(&initialize_params("vscode")["capabilities"], Some(&asked), &reply),
        [""; 0]
    );
}

#[test]
fn an_edit_that_the_client_refuses_is_reported() {
    let mut editor =
        Editor::start(json!({ "capabilities": { "workspace": { "applyEdit": true } } }));
    editor.open(&file(&[line(fresh(), 1)]));
    let solve = editor.action(0, "refactor.rewrite.solve");
    editor.ask("workspace/executeCommand", solve);
    let id = editor.wait_for(|message| message["method"] == "workspace/applyEdit")["id"].take();
    editor.send(json!({ "id": id, "result": { "applied": false, "failureReason": "read-only" } }));
    let shown = editor.notification("window/showMessage");
    assert!(
        shown["type"] == 2 && shown["message"].as_str().unwrap().ends_with("It said: read-only")
    );
}

#[test]
fn a_completion_holds_the_cursor_around_a_byte_order_mark() {
    for client in ["vscode", "neovim"] {
        let whole = format!("\u{feff}{}", file(&[line(fresh(), 1)]));
        for (text, after_mark) in
            [(&*whole, false), (&whole, true), ("\u{feff}", false), ("\u{feff}", true)]
        {
            let mut editor = Editor::opened(client, text);
            let cursor = if after_mark { editor.units("\u{feff}") } else { 0 };
            let items =
                editor.query("textDocument/completion", json!({ "position": at(0, cursor) }));
            for edit in items.as_array().unwrap().iter().map(|item| &item["textEdit"]) {
                let end = |name: &str| edit["range"][name]["character"].as_u64().unwrap() as usize;
                assert!((end("start")..=end("end")).contains(&cursor), "{edit}");
            }
            assert!(text.len() > 3 || items[0].is_object());
        }
    }
}

#[test]
fn any_request_has_the_same_error_before_initialize_and_after_shutdown() {
    let mut editor = Editor::spawn();
    let codes = |editor: &mut Editor| {
        ["no/such", "$/none", "sudoku/board"]
            .map(|it| editor.try_request(it, json!({}))["error"]["code"].take())
    };
    assert_eq!(codes(&mut editor), [-32002; 3]);
    editor.request("initialize", json!({ "capabilities": {} }));
    assert_eq!(codes(&mut editor), [-32601, -32601, -32602]);
    editor.request("shutdown", Value::Null);
    assert_eq!(codes(&mut editor), [-32600; 3]);
}

#[test]
fn a_code_links_to_a_page_of_what_explain_prints() {
    let mut editor = Editor::opened("vscode", "\r\n\r\n");
    let link = editor.diagnostics().remove(0)["codeDescription"]["href"].take();
    let page =
        tower_lsp::lsp_types::Url::parse(link.as_str().unwrap()).unwrap().to_file_path().unwrap();
    let printed = crate::support::command::Folder::empty().run("explain blank-line").out;
    let meaning = printed.strip_prefix("blank-line\n\n").unwrap().lines().next().unwrap();
    let explained = editor.request("sudoku/explain", json!({ "code": "blank-line" }));
    assert_eq!(explained["markdown"], format!("# {printed}"));
    let html = explained["html"].as_str().unwrap();
    assert!(html.starts_with(&format!("<h1>blank-line</h1>\n<p>{meaning}</p>")), "{html}");
    assert!(std::fs::read_to_string(page).unwrap().ends_with(html));
}
