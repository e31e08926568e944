//! Each technique on marks where nothing easier applies. docs/techniques.md uses these examples.

use super::super::changes::Changes;
use super::super::{Step, path, to_next_digit};
use super::{NEVER, grid, solving};
use crate::messages::words;
use crate::sudoku::logic::chains::consequences::Reach;
use crate::sudoku::logic::chains::inference::chain_rating;
use crate::sudoku::logic::chains::{alternating, forcing};
use crate::sudoku::logic::marks::grouped;

fn summary(step: &Step) -> String {
    let outcome = match step.place {
        Some((cell, digit)) => format!("{cell} is {digit}"),
        None => format!(
            "not {}",
            grouped(&step.eliminate).iter().map(words).collect::<Vec<_>>().join(", and ")
        ),
    };
    format!("{} {}: {outcome}", step.technique().id(), step.rating())
}

#[track_caller]
fn check(marks: &str, expected: &str) {
    assert_eq!(solving(marks).next().as_ref().map(summary).as_deref(), Some(expected));
}

/// For steps that rule out too much to list.
#[track_caller]
fn check_count(marks: &str, expected: &str, eliminations: usize) {
    let step = solving(marks).next().unwrap();
    assert_eq!(format!("{} {}", step.technique().id(), step.rating()), expected);
    assert_eq!(step.eliminate.len(), eliminations);
}

#[test]
fn singles() {
    let last =
        to_next_digit(&grid(&format!("1234.6789{}", ".".repeat(72))), false, &NEVER).unwrap();
    assert_eq!(summary(&last[0]), "last empty cell 1.0: r1c5 is 5");
    check("5b1=5", "hidden single 1.2: r2c2 is 5");
    check("5r1=4", "hidden single 1.5: r1c4 is 5");
    check("r1c1=5", "naked single 2.3: r1c1 is 5");
}

#[test]
fn locked_candidates() {
    check("5b1=12 5b2=15", "direct pointing 1.7: r2c5 is 5");
    // Direct claiming, which always has a direct pointing beside it.
    check("5r1=12 5r2=15", "direct pointing 1.7: r2c5 is 5");
    check("5b1=12 5r1=127", "pointing 2.6: not 5 in r1c7");
    check("5r1=12 5b1=1259", "claiming 2.8: not 5 in r2c2 and r3c3");
}

#[test]
fn naked_subsets() {
    check(
        "r1c1=12 r1c4=12 1r1=1479 2r1=148",
        "naked pair 3.0: not 1 in r1c7 and r1c9, and 2 in r1c8",
    );
    check(
        "r1c1=12 r1c4=23 r1c7=13 1r1=1579 2r1=1469 3r1=2478",
        "naked triple 3.6: not 1 in r1c5 and r1c9, and 2 in r1c6 and r1c9, and 3 in r1c2 and r1c8",
    );
    check(
        "r1c1=12 r1c2=23 r1c4=34 r1c7=14 1r1=1579 2r1=1269 3r1=2489 4r1=3479",
        "naked quad 5.0: not 1 in r1c5 and r1c9, and 2 in r1c6 and r1c9, and 3 in r1c8 and r1c9, and 4 in r1c3 and r1c9",
    );
}

#[test]
fn hidden_subsets() {
    check("1r1=14 2r1=14 3r1=147", "direct hidden pair 2.0: r1c7 is 3");
    check("1r1=14 2r1=47 3r1=17 4r1=149", "direct hidden triple 2.5: r1c9 is 4");
    check("1r1=14 2r1=14", "hidden pair 3.4: not 3, 4, 5, 6, 7, 8 and 9 in r1c1 and r1c4");
    check(
        "1r1=14 2r1=47 3r1=17",
        "hidden triple 4.0: not 4, 5, 6, 7, 8 and 9 in r1c1, r1c4 and r1c7",
    );
    check(
        "1r1=14 2r1=47 3r1=27 4r1=124",
        "hidden quad 5.4: not 5, 6, 7, 8 and 9 in r1c1, r1c2, r1c4 and r1c7",
    );
}

