//! Ranges and messages.

use sudoku_lsp::document::Document;
use sudoku_lsp::play::Verdict;
use sudoku_lsp::record::{Field, Kind};
use sudoku_lsp::rules::Analysis;

use crate::properties::invariants::judged;
use crate::support::boards::*;
use crate::support::english::words;

/// Each diagnostic as its line, code, the text under it and its message.
fn report(lines: &[String]) -> String {
    let document = judged(&lines.to_vec());
    let all = (0..lines.len()).flat_map(|index| document.findings(index));
    all.map(|it| {
        format!(
            "{} {} {:?}: {}\n",
            it.line + 1,
            it.rule.code,
            Short(&lines[it.line][it.span]),
            words(&it.facts)
        )
    })
    .collect()
}

struct Short<'a>(&'a str);

impl std::fmt::Debug for Short<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.0.len() > 12 {
            write!(f, "<{} bytes>", self.0.len())
        } else {
            write!(f, "{:?}", self.0)
        }
    }
}

#[test]
fn invalid_characters_are_named_with_their_cell() {
    let sound = line(played(), 1);
    insta::assert_snapshot!(report(&[overtyped(&overtyped(&sound, Field::State, "r2c4", "\u{a0}"), Field::Pattern, "r1c4", "\t")]), @r#"
    1 invalid-character "\t": Pattern has a tab in r1c4, but needs a digit from 1 to 9, or a plain space for an empty cell.
    1 invalid-character "\u{a0}": State has a no-break space in r2c4, but needs a digit from 1 to 9, or a plain space for an empty cell.
    "#);
}

#[test]
fn a_field_of_the_wrong_length_hides_mismatches() {
    let report = report(&[inserted(&line(played(), 1), Field::State, "r1c4", "5")]);
    assert!(
        report.starts_with("1 field-length <82 bytes>: State has 82 characters")
            && report.lines().count() == 1
    );
}

#[test]
fn a_fault_all_over_a_field_is_reported_once() {
    insta::assert_snapshot!(report(&[line(fresh(), 1).replace(' ', "0")]), @"
    1 invalid-character <81 bytes>: Pattern has '0' in r1c1, but needs a digit from 1 to 9, or a plain space for an empty cell. It has 56 more characters that it does not allow.
    1 invalid-character <81 bytes>: State has '0' in r1c1, but needs a digit from 1 to 9, or a plain space for an empty cell. It has 56 more characters that it does not allow.
    ");
}

#[test]
fn a_mismatch_underlines_the_odd_one_out() {
    let sound = |id| line(played(), id);
    let lines = [
        overtyped(&sound(1), Field::State, "r1c4", "5"),
        overtyped(&sound(2), Field::Pattern, "r1c4", "5"),
        overtyped(&sound(3), Field::Type, "r1c4", "u"),
        overtyped(&sound(4), Field::State, "r1c3", "5"),
        overtyped(&sound(5), Field::State, "r1c3", " "),
        overtyped(&sound(6), Field::Pattern, "r1c3", " "),
        overtyped(&sound(7), Field::Pattern, "r1c1", "1"),
    ];
    insta::assert_snapshot!(report(&lines), @r#"
    1 type-mismatch "5": State has 5 in r1c4, but Type says 'p' (empty). An entry needs 'u'.
    2 type-mismatch "5": Pattern has 5 in r1c4, but Type says 'p' (empty). A given needs 'w', and the same digit in State.
    3 type-mismatch "u": Type says 'u' (entry) for r1c4, but the cell has no digit. An empty cell needs 'p'.
    4 type-mismatch "5": State has 5 in r1c3, but Pattern has 6. A given is the same in both.
    5 type-mismatch " ": State is empty in r1c3, but must repeat the given 6 from Pattern.
    6 type-mismatch " ": Pattern is empty in r1c3, but Type says 'w' (given) and State has 6. A given goes in both.
    7 type-mismatch "1": Pattern has 1 in r1c1, but Type says 'u' (entry). Only givens ('w') go in Pattern.
    "#);
}

#[test]
fn a_wrong_field_count_names_its_cause() {
    let sound = line(fresh(), 1);
    let lines = [
        sound.replace('|', "\t"),
        format!("{sound}|"),
        sound.repeat(2),
        fresh().givens().to_string(),
        "0 0 6 0 0 0 7 2 8".into(),
        "Sudoku from 2024".into(),
        sound[..200].into(),
    ];
    insta::assert_snapshot!(report(&lines), @"
    1 field-count <247 bytes>: The fields are separated by a tab, but the game needs '|'.
    2 field-count <248 bytes>: There is a '|' after the id, but the line must end with the id.
    3 field-count <494 bytes>: 2 boards are run together here. Each needs its own line.
    4 field-count <81 bytes>: This is a bare puzzle of 81 characters, as other sudoku programs write it. A board is Pattern|Type|State|Id.
    5 field-count <17 bytes>: This looks like one row of a sudoku grid. A board is Pattern|Type|State|Id, on one line.
    6 field-count <16 bytes>: This looks like a title or a comment, but the game allows only boards.
    7 field-count <200 bytes>: This line has 2 '|', but needs 3: a field is missing, or the board is broken over lines. A board is Pattern|Type|State|Id.
    ");
}

#[test]
fn entries_are_judged_without_giving_the_answer() {
    insta::assert_snapshot!(report(&[line(entered(fresh(), &[("r1c1", 3), ("r4c4", 1)]), 1)]), @r#"
    1 wrong-entry "3": The entry 3 in r1c1 breaks no rule yet, but is not part of the solution.
    1 entry-conflict "1": The entry 1 in r4c4 clashes with the 1 in r3c4 (column 4) and r6c6 (the centre box).
    "#);
}

#[test]
fn clashing_givens_hide_everything_about_the_entries() {
    let board = entered(fresh(), &[("r4c4", 1)]).with(cell("r1c1"), Kind::Given, 8);
    insta::assert_snapshot!(report(&[line(board, 1)]), @r#"
    1 given-conflict "8": The given 8 in r1c1 clashes with the 8 in r1c9 (row 1) and r5c1 (column 1).
    1 given-conflict "8": The given 8 in r1c9 clashes with the 8 in r1c1 (row 1).
    1 given-conflict "8": The given 8 in r5c1 clashes with the 8 in r1c1 (column 1).
    "#);
}

#[test]
fn a_shared_id_names_a_few_of_the_others() {
    let report = report(&vec![line(fresh(), 7); 6]);
    assert!(
        report.starts_with(
            "1 duplicate-id \"7\": The id 7 is also used on lines 2, 3, 4 and 2 more."
        ),
        "{report}"
    );
}

#[test]
fn a_board_that_the_solver_gave_up_on_is_undecided() {
    let mut document =
        Analysis::new(Document::new(&vec![line(entered(fresh(), &[("r1c1", 3)]), 1)]));
    document.update(|it| it.set_verdict(fresh().givens(), Verdict::Undecided));
    assert_eq!(
        document.findings(0).iter().map(|it| it.rule.code).collect::<Vec<_>>(),
        ["undecided"]
    );
}

#[test]
fn a_slip_in_state_does_not_solve_the_pattern_again() {
    let mut document = judged(&vec![line(fresh(), 1)]);
    for text in [inserted(&line(fresh(), 1), Field::State, "r1c1", "1"), line(played(), 1)] {
        document.update(|it| it.splice(0..1, 1, &vec![text]));
    }
    assert_eq!(
        (document.unjudged_count(), document.verdict(fresh().givens())),
        (0, Some(Verdict::Unique(grid(SOLUTION))))
    );
}
