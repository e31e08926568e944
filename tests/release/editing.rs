//! The standard requests, and the extensions to hover and semantic tokens.

use serde_json::{Value, json};

use crate::boards::*;
use crate::editor::{CLIENTS, Editor, at, range};
use crate::shape::{assert_has, integer};

/// Every kind of cell: r1c1 is an entry, r1c2 a hint, r1c3 a given, and r9c9 a conflict.
fn colourful() -> Editor {
    Editor::opened("vscode", &played().with(1, 2, 'h', 3).with(9, 9, 'u', 4).line(7))
}

fn options() -> Value {
    json!({ "tabSize": 4, "insertSpaces": true })
}

#[test]
fn the_features_are_advertised_to_every_client() {
    for client in CLIENTS {
        assert_has(
            &Editor::opened(client, "").capabilities,
            json!({
                "textDocumentSync": { "openClose": true, "change": 2, "save": "<any>" },
                "hoverProvider": true,
                "documentFormattingProvider": true,
                "documentRangeFormattingProvider": true,
                "documentOnTypeFormattingProvider": "<any>",
                "documentHighlightProvider": true,
                "definitionProvider": true,
                "completionProvider": "<any>",
                "semanticTokensProvider": { "range": true },
                "inlayHintProvider": true,
                "documentSymbolProvider": true,
                "renameProvider": "<any>",
                "codeLensProvider": "<any>",
            }),
        );
    }
}

#[test]
fn exit_gives_0_only_after_shutdown() {
    for status in [0, 1] {
        let mut editor = Editor::opened("vscode", "");
        if status == 0 {
            editor.request("shutdown", Value::Null);
        }
        editor.notify("exit", Value::Null);
        assert_eq!(editor.exit_status(), status);
    }
}

#[test]
fn diagnostics_follow_the_edits() {
    for client in CLIENTS {
        let mut editor = Editor::opened(client, &fresh().line(1));
        assert!(editor.diagnostics().is_empty());
        editor.edit(range((0, 0), (0, 1)), "x");
        assert_has(&json!(editor.codes()), json!(["0:invalid-character"]));
    }
}

#[test]
fn a_styled_hover_has_the_lines_of_the_text_hover() {
    let mut editor = colourful();
    let hover = editor.hover(0, 4);
    let styled = editor.query("sudoku/styledHover", json!({ "position": at(0, 4) }));
    let lines: Vec<Vec<Value>> = serde_json::from_value(styled["lines"].clone()).unwrap();
    for spans in &lines {
        let text: String = spans.iter().map(|span| span["text"].as_str().unwrap()).collect();
        assert!(hover.lines().any(|line| line == text), "{text} in {hover}");
    }
    for style in ["frame", "empty", "given", "entry", "hint", "conflict", "cursor"] {
        assert_has(&json!(lines.concat()), json!([{ "style": style }]));
    }
}

#[test]
fn a_theme_turns_the_hover_into_an_image() {
    let mut editor = colourful();
    let mut seen = vec![editor.hover(0, 0)];
    assert!(!seen[0].contains("data:image"));
    for theme in ["light", "dark", "highContrast", "highContrastLight"] {
        editor.notify("sudoku/didChangeTheme", json!({ "theme": theme }));
        let hover = editor.hover(0, 0);
        assert!(hover.contains("data:image/svg+xml") && !seen.contains(&hover), "{theme}");
        seen.push(hover);
    }
}

#[test]
fn semantic_tokens_say_what_each_cell_is() {
    let mut editor = colourful();
    let legend = editor.capabilities["semanticTokensProvider"]["legend"].clone();
    let params = json!({ "range": range((0, 0), (1, 0)) });
    let data = editor.query("textDocument/semanticTokens/range", params)["data"].take();
    let mut by_column = vec![Value::Null; ID + 1];
    let mut start = 0;
    for token in data.as_array().unwrap().chunks(5) {
        start += integer(&token[1]);
        let names = legend["tokenModifiers"].as_array().unwrap().iter().enumerate();
        let set = names.filter(|(bit, _)| integer(&token[4]) >> bit & 1 == 1);
        by_column[start..start + integer(&token[2])].fill(json!({
            "type": legend["tokenTypes"][integer(&token[3])],
            "modifiers": set.map(|(_, name)| name).collect::<Vec<_>>(),
        }));
    }
    for (offset, kind, modifier) in [
        (0, "variable", "entry"),
        (1, "string", "hint"),
        (2, "keyword", "given"),
        (4, "comment", "empty"),
        (9, "comment", "shaded"),
        (80, "regexp", "conflict"),
    ] {
        assert_has(&by_column[STATE + offset], json!({ "type": kind, "modifiers": [modifier] }));
    }
}

#[test]
fn formatting_makes_the_safe_repairs() {
    for method in ["textDocument/formatting", "textDocument/rangeFormatting"] {
        let mut editor = Editor::opened("vscode", &zeroed(&played().line(1)));
        let params = json!({ "range": range((0, 0), (0, 5)), "options": options() });
        let edits = editor.query(method, params);
        editor.apply_edits(&edits);
        assert_eq!(editor.text, played().line(1));
    }
}

#[test]
fn a_typed_digit_lands_in_its_cell() {
    let mut editor = Editor::opened("vscode", &fresh().line(1));
    editor.edit(range((0, STATE), (0, STATE)), "1");
    let params = json!({ "position": at(0, STATE + 1), "ch": "1", "options": options() });
    let edits = editor.query("textDocument/onTypeFormatting", params);
    editor.apply_edits(&edits);
    assert_eq!(editor.text, played().line(1));
}

#[test]
fn a_cell_leads_to_its_other_fields() {
    let mut editor = colourful();
    let cursor = json!({ "position": at(0, 4) });
    let starts = [4, TYPE + 4, STATE + 4].map(|it| json!({ "range": { "start": at(0, it) } }));
    assert_has(&editor.query("textDocument/documentHighlight", cursor.clone()), json!(starts));
    let target = editor.query("textDocument/definition", cursor);
    assert_has(target.get(0).unwrap_or(&target), starts[1].clone());
}

#[test]
fn completion_offers_the_legal_digits() {
    let list =
        colourful().query("textDocument/completion", json!({ "position": at(0, STATE + 9) }));
    let items = list.get("items").unwrap_or(&list);
    assert_has(items, json!([{ "label": "4" }, { "label": "5" }, { "label": "9" }]));
}

#[test]
fn a_board_is_listed_by_its_id_and_can_be_renamed() {
    let mut editor = Editor::opened("vscode", &fresh().line(707));
    let symbols = editor.query("textDocument/documentSymbol", json!({}));
    assert!(symbols[0]["name"].as_str().unwrap().contains("707"));
    let hints = editor.query("textDocument/inlayHint", json!({ "range": range((0, 0), (1, 0)) }));
    assert!(hints[0]["label"].to_string().contains("707"));

    assert!(
        editor.query("textDocument/prepareRename", json!({ "position": at(0, ID) })).is_object()
    );
    let edit = editor.query("textDocument/rename", json!({ "position": at(0, 0), "newName": "9" }));
    editor.apply(&edit);
    assert_eq!(editor.text, fresh().line(9));
}
