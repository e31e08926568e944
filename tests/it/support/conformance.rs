//! What LSP 3.17 lets a server send only when the client's capabilities ask for it.

use serde_json::Value;

/// The capabilities that `message` needs and `client` lacks. `asked` is the request that it answers.
pub fn violations(client: &Value, asked: Option<&Value>, message: &Value) -> Vec<&'static str> {
    let mut missing = Vec::new();
    let mut need = |is_used: bool, path: &'static str, member: Option<Value>| {
        let is_given = match (client.pointer(path), member) {
            (Some(Value::Array(all)), Some(member)) => all.contains(&member),
            (given, member) => {
                member.is_none() && given.is_some_and(|it| *it == true || it.is_object())
            }
        };
        missing.extend((is_used && !is_given).then_some(path));
    };
    let method = asked.unwrap_or(message)["method"].as_str().unwrap_or_default();
    let body = &message[if asked.is_some() { "result" } else { "params" }];
    let has = |key: &str| values(body, key).iter().any(|value| !value.is_null());
    let holds = |key: &str, value: Value| values(body, key).contains(&&value);
    need(has("documentChanges"), "/workspace/workspaceEdit/documentChanges", None);
    match method {
        "initialize" => {
            let is_options = |name: &str| body["capabilities"][name].is_object();
            need(is_options("renameProvider"), "/textDocument/rename/prepareSupport", None);
            need(is_options("codeActionProvider"), LITERALS, None);
            let encoding = body["capabilities"]["positionEncoding"].clone();
            need(
                encoding.is_string() && encoding != "utf-16",
                "/general/positionEncodings",
                Some(encoding),
            );
        }
        "textDocument/codeAction" => {
            let is_ours = client["experimental"]["sudoku"].is_object();
            need(has("kind") || has("edit") || has("disabled"), LITERALS, None);
            need(has("disabled") && !is_ours, "/textDocument/codeAction/disabledSupport", None);
            need(has("isPreferred"), "/textDocument/codeAction/isPreferredSupport", None);
            need(has("data"), "/textDocument/codeAction/dataSupport", None);
            need(holds("command", "sudoku.applyAction".into()), "/workspace/applyEdit", None);
        }
        "codeAction/resolve" if !body.is_null() => {
            for property in ["edit", "command"] {
                let is_changed = asked.unwrap()["params"][property] != body[property];
                need(
                    is_changed,
                    "/textDocument/codeAction/resolveSupport/properties",
                    Some(property.into()),
                );
            }
        }
        "textDocument/codeLens" => {
            need(holds("command", "sudoku.applyAction".into()), "/workspace/applyEdit", None)
        }
        "textDocument/completion" => {
            let path = "/textDocument/completion/completionItem/insertTextModeSupport/valueSet";
            need(has("insertTextMode"), path, Some(1.into()));
        }
        "textDocument/documentSymbol" => {
            need(
                holds("kind", 19.into()),
                "/textDocument/documentSymbol/symbolKind/valueSet",
                Some(19.into()),
            );
            let path = "/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport";
            need(has("selectionRange"), path, None);
        }
        "textDocument/hover" => need(
            holds("kind", "markdown".into()),
            "/textDocument/hover/contentFormat",
            Some("markdown".into()),
        ),
        "textDocument/publishDiagnostics" => {
            need(
                has("relatedInformation"),
                "/textDocument/publishDiagnostics/relatedInformation",
                None,
            );
            need(
                has("codeDescription"),
                "/textDocument/publishDiagnostics/codeDescriptionSupport",
                None,
            );
        }
        "client/registerCapability" => {
            let registers = |method: &str| holds("method", format!("workspace/{method}").into());
            need(
                registers("didChangeWatchedFiles"),
                "/workspace/didChangeWatchedFiles/dynamicRegistration",
                None,
            );
            need(
                registers("didChangeConfiguration"),
                "/workspace/didChangeConfiguration/dynamicRegistration",
                None,
            );
        }
        "workspace/applyEdit" => need(true, "/workspace/applyEdit", None),
        "workspace/configuration" => need(true, "/workspace/configuration", None),
        "workspace/codeLens/refresh" => need(true, "/workspace/codeLens/refreshSupport", None),
        "workspace/inlayHint/refresh" => need(true, "/workspace/inlayHint/refreshSupport", None),
        "window/workDoneProgress/create" | "$/progress" => {
            need(true, "/window/workDoneProgress", None)
        }
        _ => {}
    }
    missing
}

const LITERALS: &str = "/textDocument/codeAction/codeActionLiteralSupport";

/// Every value of `key`, at any depth.
fn values<'a>(within: &'a Value, key: &str) -> Vec<&'a Value> {
    match within {
        Value::Array(items) => items.iter().flat_map(|item| values(item, key)).collect(),
        Value::Object(fields) => fields
            .get(key)
            .into_iter()
            .chain(fields.values().flat_map(|it| values(it, key)))
            .collect(),
        _ => Vec::new(),
    }
}
