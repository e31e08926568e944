//! A bound on a search. It counts work rather than time, so every machine gives the same result.

use std::sync::atomic::{AtomicBool, Ordering};

/// A unit of work is about one inference drawn.
pub struct Effort<'a> {
    left: usize,
    cancelled: &'a AtomicBool,
}

impl Effort<'_> {
    pub fn new(work: usize, cancelled: &AtomicBool) -> Effort<'_> {
        Effort { left: work, cancelled }
    }

    /// `None` once the work is used up or cancelled, and from then on.
    pub fn spend(&mut self, work: usize) -> Option<()> {
        self.left = self.left.saturating_sub(work);
        if self.left == 0 || self.cancelled.load(Ordering::Relaxed) { None } else { Some(()) }
    }
}
