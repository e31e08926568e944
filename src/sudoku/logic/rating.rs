//! Difficulty, on Sudoku Explainer's scale.

use std::fmt;

use crate::facts::shown_as;

/// A difficulty in tenths: `Rating(42)` reads "4.2".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub u8);

impl Rating {
    pub const MAX: Rating = Rating(u8::MAX);
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

shown_as!(Rating, Rating::to_string);
