//! Searching the boards with `sudoku/list`.

use serde_json::{Value, json};

use crate::support::boards::*;
use crate::support::editor::*;

fn opened(locale: &str) -> Editor {
    let mut params = initialize_params("vscode");
    params["locale"] = locale.into();
    let (mut editor, damaged) = (Editor::start(params), &line(other(), 40)[1..]);
    editor.open(&file(&[
        line(fresh(), 2),
        line(played(), 24),
        line(solved(fresh()), 3),
        damaged.into(),
    ]));
    editor
}

fn found(editor: &mut Editor, query: &str) -> Vec<Value> {
    let list = editor.query("sudoku/list", json!({ "query": query, "wait": 5000 }));
    list["boards"].as_array().unwrap().iter().map(|board| board["id"].clone()).collect()
}

#[test]
fn a_number_is_one_id_and_words_start_facts() {
    let mut editor = opened("en");
    for (query, ids) in [
        ("", &["2", "24", "3", "40"][..]),
        ("2", &["2"]),
        ("#24", &["24"]),
        ("Board 3", &["3"]),
        ("2 3, 30 - 99", &["2", "3", "40"]),
        ("hard 4.0", &["2", "24", "3"]),
        ("skysc 2-20", &["2", "3"]),
        ("x-wing", &[]),
        ("duplicates", &["2", "24"]),
        ("nonsense", &[]),
        ("STAR", &["24"]),
        ("damaged", &["40"]),
        ("new solved", &["2", "3"]),
    ] {
        assert_eq!(found(&mut editor, query), ids, "{query}");
    }
}

#[test]
fn polish_needs_no_accents_and_english_words_work_too() {
    let mut editor = opened("pl");
    for query in [
        "rozwiązana",
        "rozwiaz",
        "solved",
        "Rozwiązane trudne",
        "nr 3",
        "nr3",
        "plansza nr. 003",
        "trudna 4,0 rozwiązana",
    ] {
        assert_eq!(found(&mut editor, query), ["3"], "{query}");
    }
}

#[test]
fn the_limit_cuts_the_boards_and_not_their_count() {
    let list = opened("en").query("sudoku/list", json!({ "limit": 1 }));
    assert_eq!((list["boards"].as_array().unwrap().len(), &list["matches"]), (1, &json!(4)));
}
