//! The boards of a file as a collection: choosing some by id, and the facts to find one by.

use std::sync::Arc;

use valuable::Valuable;

use crate::document::{Document, Rated};
use crate::facts::AnyFacts;
use crate::play::Verdict;
use crate::record::{Board, Id, IdList};
use crate::render::page::Printed;
use crate::sudoku::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Valuable, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    New,
    Started,
    Solved,
}

/// How far a board has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Standing {
    pub status: Stage,
    /// The percentage of the cells to fill that are filled, rounded down.
    pub progress: usize,
    pub filled: usize,
    pub givens: usize,
}

impl Standing {
    pub fn of(board: &Board) -> Standing {
        let (filled, givens) = (board.state().count(), board.givens().count());
        let status = match board.is_solved() {
            true => Stage::Solved,
            false if filled == givens => Stage::New,
            false => Stage::Started,
        };
        let progress = ((filled - givens) * 100).checked_div(81 - givens).unwrap_or(100);
        Standing { status, progress, filled, givens }
    }
}

/// Ids that were asked for, and that no line has.
#[derive(Debug, Valuable)]
pub struct MissingIds(Vec<Id>);

/// The lines with these ids, damaged ones too, in the order of the file. Without ids, every line.
pub fn choose(document: &Document, ids: Option<&IdList>) -> Result<Vec<usize>, MissingIds> {
    let lines = 0..document.line_count();
    let Some(ids) = ids else { return Ok(lines.collect()) };
    let missing = ids.written.iter().filter(|id| document.claim_count(id) == 0);
    let missing: Vec<Id> = missing.cloned().collect();
    if !missing.is_empty() {
        return Err(MissingIds(missing));
    }
    let id_of = |index| document.claimed_id(index);
    Ok(lines.filter(|&index| id_of(index).is_some_and(|id| ids.contains(id))).collect())
}

/// A board for the printed page, with its difficulty or the reason that it has none.
pub fn printed(id: String, board: Board) -> Printed {
    let verdict = Verdict::of(board.givens());
    let caption: AnyFacts = match Rated::of(board.givens(), Difficulty::Hard.ceiling()) {
        Ok(rated) => Arc::new(rated.difficulty),
        Err(_) => Arc::new(verdict),
    };
    let solution = if let Verdict::Unique(solution) = verdict { Some(solution) } else { None };
    Printed { id, caption, board, solution }
}
