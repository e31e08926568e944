//! `hint`, `rate` and `generate`, and what the editors show of them.

use serde_json::{Value, json};
use sudoku_lsp::record::{Board, Kind};
use sudoku_lsp::sudoku::{Cell, Grid};

use crate::support::boards::*;
use crate::support::command::Folder;
use crate::support::editor::*;

fn candidates(list: &Value) -> impl Iterator<Item = (Cell, u8)> {
    let number = |item: &Value, key: &str| item[key].as_u64().unwrap() as usize;
    list.as_array().unwrap().iter().map(move |it| {
        (Cell::at(number(it, "row") - 1, number(it, "column") - 1), number(it, "digit") as u8)
    })
}

#[test]
fn hint_runs_up_to_the_next_digit_and_writes_it_when_asked() {
    let folder = Folder::with(file(&[line(other(), 1), line(fresh(), "07")]));
    let [row] = &folder.run("hint --id 7 --format json --write").json()[..] else { panic!() };
    assert_eq!((&row["id"], &row["solved"]), (&json!("07"), &json!(false)));
    let steps = row["steps"].as_array().unwrap();
    let [(cell, digit)] =
        steps.iter().flat_map(|step| candidates(&step["place"])).collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    assert_eq!(digit, grid(SOLUTION)[cell]);
    assert_eq!(
        folder.text(),
        file(&[line(other(), 1), line(fresh().with(cell, Kind::Hint, digit), "07")])
    );
}

#[test]
fn the_whole_path_clears_wrong_entries_and_then_only_deduces() {
    let folder = Folder::with(file(&[line(entered(played(), &[("r1c2", 5)]), 1)]));
    let run = folder.run("hint --all --format json --write");
    let steps = run.json()[0]["steps"].as_array().unwrap().clone();
    assert_eq!(
        (&steps[0]["technique"], &steps[0]["rating"]),
        (&json!("wrong entry"), &Value::Null)
    );
    assert!(
        steps
            .iter()
            .flat_map(|step| candidates(&step["eliminate"]))
            .all(|(cell, digit)| grid(SOLUTION)[cell] != digit)
    );
    assert_eq!((run.status, &run.json()[0]["solved"]), (0, &json!(true)));
    assert_eq!(folder.text(), file(&[line(solved(played()), 1)]));
    assert_eq!(folder.run("hint").out, "Board 1 is solved.\n");
}

#[test]
fn a_board_with_many_solutions_gets_no_guess_and_no_rating() {
    let folder = Folder::with(file(&[line(Board::new(Grid::EMPTY), 1)]));
    let (hint, rate) = (folder.run("hint --all --format json"), folder.run("rate --format json"));
    assert_eq!(
        (hint.status, hint.json()),
        (1, vec![json!({ "id": "1", "solved": false, "steps": [] })])
    );
    assert_eq!(
        (rate.status, rate.json()),
        (1, vec![json!({ "id": "1", "rating": null, "technique": null, "difficulty": null })])
    );
}

#[test]
fn a_rating_is_that_of_the_patterns_hardest_step() {
    let folder = Folder::with(include_bytes!("../../sudoku.data"));
    let fresh_boards = folder.pipe("import -", folder.run("export").out).out;
    let paths = folder.pipe("hint - --all --format json", fresh_boards).json();
    let rows = folder.run("rate --format json").json();
    assert_eq!((rows.len(), paths.len()), (20, 20));
    for (row, path) in rows.iter().zip(paths) {
        let hardest = path["steps"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|step| step["rating"].as_f64())
            .fold(0.0, f64::max);
        // Hints take a naked single, 2.3, before the direct patterns that the scale puts below it.
        let rating = row["rating"].as_f64().unwrap();
        assert!(rating == hardest || hardest == 2.3 && (1.7..2.3).contains(&rating), "{row}");
    }
}

#[test]
fn generated_boards_are_unique_and_in_their_band() {
    for (difficulty, band) in
        [("easy", 1.0..1.5), ("medium", 1.5..2.5), ("hard", 2.5..5.0), ("diabolical", 5.0..25.0)]
    {
        let folder = Folder::empty();
        assert_eq!(
            folder
                .run(&format!(
                    "generate --count 4 --difficulty {difficulty} --seed 1 --into sudoku.data"
                ))
                .status,
            0
        );
        assert_eq!(folder.run("check").out, "sudoku.data: 4 boards, no problems\n");
        for row in folder.run("rate --format json").json() {
            assert!(
                row["difficulty"] == difficulty && band.contains(&row["rating"].as_f64().unwrap()),
                "{row}"
            );
        }
    }
}

#[test]
fn a_seed_gives_the_same_boards_but_none_that_the_file_has() {
    let folder = Folder::empty();
    let on_one_core = folder
        .command("generate --count 6 --seed 5")
        .env("RAYON_NUM_THREADS", "1")
        .output()
        .unwrap()
        .stdout;
    assert_ne!(folder.run("generate --count 6 --seed 6").bytes, on_one_core);
    assert_ne!(folder.run("generate").out, folder.run("generate").out);
    for _ in 0..2 {
        folder.run("generate --count 3 --seed 5 --into sudoku.data");
    }
    assert_eq!(folder.bytes(), on_one_core);
}

#[test]
fn a_new_board_in_the_editor_shows_its_difficulty_everywhere() {
    let mut editor = Editor::opened("vscode", "");
    for (index, difficulty) in ["easy", "hard", "diabolical"].into_iter().enumerate() {
        let played = editor.query("sudoku/newBoard", json!({ "difficulty": difficulty }));
        editor.apply_edits(&played["edits"]);
        let margin = editor
            .query("textDocument/inlayHint", json!({ "range": range((index, 0), (index, 1)) }));
        let view = editor.query("sudoku/board", json!({ "anchor": played["anchor"] }));
        for shown in
            [editor.hover(index, 0), margin[0]["label"].to_string(), view["facts"].to_string()]
        {
            assert!(shown.contains(difficulty), "{shown}");
        }
    }
    assert!(editor.codes().is_empty());
}

#[test]
fn a_nudge_says_where_to_look_and_changes_nothing() {
    for client in CLIENTS {
        let mut editor = Editor::opened(client, &file(&[line(fresh(), 1)]));
        let action = editor.action(0, "refactor.nudge");
        editor.perform(action);
        let nudge = editor.notification("window/showMessage")["message"].take();
        assert!(
            nudge.as_str().unwrap().contains("hidden single")
                && nudge.as_str().unwrap().contains("box"),
            "{nudge}"
        );
        assert_eq!(editor.version, 1);
    }
}
