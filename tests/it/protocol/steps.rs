//! `sudoku/step`, and the Hint action that leads to it.

use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};
use sudoku_lsp::play::Hint;
use sudoku_lsp::record::{Board, Kind};
use sudoku_lsp::sudoku::{Difficulty, generate};

use crate::support::boards::*;
use crate::support::editor::*;
use crate::support::view::View;

fn candidate(name: &str, digit: u8) -> Value {
    json!({ "cell": cell(name).index(), "digit": digit })
}

fn step(view: &mut View, struck: &[Value]) -> Value {
    view.editor.query("sudoku/step", json!({ "anchor": view.anchor, "struck": struck }))
}

/// A board whose next digit takes several steps, and that hint.
pub fn stuck() -> (Board, Hint) {
    let never = AtomicBool::new(false);
    let mut board = Board::new(generate(Difficulty::Diabolical, 1, 0, &never).unwrap());
    loop {
        let hint = Hint::to_next_digit(&board, &never).unwrap();
        if hint.steps.len() > 1 {
            return (board, hint);
        }
        board = hint.applied_to(&board);
    }
}

#[test]
fn a_single_is_shown_with_what_blocks_it_and_is_placed_as_a_hint() {
    let mut view = View::on(&[line(fresh(), 7)], 0);
    let step = step(&mut view, &[]);
    assert_eq!(
        (&step["technique"], &step["guide"]),
        (&json!("hidden single"), &json!("techniques.md#singles"))
    );
    let (parts, place) = (step["parts"].as_array().unwrap(), &step["place"]);
    let roles = |part: &Value| {
        part["marks"].as_array().unwrap().iter().map(|it| it["role"].clone()).collect::<Vec<_>>()
    };
    assert!(
        roles(&parts[0]).contains(&json!("reason")) && !roles(&parts[0]).contains(&json!("place"))
    );
    assert!(roles(&parts[1]).contains(&json!("place")));
    assert_eq!(step["legend"][2], json!({ "role": "place", "label": "enter" }));
    let placed = sudoku_lsp::sudoku::Cell::new(place["cell"].as_u64().unwrap() as usize);
    view.play("reveal", &placed.to_string(), place["digit"].as_u64().unwrap() as u8);
    let after = fresh().with(placed, Kind::Hint, grid(SOLUTION)[placed]);
    assert_eq!(view.editor.text, file(&[line(after, 7)]));
}

#[test]
fn a_wrong_entry_comes_first_and_then_a_true_candidate_that_was_struck() {
    let mut view = View::on(&[line(entered(fresh(), &[("r1c2", 5)]), 7)], 0);
    // Only the first is a mistake: the others are a given, an illegal digit and a false candidate.
    let struck =
        [candidate("r1c1", 1), candidate("r1c3", 6), candidate("r1c1", 4), candidate("r1c1", 3)];
    let first = step(&mut view, &struck);
    assert_eq!(
        (&first["technique"], &first["place"]),
        (&json!("wrong entry"), &candidate("r1c2", 0))
    );
    view.play("reveal", "r1c2", 0);
    let second = step(&mut view, &struck);
    assert_eq!((&second["restore"], second.get("place")), (&json!([struck[0]]), None));
    assert!(second["nudge"].as_str().unwrap().contains("pencil marks in the top-left box"));
    assert_eq!(step(&mut view, &struck[1..]).get("restore"), None);
}

#[test]
fn with_several_solutions_only_a_candidate_in_none_may_stay_struck() {
    let few = Board::new(grid(&format!("12{}", ".".repeat(79))));
    let mut view = View::on(&[line(few, 1)], 0);
    let struck = [candidate("r9c9", 4), candidate("r9c9", 5)];
    assert_eq!(step(&mut view, &struck)["restore"], json!(struck));
    let none = step(&mut view, &[]);
    assert_eq!((&none["parts"], &none["technique"]), (&json!([]), &json!("")));
    assert!(none["nudge"].as_str().unwrap().contains("several solutions"));
}

#[test]
fn struck_candidates_lead_to_the_next_step() {
    let mut view = View::on(&[line(stuck().0, 1)], 0);
    let first = step(&mut view, &[]);
    let struck = first["eliminate"].as_array().unwrap();
    let second = step(&mut view, struck);
    assert!(!struck.is_empty() && second["parts"] != first["parts"]);
    assert!(second["eliminate"].as_array().unwrap().iter().all(|it| !struck.contains(it)));
}

#[test]
fn a_candidate_off_the_board_is_an_error_and_the_digit_0_is_ignored() {
    let mut view = View::on(&[line(fresh(), 7)], 0);
    assert_eq!(step(&mut view, &[candidate("r1c1", 0)]), step(&mut view, &[]));
    let struck = [json!({ "cell": 81, "digit": 1 })];
    let params = json!({ "textDocument": { "uri": view.editor.uri }, "anchor": view.anchor, "struck": struck });
    assert_eq!(view.editor.try_request("sudoku/step", params)["error"]["code"], -32602);
}

#[test]
fn a_hint_of_several_steps_places_one_digit_and_leads_to_the_board() {
    let (board, hint) = stuck();
    let (cell, digit) = hint.place().unwrap();
    for commands in [&[][..], &["sudoku.showHint"]] {
        let mut editor = Editor::with_commands(commands);
        editor.open(&file(&[line(board, 1)]));
        let listed = editor.action(0, "refactor.rewrite.hint");
        let action = editor.request("codeAction/resolve", listed);
        editor.apply(&action["edit"]);
        assert_eq!(editor.text, file(&[line(hint.applied_to(&board), 1)]));
        let (message, place) =
            action["command"]["arguments"].as_array().unwrap().split_last().unwrap();
        let message = message.as_str().unwrap();
        assert!(message.starts_with(&format!("{cell} is {digit}. ")));
        assert!(message.split(' ').count() < 35, "{message}");
        if commands.is_empty() {
            assert!(message.contains("on the board") && place.is_empty());
        } else {
            assert_eq!(place, [json!(editor.uri), json!(0), json!(cell.index())]);
        }
    }
}
