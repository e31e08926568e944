//! Steps and typo corrections on generated boards, by the checks that the benchmark runs on any file.

#[path = "../../../benches/steps/contract.rs"]
mod contract;
#[path = "../../../benches/steps/slips.rs"]
mod slips;

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use sudoku_lsp::sudoku::{Difficulty, Grid, generate};

fn generated(difficulty: Difficulty, count: u64) -> Vec<Grid> {
    let never = AtomicBool::new(false);
    (0..count).map(|number| generate(difficulty, 12, number, &never).unwrap()).collect()
}

#[test]
fn boards_are_solved_by_steps_that_keep_the_contract() {
    let guide = include_str!("../../../docs/techniques.md").to_lowercase();
    let mut taught = BTreeSet::new();
    for givens in [generated(Difficulty::Hard, 60), generated(Difficulty::Diabolical, 90)].concat()
    {
        let faults = contract::play(givens, |work| {
            let told = work();
            taught.insert((told.step.technique().unwrap().heading(), told.step.id()));
            told
        });
        assert_eq!(faults, [""; 0]);
    }
    assert!(taught.len() >= 33, "too few techniques were tried: {taught:?}");
    for (heading, _) in taught {
        assert!(guide.contains(&format!("\n## {}\n", heading.replace('-', " "))), "{heading}");
    }
}

#[test]
fn the_true_puzzle_is_among_the_corrections_of_a_slip() {
    let puzzles =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|it| generated(it, 40));
    for slip in slips::ALL {
        let slips::Tally { noticed, offered, first } = slips::tally(&puzzles.concat(), slip);
        assert!(noticed > 60 && offered * 100 >= noticed * 85, "{slip:?}: {offered} of {noticed}");
        assert!(first * 2 > noticed, "{slip:?}: first in {first} of {noticed}");
    }
}
