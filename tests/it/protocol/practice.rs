//! Practising a technique.

use serde_json::json;
use sudoku_lsp::sudoku::logic::{Position, Rating, Technique};
use sudoku_lsp::sudoku::{Cell, solve, try_position};

use crate::support::boards::*;
use crate::support::editor::Editor;
use crate::support::view::View;

fn practising(technique: &str) -> View {
    let mut view = View::on(&[line(played(), 7)], 0);
    view.make(json!({ "kind": "practise", "technique": technique }));
    view
}

fn position(technique: Technique, seed: u64) -> Position {
    (0..).find_map(|number| try_position(technique, seed, number)).unwrap()
}

fn candidates(position: &Position) -> Vec<(Cell, u8)> {
    let (digits, struck) = (position.digits(), position.struck());
    let empty = Cell::all().filter(|&cell| digits[cell] == 0);
    let legal = empty.flat_map(|cell| digits.legal_digits(cell).map(move |digit| (cell, digit)));
    legal.filter(|it| !struck.contains(it)).collect()
}

#[test]
fn each_technique_has_a_position_and_all_that_counts_as_its_use_is_true() {
    for &technique in
        Technique::ALL.iter().filter(|it| it.rating() <= Rating(50) || **it == Technique::YCycle)
    {
        let position = position(technique, 1);
        let solution = solve(position.digits()).any().unwrap();
        for (cell, digit) in candidates(&position) {
            let is_wrong = if solution[cell] == digit {
                position.rules_out(cell, digit)
            } else {
                position.forces(cell, digit)
            };
            assert!(!is_wrong, "{technique:?} {cell} {digit}");
        }
    }
}

#[test]
fn every_x_wing_counts_and_nothing_else() {
    let mut beyond_the_step = 0;
    for position in (0..30).map(|seed| position(Technique::XWing, seed)) {
        let all = candidates(&position);
        let by_definition = |cell: Cell, digit: u8, place: fn(Cell) -> (usize, usize)| {
            let across = |line| {
                Vec::from_iter(
                    all.iter()
                        .filter(|it| it.1 == digit && place(it.0).0 == line)
                        .map(|it| place(it.0).1),
                )
            };
            let bases = Vec::from_iter((0..9).filter(|&line| line != place(cell).0).map(across));
            bases.iter().any(|base| {
                base.len() == 2
                    && base.contains(&place(cell).1)
                    && bases.iter().filter(|it| *it == base).count() == 2
            })
        };
        for &(cell, digit) in &all {
            let expected = by_definition(cell, digit, |it| (it.row(), it.column()))
                || by_definition(cell, digit, |it| (it.column(), it.row()));
            assert_eq!(
                position.rules_out(cell, digit),
                expected,
                "{} {cell} {digit}",
                position.digits()
            );
            beyond_the_step +=
                usize::from(expected && !position.step.eliminate.contains(&(cell, digit)));
        }
    }
    assert!(beyond_the_step > 0);
}

#[test]
fn an_answer_is_judged_and_the_file_never_changes() {
    let mut view = practising("wieżowiec");
    assert_eq!(
        (&view.board["title"], &view.board["facts"][0]),
        (&json!("Practice: skyscraper"), &json!("from board 7"))
    );
    let position = Position::in_puzzle(&grid(PUZZLE), Technique::Skyscraper).unwrap();
    let strike =
        |view: &mut View, (cell, digit): (Cell, u8)| view.play("strike", &cell.to_string(), digit);
    let (true_ones, false_ones): (Vec<_>, Vec<_>) =
        candidates(&position).into_iter().partition(|it| grid(SOLUTION)[it.0] == it.1);
    let unrelated = *false_ones.iter().find(|it| !position.rules_out(it.0, it.1)).unwrap();
    let struck = view.marks("struck");
    assert!(strike(&mut view, true_ones[0]).starts_with("No: "));
    assert!(strike(&mut view, unrelated).starts_with("That is true, but"));
    assert_eq!(view.marks("struck"), struck);
    assert!(strike(&mut view, position.step.eliminate[0]).starts_with("Right!"));
    view.take_offer();
    assert_eq!(view.board["facts"], json!(["a new puzzle", "right so far: 1"]));
    for kind in ["solve", "reset", "hint", "undo", "apply", "erase"] {
        view.press(kind);
    }
    view.make(json!({ "kind": "paste", "text": PUZZLE }));
    view.press("endPractice");
    assert_eq!((&view.board["title"], view.marks("struck")), (&json!("Board 7"), vec![]));
    assert_eq!(view.editor.text, file(&[line(played(), 7)]));
}

#[test]
fn a_key_that_was_meant_for_a_practice_never_reaches_the_board_of_a_new_server() {
    let mut view = practising("hidden single");
    view.editor = Editor::opened("vscode", &file(&[line(played(), 7)]));
    let empty = Cell::all().find(|it| view.board["cells"][it.index()]["digit"] == 0).unwrap();
    view.play("enter", &empty.to_string(), 3);
    assert_eq!(
        (&view.editor.text, &view.board["practice"]["name"]),
        (&file(&[line(played(), 7)]), &json!("hidden single"))
    );
}
