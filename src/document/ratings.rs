//! How hard a puzzle is, worked out lazily and remembered by Pattern.
//!
//! The techniques below `diabolical` are cheap, and a puzzle that they do not solve is diabolical
//! whatever else it takes. So the band is known at once, and only that band's rating has to wait.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use valuable::Valuable;

use crate::play::{Hint, HintStep, Refusal, Verdict};
use crate::record::Board;
use crate::sudoku::logic::{self, Hardest, Rating, TechniqueSet};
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

    /// The band, and the rating unless that takes long.
    pub fn quickly(givens: &Grid) -> Option<Rated> {
        Rated::of(givens, Difficulty::Hard.ceiling()).ok()
    }

    /// Whether `Ratings::exact` has more to say.
    pub fn awaits_exact_rating(&self) -> bool {
        self.hardest.is_none() && self.ceiling != Rating::MAX
    }
}

#[derive(Default)]
pub struct Ratings {
    known: Mutex<FxHashMap<Grid, Option<Rated>>>,
    techniques: Mutex<FxHashMap<Grid, TechniqueSet>>,
    room: AtomicUsize,
}

impl Ratings {
    /// Lets it remember a whole collection of `puzzles`.
    pub fn make_room(&self, puzzles: usize) {
        self.room.fetch_max(puzzles, Ordering::Relaxed);
    }

    /// Whether `get` has its answer without any work.
    pub fn knows(&self, givens: &Grid) -> bool {
        locked(&self.known).contains_key(givens)
    }

    /// The same for `exact`.
    pub fn knows_exactly(&self, givens: &Grid) -> bool {
        locked(&self.known)
            .get(givens)
            .is_some_and(|it| !it.is_some_and(|it| it.awaits_exact_rating()))
    }

    /// Only if it is known already.
    pub fn remembered(&self, givens: &Grid) -> Option<Rated> {
        *locked(&self.known).get(givens)?
    }

    /// Never slow. `None` for a board that is no proper puzzle.
    pub fn get(&self, givens: &Grid) -> Option<Rated> {
        if let Some(&known) = locked(&self.known).get(givens) {
            return known;
        }
        let rated = Rated::quickly(givens);
        *self.with_room(&self.known).entry(*givens).or_insert(rated)
    }

    /// With the exact rating, which may take a while.
    pub fn exact(&self, givens: &Grid) -> Option<Rated> {
        if self.knows_exactly(givens) {
            return self.get(givens);
        }
        let rated = Rated::of(givens, Rating::MAX).ok();
        self.with_room(&self.known).insert(*givens, rated);
        rated
    }

    pub fn remembered_techniques(&self, givens: &Grid) -> Option<TechniqueSet> {
        locked(&self.techniques).get(givens).copied()
    }

    /// Those that the hints use, from the givens to the solution.
    pub fn techniques(&self, givens: &Grid) -> TechniqueSet {
        self.remembered_techniques(givens).unwrap_or_else(|| {
            let (hint, _) = Hint::to_solution(&Board::new(*givens));
            let used = hint.steps.iter().filter_map(HintStep::technique).collect();
            *self.with_room(&self.techniques).entry(*givens).or_insert(used)
        })
    }

    fn with_room<'a, T>(
        &self,
        memory: &'a Mutex<FxHashMap<Grid, T>>,
    ) -> MutexGuard<'a, FxHashMap<Grid, T>> {
        let mut memory = locked(memory);
        if memory.len() >= MOST_REMEMBERED + self.room.load(Ordering::Relaxed) {
            memory.clear();
        }
        memory
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
