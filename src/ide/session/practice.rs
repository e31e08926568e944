//! Practising a technique, on a position that is no part of the file.

use std::sync::atomic::Ordering;

use rayon::prelude::*;

use super::marks::{Mark, Marks, Pencil};
use super::notebook::Notebook;
use super::scene::{Scene, Shown};
use crate::ide::anchor::Anchor;
use crate::play::{Refusal, Verdict};
use crate::record::{Board, Id};
use crate::sudoku::logic::{Position, Technique};
use crate::sudoku::{Cell, Grid, solve, try_position};

/// So many of the file's boards are tried before a puzzle is made.
const BOARDS_TRIED: usize = 300;
/// Thirty times what the rarest technique up to rating 5.0 needs on average.
const PUZZLES_TRIED: u32 = 100_000;

#[derive(Clone)]
pub struct Practice {
    pub position: Position,
    /// `None` for a puzzle that was made for this.
    pub source: Option<Id>,
    /// The position, with the player's answers.
    pub board: Board,
    pub notebook: Notebook,
    pub is_answered: bool,
    /// The positions so far that the player got right without having the step made.
    pub right: usize,
    /// The puzzles of the file that have had their turn.
    used: Vec<Grid>,
}

impl Practice {
    pub fn new(
        scene: &Scene,
        technique: Technique,
        before: Option<&Practice>,
    ) -> Result<Practice, Refusal> {
        let before = before.filter(|before| before.technique() == technique);
        let (right, mut used) = before.map(|it| (it.right, it.used.clone())).unwrap_or_default();
        let (document, count) = (scene.analysis, scene.analysis.line_count());
        let of_file = (0..count.min(BOARDS_TRIED)).find_map(|turn| {
            let line = (scene.seed as usize % count + turn) % count;
            let givens =
                Some(*document.board(line)?.givens()).filter(|givens| !used.contains(givens))?;
            let is_proper = matches!(Verdict::of(&givens), Verdict::Unique(_));
            Some((
                is_proper.then(|| Position::to_practise(&givens, technique))??,
                givens,
                document.id(line).cloned(),
            ))
        });
        let (position, source) = match of_file {
            Some((position, givens, id)) => {
                used.push(givens);
                (position, id)
            }
            None => (made(scene, technique).ok_or(Refusal::NoPosition(technique))?, None),
        };
        let mut notebook = Notebook::default();
        notebook.marks = struck_marks(&position.struck());
        let board = Board::new(*position.digits());
        Ok(Practice { position, source, board, notebook, is_answered: false, right, used })
    }

    pub fn technique(&self) -> Technique {
        self.position.step.technique()
    }

    pub fn shown(&self, beneath: Option<Anchor>) -> Shown {
        let (anchor, line) =
            (Anchor::of_practice(beneath, self.technique()), self.board.line(&Id::FIRST).into());
        Shown { anchor: Some(anchor), id: None, index: None, line, board: Ok(self.board) }
    }

    /// Whether the digits and strikes that are new here follow from the technique. `false` if none is new.
    pub fn judge(&self, board: &Board, marks: &Marks) -> Result<bool, Refusal> {
        let (position, technique) = (&self.position, self.technique());
        if !marks.is_superset(&struck_marks(&position.struck())) {
            return Err(Refusal::StruckEarlier);
        }
        let solution = solve(position.digits()).any().ok_or(Refusal::NoSolution)?;
        let placed = board.state().differences(self.board.state()) & board.played();
        for cell in placed {
            let digit = board.state()[cell];
            if digit != solution[cell] {
                return Err(Refusal::WrongAnswer { cell, digit, is_strike: false });
            } else if !position.forces(cell, digit) {
                return Err(Refusal::DoesNotFollow(technique));
            }
        }
        let struck = Vec::from_iter(
            marks.difference(&self.notebook.marks).filter(|it| it.0 == Pencil::Struck),
        );
        for &&Mark(_, cell, digit) in &struck {
            if digit == solution[cell] {
                return Err(Refusal::WrongAnswer { cell, digit, is_strike: true });
            } else if !position.rules_out(cell, digit) {
                return Err(Refusal::DoesNotFollow(technique));
            }
        }
        Ok(!placed.is_empty() || !struck.is_empty())
    }
}

fn made(scene: &Scene, technique: Technique) -> Option<Position> {
    let (seed, cancelled) = (scene.seed, scene.cancelled);
    let attempt = |number: u32| match cancelled.load(Ordering::Relaxed) {
        true => Some(None),
        false => try_position(technique, seed, number.into()).map(Some),
    };
    (0..PUZZLES_TRIED).into_par_iter().by_uniform_blocks(256).find_map_first(attempt)?
}

pub fn struck_marks(candidates: &[(Cell, u8)]) -> Marks {
    candidates.iter().map(|&(cell, digit)| Mark(Pencil::Struck, cell, digit)).collect()
}
