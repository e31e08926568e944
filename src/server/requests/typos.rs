//! `sudoku/typos`: what may have been mistyped in a board's givens.

use serde::Serialize;

use super::board_moves::{BoardTarget, Candidate};
use crate::messages::{say, words};
use crate::play::{Verdict, typos};
use crate::server::snapshot::{Snapshot, Work};
use crate::sudoku::{Cell, FEWEST_GIVENS};

#[derive(Default, Serialize)]
pub struct TyposView {
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    fixes: Vec<FixView>,
    open: Vec<usize>,
}

#[derive(Serialize)]
struct FixView {
    title: String,
    givens: Vec<Candidate>,
}

pub fn typos(file: &Snapshot, target: &BoardTarget) -> impl Work<TyposView> + use<> {
    let found = target.anchor.board(file.analysis);
    move |cancelled| {
        let Ok((_, board)) = found else { return TyposView::default() };
        let verdict = Verdict::of(board.givens());
        let is_faulty =
            matches!(verdict, Verdict::GivenConflict | Verdict::NoSolution | Verdict::Multiple);
        if !is_faulty || board.givens().count() < FEWEST_GIVENS {
            return TyposView::default();
        }
        let fixes = typos::corrections(&board, cancelled).into_iter().map(|fix| FixView {
            title: words(&fix),
            givens: fix.givens().into_iter().map(Candidate::of).collect(),
        });
        let fixes: Vec<FixView> = fixes.collect();
        TyposView {
            message: Some(say!("typos", verdict, fixes = fixes.len())),
            open: typos::open_cells(board.givens(), cancelled).iter().map(Cell::index).collect(),
            fixes,
        }
    }
}
