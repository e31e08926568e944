//! For each candidate of one board, those that it rules out. Every chain asks, many times over.

use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::Candidate;

/// Eight digits in its cell, and twenty other cells.
pub const MOST_RIVALS: usize = 28;

pub struct Rivals {
    /// Each candidate's stretch of `all`: its start, the end of the rivals in its cell, and its end.
    bounds: [[u16; 3]; Candidate::COUNT],
    all: Vec<Candidate>,
}

impl Rivals {
    pub fn of(board: &Candidates) -> Rivals {
        let mut rivals =
            Rivals { bounds: [[0; 3]; Candidate::COUNT], all: Vec::with_capacity(2048) };
        for candidate in board.all() {
            let (start, cell) = (rivals.all.len(), candidate.cell());
            let [in_cell, in_box, in_row, in_column] = *candidate.choices();
            let mut add = |(choice, _), except: u16| {
                rivals.all.extend(board.options_except(choice, except));
                rivals.all.len()
            };
            let middle = add(in_cell, in_cell.1);
            add(in_box, in_box.1);
            add(in_row, 0o7 << (cell.column() / 3 * 3));
            let end = add(in_column, 0o7 << (cell.row() / 3 * 3));
            rivals.bounds[candidate.index()] = [start, middle, end].map(|at| at as u16);
        }
        rivals
    }

    /// In its cell, its box, its row and its column, in that order.
    pub fn all(&self, candidate: Candidate) -> &[Candidate] {
        let [start, _, end] = self.bounds[candidate.index()];
        &self.all[start.into()..end.into()]
    }

    pub fn of_same_digit(&self, candidate: Candidate) -> &[Candidate] {
        let [_, middle, end] = self.bounds[candidate.index()];
        &self.all[middle.into()..end.into()]
    }
}
