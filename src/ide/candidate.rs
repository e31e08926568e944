//! A digit in a cell, as the doors name it.

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::sudoku::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: Cell,
    #[serde(deserialize_with = "digit")]
    pub digit: u8,
}

/// Reads 0 to 9.
pub fn digit<'de, D: Deserializer<'de>>(source: D) -> Result<u8, D::Error> {
    let digit = u8::deserialize(source)?;
    if digit <= 9 { Ok(digit) } else { Err(de::Error::custom("a digit is 0 to 9")) }
}

impl Candidate {
    pub fn of((cell, digit): (Cell, u8)) -> Candidate {
        Candidate { cell, digit }
    }

    pub fn all_of(pairs: &[(Cell, u8)]) -> Vec<Candidate> {
        pairs.iter().copied().map(Candidate::of).collect()
    }

    pub fn pair(&self) -> (Cell, u8) {
        (self.cell, self.digit)
    }
}
