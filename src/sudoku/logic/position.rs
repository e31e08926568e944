//! A position in which a technique is the next step, and all that follows there from any use of it.

use std::sync::atomic::AtomicBool;

use super::candidates::Candidates;
use super::choice::{Candidate, Choice, count};
use super::effort::Effort;
use super::ladder::{Purpose, Solving};
use super::techniques::locked;
use super::{Rating, Step, Technique};
use crate::sudoku::{Cell, Grid};

/// A search for one position among many puzzles must be quick to move on.
const WORK: usize = 5_000_000;
/// The hardest patterns that are found as quickly as the easy ones.
const QUICK_PATTERNS: Rating = Rating(50);
const ALL_PATTERNS: Rating = Rating(64);

#[derive(Clone)]
pub struct Position {
    /// The use of the technique that the help shows.
    pub step: Step,
    candidates: Candidates,
}

impl Position {
    /// Where the hints for a puzzle with one solution first use `technique`, unless a far harder step comes before.
    pub fn in_puzzle(givens: &Grid, technique: Technique) -> Option<Position> {
        let ceilings = [QUICK_PATTERNS, ALL_PATTERNS, Rating::MAX];
        let ceiling = ceilings.into_iter().find(|&ceiling| technique.rating() <= ceiling)?;
        let (purpose, never) = (Purpose { ceiling, ..Purpose::TEACHING }, AtomicBool::new(false));
        let mut solving =
            Solving::new(Candidates::new(givens), true, purpose, Effort::new(WORK, &never));
        loop {
            let candidates = solving.candidates.clone();
            let step = solving.next()?;
            if step.technique() == technique {
                return Some(Position { step, candidates });
            }
        }
    }

    /// The same, but also for the one technique that the hints always tell in another way.
    pub fn to_practise(givens: &Grid, technique: Technique) -> Option<Position> {
        if technique != Technique::DirectClaiming {
            return Position::in_puzzle(givens, technique);
        }
        let Position { candidates, .. } = Position::in_puzzle(givens, Technique::DirectPointing)?;
        Some(Position { step: locked::direct_claiming(&candidates)?, candidates })
    }

    pub fn digits(&self) -> &Grid {
        &self.candidates.grid
    }

    pub fn has(&self, cell: Cell, digit: u8) -> bool {
        self.candidates.has(cell, digit)
    }

    /// By the steps that led here.
    pub fn struck(&self) -> Vec<(Cell, u8)> {
        let legal = Candidates::new(self.digits());
        legal
            .all()
            .map(Candidate::pair)
            .filter(|&(cell, digit)| !self.candidates.has(cell, digit))
            .collect()
    }

    /// Chains are too many to list, so one counts as found if the candidate leads to a dead end.
    pub fn rules_out(&self, cell: Cell, digit: u8) -> bool {
        let technique = match self.step.technique() {
            _ if self.step.eliminate.contains(&(cell, digit)) => return true,
            Technique::DirectPointing => Technique::Pointing,
            Technique::DirectClaiming => Technique::Claiming,
            Technique::DirectHiddenPair => Technique::HiddenPair,
            Technique::DirectHiddenTriple => Technique::HiddenTriple,
            technique if technique.heading().ends_with("chains") => {
                return self.is_dead_end(cell, digit);
            }
            technique => technique,
        };
        let candidates =
            Candidates { sought: Some((technique, (cell, digit))), ..self.candidates.clone() };
        let (ceiling, never) = (technique.rating().max(ALL_PATTERNS), AtomicBool::new(false));
        Solving::new(candidates, true, Purpose::rating(ceiling), Effort::new(WORK, &never))
            .finds_sought()
    }

    /// Whether the digit is the single that is asked for, or is one once the technique has struck its rivals.
    pub fn forces(&self, cell: Cell, digit: u8) -> bool {
        let own = Candidate::new(cell, digit);
        let is_forced = |choice: Choice| match (self.step.technique(), choice.unit()) {
            _ if self.step.place == Some((cell, digit)) => true,
            (Technique::LastEmptyCell, unit) => {
                unit.is_some_and(|unit| (unit.cells() & self.candidates.empty).len() == 1)
            }
            (Technique::HiddenSingle, Some(_)) | (Technique::NakedSingle, None) => {
                count(self.candidates.mask(choice)) == 1
            }
            (Technique::HiddenSingle | Technique::NakedSingle, _) => false,
            _ => self
                .candidates
                .options(choice)
                .all(|it| it == own || self.rules_out(it.cell(), it.digit())),
        };
        self.candidates.has(cell, digit)
            && own.choices().iter().any(|&(choice, _)| is_forced(choice))
    }

    fn is_dead_end(&self, cell: Cell, digit: u8) -> bool {
        let mut supposed = self.candidates.clone();
        supposed.place(cell, digit);
        let (purpose, never) = (Purpose::rating(QUICK_PATTERNS), AtomicBool::new(false));
        let mut solving = Solving::new(supposed, false, purpose, Effort::new(WORK, &never));
        while !solving.candidates.has_dead_end() {
            if solving.next().is_none() {
                return false;
            }
        }
        true
    }
}
