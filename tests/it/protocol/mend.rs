//! `sudoku/mend`: the text before, the edits as typed, and the text after.

use std::ops::Range;

use serde_json::{Value, json};
use sudoku_lsp::record::{Board, Field, Kind};

use crate::support::boards::*;
use crate::support::editor::*;

/// The line, the column, how many characters go, and what comes.
type Typed<'a> = (usize, usize, usize, &'a str);

#[track_caller]
fn check(before: &[String], steps: &[&[Typed]], after: &[String]) -> Value {
    let mut editor = Editor::opened("vscode", &file(before));
    let mut cursor = at(0, 0);
    let mut send = |&(line, column, count, inserted): &Typed| {
        let removed = editor.text.lines().nth(line).unwrap()[column..column + count].to_owned();
        editor.edit(range((line, column), (line, column + count)), inserted);
        cursor = match inserted.rsplit_once('\n') {
            Some((_, last)) => at(line + inserted.matches('\n').count(), last.len()),
            None => at(line, column + inserted.len()),
        };
        json!({ "start": at(line, column), "removed": removed, "inserted": inserted })
    };
    let steps: Vec<Vec<Value>> =
        steps.iter().map(|step| step.iter().map(&mut send).collect()).collect();
    let answer = editor.query("sudoku/mend", json!({ "steps": steps, "cursors": [cursor] }));
    editor.apply_edits(&answer["edits"]);
    assert_eq!(editor.text, file(after));
    answer
}

fn state(name: &str) -> usize {
    column(Field::State, name)
}

#[test]
fn a_digit_and_backspace_leave_the_cell_empty() {
    let (lines, spot) = ([line(played(), 1)], state("r1c2"));
    let answer = check(&lines, &[&[(0, spot, 0, "3")], &[(0, spot, 1, "")]], &lines);
    assert_eq!(answer["cursors"], json!([at(0, spot)]));
}

#[test]
fn a_given_in_state_stays_and_the_player_is_told() {
    let lines = [line(played(), 1)];
    let answer = check(&lines, &[&[(0, state("r1c3"), 1, "")]], &lines);
    assert_eq!(answer["message"], "A given cannot change in State.");
}

#[test]
fn several_cursors_each_keep_their_place() {
    let (a, b) = (state("r1c1"), state("r1c4"));
    let first: &[Typed] = &[(1, a, 0, "1"), (0, b, 0, "1"), (0, a, 0, "1")];
    let second: &[Typed] = &[(1, a + 1, 0, "3"), (0, b + 2, 0, "3"), (0, a + 1, 0, "3")];
    let both = entered(fresh(), &[("r1c1", 1), ("r1c2", 3)]);
    check(
        &[line(fresh(), 1), line(fresh(), 2)],
        &[first, second],
        &[line(entered(both, &[("r1c4", 1), ("r1c5", 3)]), 1), line(both, 2)],
    );
}

#[test]
fn a_pasted_puzzle_becomes_a_board_below() {
    let (one_line, grid) =
        (fresh().givens().to_string(), PUZZLE.trim_start().replace('\n', "\r\n") + "\r\n");
    for pasted in [one_line, grid, line(fresh(), 7)] {
        for spot in [0, 40, 100, 200, 247] {
            let after = [line(other(), 7), line(fresh(), 8)];
            check(&[line(other(), 7)], &[&[(0, spot, 0, &pasted)]], &after);
        }
    }
}

#[test]
fn a_pasted_puzzle_that_cannot_be_read_is_kept_as_text() {
    let short = fresh().givens().to_string()[1..].to_owned();
    let pasted = format!("{}\r\n{short}", fresh().givens());
    let after = [line(other(), 7), line(fresh(), 8), short];
    check(&[line(other(), 7)], &[&[(0, 200, 0, &pasted)]], &after);
}

#[test]
fn a_deletion_over_a_separator_clears_only_the_cells_of_its_field() {
    let (lines, Range { start, end }) = ([line(played(), 12)], Field::State.span());
    for separator in [Field::Pattern.span().end, start - 1, end] {
        check(&lines, &[&[(0, separator, 1, "")]], &lines);
    }
    let without_last = played().with(cell("r9c9"), Kind::Empty, 0);
    check(&lines, &[&[(0, end - 2, 5, "")]], &[line(without_last, 12)]);
}

#[test]
fn a_paste_of_80_cells_is_refused_with_the_count() {
    let (lines, short) = ([line(played(), 1)], &other().givens().to_string()[1..]);
    for spot in [0, 40, state("r1c1")] {
        let answer = check(&lines, &[&[(0, spot, 0, short)]], &lines);
        assert!(answer["message"].as_str().unwrap().contains("80 cells"));
    }
}

#[test]
fn a_copied_state_is_cells() {
    let full = &line(solved(fresh()), 1)[Field::State.span()];
    let after = Board::from_fn(|cell| {
        (if fresh().givens()[cell] == 0 { Kind::Entry } else { Kind::Given }, grid(SOLUTION)[cell])
    });
    check(&[line(fresh(), 1)], &[&[(0, state("r1c1"), 81, full)]], &[line(after, 1)]);
}

#[test]
fn type_the_id_whole_lines_and_actions_are_plain_text() {
    let (sound, spot) = (line(fresh(), 1), state("r1c1"));
    let lines = [sound.clone()];
    check(&lines, &[&[(0, 246, 0, "4")]], &[line(fresh(), 41)]);
    check(&lines, &[&[(0, 82, 0, "4")]], &[inserted(&sound, Field::Type, "r1c1", "4")]);
    check(&lines, &[&[(0, 90, 80, "")]], &[format!("{}{}", &sound[..90], &sound[170..])]);
    check(&lines, &[&[(0, 0, 0, &file(&lines))]], &[sound.clone(), sound.clone()]);
    let hinted = line(fresh().with(cell("r1c1"), Kind::Hint, 1), 1);
    check(&lines, &[&[(0, spot, 1, "1"), (0, 82, 1, "h")]], &[hinted]);
}

#[test]
fn steps_that_do_not_lead_to_the_text_are_refused() {
    let mut editor = Editor::opened("vscode", &file(&[line(fresh(), 1)]));
    let step = [json!({ "start": at(0, 170), "removed": "", "inserted": "x" })];
    let params = json!({ "textDocument": { "uri": editor.uri }, "steps": [step], "cursors": [] });
    assert_eq!(editor.try_request("sudoku/mend", params)["error"]["code"], -32801);
}
