mod hints;
mod soundness;
mod techniques;

use std::sync::atomic::AtomicBool;

use super::candidates::Candidates;
use super::choice::{Candidate, Choice, digit_bit};
use super::effort::Effort;
use super::ladder::{Purpose, Solving};
use crate::sudoku::{Cell, Grid, Unit};

static NEVER: AtomicBool = AtomicBool::new(false);

/// Solving an empty board with some marks rubbed out. `r1c2=45` leaves r1c2 only 4 and 5.
/// `5r1=27` leaves 5 only the second and seventh cell of row 1; `c` and `b` name columns and boxes.
fn solving(marks: &str) -> Solving<'static> {
    let mut candidates = Candidates::new(&Grid::EMPTY);
    for mark in marks.split_whitespace() {
        let (name, kept) = mark.split_once('=').unwrap();
        let choice = match *name.as_bytes() {
            [b'r', row, b'c', column] => {
                Choice::of_cell(Cell::at((row - b'1').into(), (column - b'1').into()))
            }
            [digit, b'r', n] => Choice::of_unit(Unit::Row(n - b'1'), digit - b'0'),
            [digit, b'c', n] => Choice::of_unit(Unit::Column(n - b'1'), digit - b'0'),
            [digit, b'b', n] => Choice::of_unit(Unit::Box(n - b'1'), digit - b'0'),
            _ => panic!("{mark}"),
        };
        let kept = kept.bytes().fold(0, |mask, byte| mask | digit_bit(byte - b'0'));
        let gone: Vec<Candidate> = choice.options(candidates.mask(choice) & !kept).collect();
        gone.into_iter().for_each(|candidate| candidates.remove(candidate));
    }
    let effort = Effort::new(super::HINT_WORK, &NEVER);
    Solving::new(candidates, true, Purpose::TEACHING, effort)
}

fn grid(text: &str) -> Grid {
    Grid::parse(text).unwrap()
}
