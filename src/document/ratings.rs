//! How hard a puzzle is, worked out lazily and remembered by Pattern.
//!
//! The techniques below `diabolical` are cheap, and a puzzle that they do not solve is diabolical
//! whatever else it takes. So the band is known at once, and only that band's rating has to wait.

use std::fmt;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::play::{Refused, Verdict};
use crate::sudoku::logic::{self, Rated, Rating};
use crate::sudoku::{Difficulty, Grid};

const MOST_REMEMBERED: usize = 20_000;

#[derive(Clone, Copy, Debug)]
pub struct Grade {
    pub difficulty: Difficulty,
    /// `None` above the ceiling, and for a puzzle that is beyond our techniques.
    pub rated: Option<Rated>,
    ceiling: Rating,
}

impl Grade {
    pub fn of(givens: &Grid, ceiling: Rating) -> Result<Grade, Refused> {
        if !matches!(Verdict::of(givens), Verdict::Unique(_)) {
            return Err("Only a puzzle with exactly one solution has a difficulty.");
        }
        if givens.count() == 81 {
            return Err("Every cell is a given, so there is nothing to solve.");
        }
        let rated = logic::rate(givens, ceiling, &AtomicBool::new(false));
        let difficulty = rated.map_or(Difficulty::Diabolical, |rated| Difficulty::of(rated.rating));
        Ok(Grade { difficulty, rated, ceiling })
    }

    /// Whether `Grades::refine` has more to say.
    pub fn is_rough(&self) -> bool {
        self.rated.is_none() && self.ceiling != Rating::MAX
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.difficulty.name())?;
        self.rated.map_or(Ok(()), |rated| write!(f, " {}", rated.rating))
    }
}

#[derive(Default)]
pub struct Grades(Mutex<FxHashMap<Grid, Option<Grade>>>);

impl Grades {
    fn known(&self) -> MutexGuard<'_, FxHashMap<Grid, Option<Grade>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Never slow.
    pub fn get(&self, givens: &Grid) -> Option<Grade> {
        let known = self.known().get(givens).copied();
        known.unwrap_or_else(|| {
            let grade = Grade::of(givens, Difficulty::Hard.ceiling()).ok();
            let mut known = self.known();
            if known.len() >= MOST_REMEMBERED {
                known.clear();
            }
            *known.entry(*givens).or_insert(grade)
        })
    }

    /// Finds the exact rating, which may take a while.
    pub fn refine(&self, givens: &Grid) {
        let grade = Grade::of(givens, Rating::MAX).ok();
        self.known().insert(*givens, grade);
    }
}