#[test]
fn fish() {
    check("5r1=15 5r5=15 5c1=159 5c5=158", "X-wing 3.2: not 5 in r8c5 and r9c1");
    check(
        "5r1=14 5r4=47 5r7=17 5c1=1579 5c4=1248 5c7=3467",
        "swordfish 3.8: not 5 in r2c4, r3c7, r5c1, r6c7, r8c4 and r9c1",
    );
    check_count("5r1=147 5r4=247 5r5=127 5r7=124", "jellyfish 5.2", 20);
}

#[test]
fn strong_links() {
    check("5r1=14 5r5=15", "skyscraper 4.0: not 5 in r2c5, r3c5, r4c4 and r6c4");
    check("5r1=27 5c1=27", "two-string kite 4.1: not 5 in r7c7");
    check("5b1=15 5r7=27", "turbot fish 4.2: not 5 in r1c7");
    check("5r1=15 5r5=156", "grouped skyscraper 4.3: not 5 in r4c5 and r6c5");
    check("5r1=237 5c1=27", "grouped two-string kite 4.3: not 5 in r7c7");
    check("5b1=2347 5r7=17", "grouped turbot fish 4.3: not 5 in r1c7");
    check("5r1=14 5r4=47 5r7=27", "three strong links 5.4: not 5 in r2c2, r3c2, r8c1 and r9c1");
    check("5r1=14 5r4=47 5r7=127", "three grouped strong links 5.7: not 5 in r8c1 and r9c1");
}

#[test]
fn wings() {
    check("r1c1=12 r1c5=13 r5c1=23", "XY-wing 4.2: not 3 in r5c5");
    check("r1c1=123 r1c5=13 r2c2=23", "XYZ-wing 4.4: not 3 in r1c2 and r1c3");
    check("r1c1=123 r1c5=23 r1c7=234 r5c1=14", "WXYZ-wing 5.5: not 4 in r5c7");
    check("r1c1=1234 r1c5=24 r1c7=34 r2c2=14", "WXYZ-wing 5.6: not 4 in r1c2 and r1c3");
    let ends = "r1c1=123 r1c7=345 r5c1=15";
    check(&format!("{ends} r1c2=234 r1c4=234"), "VWXYZ-wing 6.3: not 5 in r5c7");
    check(&format!("{ends} r1c2=236 r1c4=246 r1c5=346"), "UVWXYZ-wing 6.6: not 5 in r5c7");
    check(
        &format!("{ends} r1c2=236 r1c4=247 r1c5=467 r1c8=367"),
        "TUVWXYZ-wing 7.5: not 5 in r5c7",
    );
    // Tied twice: 1 and 4 leave column 1, and 2 and 3 the box and row 2.
    check_count("r1c1=12 r2c1=34 r2c2=23 r7c1=14", "WXYZ-wing 5.5", 30);
}

#[test]
fn unique_rectangles_and_loops() {
    let floor = "r1c1=12 r1c2=12 1r1=12 2r1=12 1b1=12 2b1=12";
    let check = |rest: &str, expected| check(&format!("{floor} {rest}"), expected);
    check("r4c1=12 1c1=14 2c1=14", "unique rectangle 4.5: not 1 and 2 in r4c2");
    check(
        "r4c1=123 r4c2=123 3b4=1259 3r4=127",
        "unique rectangle 4.5: not 3 in r4c7, r5c2 and r6c3",
    );
    check("1r4=12 1b4=12 1c1=14 1c2=14", "unique rectangle 4.5: not 2 in r4c1 and r4c2");
    check(
        "r4c1=123 r4c2=124 r4c7=34",
        "unique rectangle 4.6: not 3 and 4 in r4c3, r4c4, r4c5, r4c6, r4c8 and r4c9",
    );
    check(
        "r4c2=12 r4c3=12 1r4=23 2r4=23 1b4=23 2b4=23 1c2=14 2c2=14 r7c1=12 1c1=17 2c1=17",
        "unique loop 4.6: not 1 and 2 in r7c3",
    );
}

