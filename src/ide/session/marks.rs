//! Pencil marks. One is kept while a digit on the board hides it, and shows again when that is cleared.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::sudoku::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pencil {
    Note,
    Struck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark(pub Pencil, pub Cell, pub u8);

pub type Marks = BTreeSet<Mark>;

/// The digits that clash with nothing, for an empty cell.
pub fn candidates(state: &Grid, cell: Cell) -> Vec<u8> {
    if state[cell] == 0 { state.legal_digits(cell).collect() } else { Vec::new() }
}
