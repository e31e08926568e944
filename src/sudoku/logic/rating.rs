//! Difficulty, on Sudoku Explainer's scale.

use std::fmt;

use valuable::Valuable;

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

impl serde::Serialize for Rating {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 10.0)
    }
}

/// Languages differ on what stands between the two.
#[derive(Valuable)]
struct Decimal {
    whole: u8,
    tenths: u8,
}

shown_as!(Rating, |rating: &Rating| Decimal { whole: rating.0 / 10, tenths: rating.0 % 10 });
