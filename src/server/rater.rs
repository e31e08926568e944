//! Finding exact ratings in the background, for the boards that are looked at.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::document::{Rated, Ratings};
use crate::sudoku::Grid;

#[derive(Default)]
pub struct Rater {
    pub ratings: Ratings,
    is_busy: AtomicBool,
}

impl Rater {
    /// Answers at once. A rough rating is refined for the next look, one board at a time.
    pub fn rate(self: &Arc<Rater>, givens: &Grid) -> Option<Rated> {
        let rated = self.ratings.get(givens)?;
        if rated.awaits_exact_rating() && !self.is_busy.swap(true, Ordering::Relaxed) {
            let (rater, givens) = (self.clone(), *givens);
            tokio::task::spawn_blocking(move || {
                rater.ratings.exact(&givens);
                rater.is_busy.store(false, Ordering::Relaxed);
            });
        }
        Some(rated)
    }
}