#[test]
fn uniqueness_is_not_assumed_of_a_board_with_several_solutions() {
    let marks = "r1c1=12 r1c2=12 1r1=12 2r1=12 1b1=12 2b1=12 r4c1=12 1c1=14 2c1=14";
    assert_eq!(solving(marks).next().unwrap().technique().id(), "unique rectangle");
    let mut several = solving(marks);
    several.is_unique = false;
    assert!(several.all(|step| !step.technique().id().starts_with("unique")));
}

#[test]
fn bivalue_universal_grave() {
    let board = grid(
        "
        4 . . | . . . | . 2 .
        . 3 . | 2 . . | . 7 .
        . 5 . | 7 3 . | 1 . .

        6 . . | 3 . . | . . 4
        1 . . | . 8 . | . . .
        . 8 3 | . 1 . | . . .

        . . . | . . . | 5 . 1
        2 . 4 | 6 . . | . 3 .
        . . . | . . . | . . .",
    );
    let grave = |is_unique| {
        path(&board, is_unique, &NEVER)
            .into_iter()
            .find(|step| step.technique().id().contains("grave"))
    };
    assert_eq!(summary(&grave(true).unwrap()), "bivalue universal grave 5.6: not 1 and 7 in r1c3");
    assert!(grave(false).is_none());
}

#[test]
fn aligned_pair_exclusion() {
    check("r1c2=2345 r1c5=12 r1c8=13 r2c3=14 r3c3=15", "aligned pair exclusion 6.2: not 1 in r1c1");
}

#[test]
fn alternating_chains() {
    check_count("r1c1=12 r1c5=23 r5c5=34 r5c1=14", "Y-cycle 6.6", 28);
    check_count("r1c1=12 2r5=15 1c5=15", "alternating cycle 7.0", 14);
    check("r1c1=12 r1c5=23 r5c5=34 r5c9=14", "Y-chain 7.2: not 1 in r1c9 and r5c1");
    check("r1c1=12 2r5=15 r9c5=12", "alternating inference chain 7.1: not 1 in r1c5 and r9c1");
}

/// Short chains on one digit have names of their own, so these go straight to the chain search.
#[test]
fn x_chains() {
    let chain = |marks| {
        let mut board = solving(marks);
        summary(&alternating::find(&board.candidates, &mut board.effort).unwrap())
    };
    assert_eq!(chain("5r1=15 5r5=15 5c1=159 5c5=158"), "X-cycle 6.5: not 5 in r8c5 and r9c1");
    assert_eq!(chain("5r1=27 5c1=27"), "X-chain 6.6: not 5 in r7c7");
    assert_eq!(chain("5r1=14 5r4=47 5r7=27"), "X-chain 6.7: not 5 in r2c2, r3c2, r8c1 and r9c1");
}

#[test]
fn a_chain_gains_a_tenth_at_each_step_of_length() {
    let tenths = [6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27].map(|facts| chain_rating(0, facts).0);
    assert_eq!(tenths, [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]);
}

#[test]
fn forcing_chains() {
    check("5r1=1247 5r4=14 5r7=147", "Nishio 7.8: not 5 in r2c1");
    check("r1c1=123 r1c5=19 r5c1=29 r2c2=34 r2c5=49", "cell forcing chain 8.3: not 9 in r5c5");
    check("5r1=147 r5c1=59 r4c4=59 r9c7=58 r9c5=89", "region forcing chain 8.3: not 9 in r5c5");
    check("r1c5=12 r5c1=13 r5c5=234 r2c2=15 r2c5=245", "dynamic forcing chain 8.9: not 1 in r1c1");
}

#[test]
fn a_dynamic_chain_may_use_patterns() {
    let mut board = solving("r1c1=123 r1c4=123 r1c7=123");
    assert!(
        forcing::find(
            &board.candidates,
            Changes::ALL,
            Reach::Dynamic,
            &mut Vec::new(),
            &mut board.effort
        )
        .is_none()
    );
    let step = forcing::find(
        &board.candidates,
        Changes::ALL,
        Reach::Patterns,
        &mut Vec::new(),
        &mut board.effort,
    )
    .unwrap();
    assert_eq!(summary(&step), "dynamic forcing chain 9.2: not 1 in r1c2");
    assert!(words(&step).contains("(naked pair: in row 1"));
}
