//! Pencil marks: where each digit can still go.

use super::choice::{Candidate, Choice, NINE, cell_at, count, digit_bit, digits_in};
use super::technique::Technique;
use crate::sudoku::{Cell, CellSet, Grid, Unit};

/// The same marks by digit and by choice, since each technique wants one view or the other.
#[derive(Clone)]
pub struct Candidates {
    pub grid: Grid,
    pub empty: CellSet,
    pub places: [CellSet; 9],
    /// The options that each choice has left; none once it is made.
    pub open: [u16; Choice::COUNT],
    /// Makes a search pass over every step but one of this technique that strikes this candidate.
    pub sought: Option<(Technique, (Cell, u8))>,
}

impl Candidates {
    /// The same as placing each digit in turn, but without a branch for each candidate.
    pub fn new(grid: &Grid) -> Candidates {
        let empty = CellSet::ALL - grid.filled();
        let (mut places, mut taken) = ([empty; 9], [0; 27]);
        for cell in grid.filled() {
            places[grid[cell] as usize - 1] -= cell.peers();
            cell.units().iter().for_each(|unit| taken[unit.index()] |= digit_bit(grid[cell]));
        }
        let mut open = [0; Choice::COUNT];
        for cell in empty {
            let digits = cell.units().iter().fold(NINE, |left, unit| left & !taken[unit.index()]);
            open[Choice::of_cell(cell).index()] = digits;
            // A unit's choices lie side by side, from that of the digit 1.
            for &(choice, position) in &Candidate::new(cell, 1).choices()[1..] {
                for (digit, positions) in (1..).zip(&mut open[choice.index()..][..9]) {
                    *positions |= if digits & digit_bit(digit) == 0 { 0 } else { position };
                }
            }
        }
        Candidates { grid: *grid, empty, places, open, sought: None }
    }

    pub fn is_sought(&self, eliminate: &[(Cell, u8)]) -> bool {
        self.sought.is_none_or(|(_, candidate)| eliminate.contains(&candidate))
    }

    pub fn places(&self, digit: u8) -> CellSet {
        self.places[digit as usize - 1]
    }

    pub fn mask(&self, choice: Choice) -> u16 {
        self.open[choice.index()]
    }

    pub fn options(&self, choice: Choice) -> impl Iterator<Item = Candidate> + use<> {
        choice.options(self.mask(choice))
    }

    pub fn options_except(
        &self,
        choice: Choice,
        except: u16,
    ) -> impl Iterator<Item = Candidate> + use<> {
        choice.options(self.mask(choice) & !except)
    }

    pub fn all(&self) -> impl Iterator<Item = Candidate> {
        self.empty.iter().flat_map(|cell| self.options(Choice::of_cell(cell)))
    }

    pub fn digits(&self, cell: Cell) -> u16 {
        self.mask(Choice::of_cell(cell))
    }

    pub fn has(&self, cell: Cell, digit: u8) -> bool {
        self.digits(cell) & digit_bit(digit) != 0
    }

    /// The positions in `unit` where `digit` can go.
    pub fn positions(&self, unit: Unit, digit: u8) -> u16 {
        self.mask(Choice::of_unit(unit, digit))
    }

    /// The digits of each cell of `unit`, by position.
    pub fn digits_by_position(&self, unit: Unit) -> [u16; 9] {
        std::array::from_fn(|position| self.digits(cell_at(unit, position)))
    }

    /// The cells with exactly two candidates.
    pub fn bivalue(&self) -> CellSet {
        self.empty.iter().filter(|&cell| count(self.digits(cell)) == 2).collect()
    }

    /// The candidates for `digits` that `cells` still have.
    pub fn among(&self, cells: CellSet, digits: u16) -> Vec<(Cell, u8)> {
        let mut found = Vec::new();
        for digit in digits_in(digits) {
            found.extend((self.places(digit) & cells).iter().map(|cell| (cell, digit)));
        }
        found
    }

    /// Whether a cell has no digit left, or a unit no place for one.
    pub fn has_dead_end(&self) -> bool {
        let lacks = |unit: Unit, digit: u8| {
            self.positions(unit, digit) == 0
                && unit.cells().iter().all(|cell| self.grid[cell] != digit)
        };
        self.empty.iter().any(|cell| self.digits(cell) == 0)
            || Unit::all().any(|unit| (1..=9).any(|digit| lacks(unit, digit)))
    }

    pub fn remove(&mut self, candidate: Candidate) {
        self.places[candidate.digit() as usize - 1].remove(candidate.cell());
        for &(choice, bit) in candidate.choices() {
            self.open[choice.index()] &= !bit;
        }
    }

    pub fn place(&mut self, cell: Cell, digit: u8) {
        self.grid[cell] = digit;
        self.empty.remove(cell);
        for &(choice, _) in Candidate::new(cell, digit).choices() {
            for candidate in self.options(choice) {
                self.remove(candidate);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::test_random::Random;

    #[test]
    fn a_grid_read_at_once_has_the_marks_of_its_digits_placed_in_turn() {
        let mut random = Random(81);
        let (places, open) = ([CellSet::ALL; 9], [NINE; Choice::COUNT]);
        let mut placed =
            Candidates { grid: Grid::EMPTY, empty: CellSet::ALL, places, open, sought: None };
        for cell in random.order::<81>().map(Cell::new) {
            placed.place(cell, 1 + random.below(9) as u8);
            let read = Candidates::new(&placed.grid);
            assert_eq!(
                (read.empty, read.places, read.open),
                (placed.empty, placed.places, placed.open)
            );
        }
    }
}
