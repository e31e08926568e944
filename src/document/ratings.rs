//! How hard a puzzle is, worked out lazily and remembered by Pattern.
//!
//! The techniques below `diabolical` are cheap, and a puzzle that they do not solve is diabolical
//! whatever else it takes. So the band is known at once, and only that band's rating has to wait.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use valuable::Valuable;

use crate::play::{Refusal, Verdict};
use crate::sudoku::logic::{self, Hardest, Rating};
use crate::sudoku::{Difficulty, Grid};

/// Beside those that `make_room` was asked for.
const MOST_REMEMBERED: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Valuable)]
pub struct Rated {
    pub difficulty: Difficulty,
    /// `None` above the ceiling, and for a puzzle that is beyond our techniques.
    pub hardest: Option<Hardest>,
    ceiling: Rating,
}

impl Rated {
    pub fn of(givens: &Grid, ceiling: Rating) -> Result<Rated, Refusal> {
        if !matches!(Verdict::of(givens), Verdict::Unique(_)) {
            return Err(Refusal::NotUnique);
        }
        if givens.count() == 81 {
            return Err(Refusal::AllGiven);
        }
        let hardest = logic::rate(givens, ceiling, &AtomicBool::new(false));
        let difficulty =
            hardest.map_or(Difficulty::Diabolical, |hardest| Difficulty::of(hardest.rating));
        Ok(Rated { difficulty, hardest, ceiling })
    }

    /// Whether `Ratings::refine` has more to say.
    pub fn is_rough(&self) -> bool {
        self.hardest.is_none() && self.ceiling != Rating::MAX
    }
}

#[derive(Default)]
pub struct Ratings {
    known: Mutex<FxHashMap<Grid, Option<Rated>>>,
    room: AtomicUsize,
}

impl Ratings {
    fn known(&self) -> MutexGuard<'_, FxHashMap<Grid, Option<Rated>>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lets it remember a whole collection of `puzzles`.
    pub fn make_room(&self, puzzles: usize) {
        self.room.fetch_max(puzzles, Ordering::Relaxed);
    }

    /// What `get` would return, if that takes no work.
    pub fn remembered(&self, givens: &Grid) -> Option<Option<Rated>> {
        self.known().get(givens).copied()
    }

    /// Never slow.
    pub fn get(&self, givens: &Grid) -> Option<Rated> {
        self.remembered(givens).unwrap_or_else(|| {
            let rated = Rated::of(givens, Difficulty::Hard.ceiling()).ok();
            let mut known = self.known();
            if known.len() >= MOST_REMEMBERED + self.room.load(Ordering::Relaxed) {
                known.clear();
            }
            *known.entry(*givens).or_insert(rated)
        })
    }

    /// Finds the exact rating, which may take a while.
    pub fn refine(&self, givens: &Grid) {
        let rated = Rated::of(givens, Rating::MAX).ok();
        self.known().insert(*givens, rated);
    }
}
