//! What may have been mistyped in a board's givens.

use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::candidate::Candidate;
use crate::facts::ShortList;
use crate::messages::{say, words};
use crate::play::Verdict;
use crate::play::typos::{self, Correction};
use crate::record::Board;
use crate::sudoku::{Cell, CellSet, FEWEST_GIVENS, Grid};

const CELLS_NAMED: usize = 8;

#[derive(Clone)]
pub struct Typos {
    verdict: Verdict,
    pub fixes: Vec<Correction>,
    open: CellSet,
    pub missing: CellSet,
}

#[derive(Default, Serialize)]
pub struct TyposView {
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    fixes: Vec<FixView>,
    open: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chosen: Option<usize>,
}

#[derive(Serialize)]
struct FixView {
    title: String,
    givens: Vec<Candidate>,
}

pub fn is_mistyped(givens: &Grid, verdict: Verdict) -> bool {
    matches!(verdict, Verdict::GivenConflict | Verdict::NoSolution | Verdict::Multiple)
        && givens.count() >= FEWEST_GIVENS
}

impl Typos {
    pub fn of(board: &Board, cancelled: &AtomicBool) -> Option<Typos> {
        let givens = board.givens();
        let verdict = Some(Verdict::of(givens)).filter(|&verdict| is_mistyped(givens, verdict))?;
        let (fixes, open) =
            (typos::corrections(board, cancelled), typos::open_cells(givens, cancelled));
        Some(Typos { verdict, missing: typos::missing_given(givens, open, &fixes), fixes, open })
    }

    pub fn message(&self) -> String {
        let (verdict, fixes, places) = (self.verdict, self.fixes.len(), self.missing.len());
        let missing = ShortList::of(CELLS_NAMED, self.missing);
        say!("typos", verdict, fixes, places, missing)
    }

    pub fn view(&self, chosen: Option<usize>) -> TyposView {
        let fix = |fix: &Correction| FixView {
            title: words(fix),
            givens: Candidate::all_of(&fix.givens),
        };
        TyposView {
            message: Some(self.message()),
            fixes: self.fixes.iter().map(fix).collect(),
            open: self.open.iter().collect(),
            chosen,
        }
    }
}
