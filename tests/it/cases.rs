//! The contract's examples, through the command line and the server.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::command::Folder;
use crate::support::editor::{Editor, initialize_params};

#[derive(serde::Deserialize)]
struct Case {
    name: String,
    text: String,
    codes: BTreeSet<(u64, String)>,
    fmt: Option<String>,
    column: Option<u64>,
}

fn cases() -> Vec<Case> {
    include_str!("../data/lines.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn check_reports_the_codes() {
    for case in cases() {
        let run = Folder::with(&case.text).run("check --format json");
        let reports = run.json();
        let codes = reports
            .iter()
            .map(|it| (it["line"].as_u64().unwrap(), it["code"].as_str().unwrap().into()));
        assert_eq!(codes.collect::<BTreeSet<_>>(), case.codes, "{}", case.name);
        assert_eq!(
            run.status == 1,
            reports.iter().any(|it| it["severity"] == "error"),
            "{}",
            case.name
        );
        if let Some(column) = case.column {
            assert_eq!(reports[0]["column"], column, "{}", case.name);
        }
    }
}

#[test]
fn fmt_makes_the_safe_repairs_and_then_nothing() {
    for case in cases() {
        let folder = Folder::with(&case.text);
        for _ in 0..2 {
            let status = folder.run("fmt").status;
            assert_eq!(&folder.text(), case.fmt.as_ref().unwrap_or(&case.text), "{}", case.name);
            assert_eq!(status, folder.run("check").status, "{}", case.name);
        }
    }
}

#[test]
fn the_server_reports_and_formats_the_same() {
    let mut editor = Editor::start(initialize_params("vscode"));
    for case in cases() {
        let folder = Folder::with(&case.text);
        editor.uri =
            tower_lsp::lsp_types::Url::from_file_path(folder.path("sudoku.data")).unwrap().into();
        editor.open(&case.text);
        let codes = editor.diagnostics().into_iter().map(|it| {
            (
                it["range"]["start"]["line"].as_u64().unwrap() + 1,
                it["code"].as_str().unwrap().into(),
            )
        });
        assert_eq!(codes.collect::<BTreeSet<_>>(), case.codes, "{}", case.name);

        let edits = editor.query(
            "textDocument/formatting",
            json!({ "options": { "tabSize": 4, "insertSpaces": true } }),
        );
        editor.apply_edits(&edits);
        let is_for_a_plugin =
            case.codes.iter().any(|(_, code)| code == "line-ending" || code == "byte-order-mark");
        let expected = case.fmt.as_ref().filter(|_| !is_for_a_plugin).unwrap_or(&case.text);
        assert_eq!(&editor.text, expected, "{}", case.name);
        assert_eq!(edits == json!([]), *expected == case.text, "{}", case.name);
    }
}

fn examples(lines: &str) -> Vec<serde_json::Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn repair_prints_the_repaired_file() {
    for case in examples(include_str!("../data/repair.jsonl")) {
        let run = Folder::with(case["text"].as_str().unwrap()).run("repair");
        assert_eq!(run.out, case["repaired"], "{}: {}", case["name"], run.err);
    }
}

#[test]
fn fmt_leaves_a_line_in_doubt_and_repair_recovers_it() {
    for case in examples(include_str!("../data/fmt-laws.jsonl")) {
        let folder = Folder::with(case["text"].as_str().unwrap());
        folder.run("fmt");
        assert!(
            folder.text() == case["text"] || folder.text() == case["truth"],
            "{}",
            case["name"]
        );
    }
    for case in examples(include_str!("../data/repair-laws.jsonl")) {
        let run = Folder::with(case["text"].as_str().unwrap()).run("repair");
        assert_eq!(run.out, case["truth"], "{}: {}", case["name"], run.err);
    }
}

#[test]
fn merge_prints_the_merged_file() {
    for case in examples(include_str!("../data/merge.jsonl")) {
        let folder = Folder::empty();
        for name in ["ours", "theirs", "base"] {
            folder.write(name, case[name].as_str().unwrap_or_default());
        }
        let base = if case["base"].is_null() { "" } else { " --base base" };
        assert_eq!(
            folder.run(&format!("merge ours theirs{base}")).out,
            case["merged"],
            "{}",
            case["name"]
        );
    }
}

#[test]
fn a_side_that_is_empty_or_cut_deletes_nothing() {
    for case in examples(include_str!("../data/merge-laws.jsonl")) {
        let folder = Folder::empty();
        for name in ["ours", "theirs", "base"] {
            folder.write(name, case[name].as_str().unwrap());
        }
        let run = folder.run("merge ours theirs --base base");
        for line in case["kept"].as_array().unwrap() {
            assert!(run.out.contains(line.as_str().unwrap()), "{}: {run:?}", case["name"]);
        }
    }
}
