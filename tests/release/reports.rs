//! What other programs read: JSON, GitHub annotations, and the ids of techniques.

use std::collections::BTreeSet;

use serde_json::json;

use crate::boards::*;
use crate::command::Folder;
use crate::shape::{assert_has, integer};

#[test]
fn check_as_json_counts_characters_from_1() {
    let folder = Folder::with(fresh().line(1));
    assert!(folder.run("check --format json").json().is_empty());
    folder.write("bad.data", fresh().line(1) + &overtyped(&other().line(2), 4, "ż"));
    assert_has(
        &json!(folder.run("check sudoku.data bad.data --format json").json()),
        json!([{
            "file": "bad.data", "line": 2, "column": 5, "endColumn": 6,
            "code": "invalid-character", "severity": "error", "message": "<text>",
        }]),
    );
    assert!(folder.run("check bad.data --format text").out.contains("bad.data:2:5"));
}

#[test]
fn check_as_github_annotations() {
    let text = overtyped(&other().line(1), 4, "x") + &Board::empty().line(2) + &mistaken().line(3);
    let run = Folder::with(text).run("check --format github");
    assert_eq!(run.status, 1);
    for start in [
        "::error file=sudoku.data,line=1,col=5,endColumn=6,title=invalid-character::",
        "::warning file=sudoku.data,line=2,col=1,endColumn=82,title=multiple-solutions::",
        "::notice file=sudoku.data,line=3,col=165,endColumn=166,title=wrong-entry::",
    ] {
        let message = run.out.lines().find_map(|line| line.strip_prefix(start));
        assert!(message.is_some_and(|message| !message.is_empty()), "{start} in {}", run.out);
    }
}

#[test]
fn rate_as_json() {
    let folder = Folder::with(fresh().line("007") + &Board::empty().line(8));
    let rated = folder.run("rate --format json").json();
    assert_has(
        &json!(rated),
        json!([
            { "id": "007", "rating": "<number>", "technique": "<text>", "difficulty": "<text>" },
            { "id": "8", "rating": null, "technique": null, "difficulty": null },
        ]),
    );
    assert!(folder.run("rate --format text").out.contains(&rated[0]["rating"].to_string()));
}

#[test]
fn hint_as_json_has_sound_steps() {
    let folder = Folder::with(fresh().line(7));
    let next = folder.run("hint --format json").json();
    assert_has(&next[0], json!({ "id": "7", "solved": false, "steps": [{ "place": [{}] }] }));

    let all = folder.run("hint --all --format json").json();
    assert_has(&all[0], json!({ "id": "7", "solved": true }));
    let mut placed = 0;
    for step in all[0]["steps"].as_array().unwrap() {
        assert_has(
            step,
            json!({
                "technique": "<text>", "rating": "<number>", "explanation": "<text>",
                "place": "<array>", "eliminate": "<array>",
            }),
        );
        for (key, is_right) in [("place", true), ("eliminate", false)] {
            for change in step[key].as_array().unwrap() {
                let cell = (integer(&change["row"]) - 1) * 9 + integer(&change["column"]) - 1;
                assert_eq!(integer(&change["digit"]) == usize::from(solution_at(cell)), is_right);
                placed += usize::from(is_right);
            }
        }
    }
    assert_eq!(placed, cells(PUZZLE).matches('.').count());
}

#[test]
fn a_wrong_entry_is_a_step_with_no_rating() {
    let hints = Folder::with(mistaken().line(1)).run("hint --all --format json").json();
    assert_has(
        &hints[0]["steps"],
        json!([{
            "technique": "wrong entry", "rating": null,
            "eliminate": [{ "row": 1, "column": 1, "digit": 3 }],
        }]),
    );
}

/// Each line of the fixture has a generated puzzle and a technique that it needed in the release.
#[test]
fn techniques_keep_their_ids() {
    let (boards, ids): (String, Vec<&str>) = include_str!("data/techniques.tsv")
        .lines()
        .enumerate()
        .map(|(index, line)| {
            let (puzzle, id) = line.split_once('\t').unwrap();
            (Board::drawn(puzzle).line(index + 1), id)
        })
        .unzip();
    let folder = Folder::with(boards);
    let mut steps = folder.run("rate --format json").json();
    for board in folder.run("hint --all --format json").json() {
        steps.extend(board["steps"].as_array().unwrap().clone());
    }
    let seen: BTreeSet<&str> = steps.iter().filter_map(|step| step["technique"].as_str()).collect();
    let lost: Vec<&str> = ids.into_iter().filter(|id| !seen.contains(id)).collect();
    assert!(lost.is_empty(), "{lost:?}");
}
