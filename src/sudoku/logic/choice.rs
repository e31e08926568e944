//! Candidates, and the 324 choices among them that a solution makes.

use crate::sudoku::{Cell, CellSet, Unit};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate(u16);

impl Candidate {
    pub const COUNT: usize = 729;

    pub const fn new(cell: Cell, digit: u8) -> Candidate {
        Candidate(cell.index() as u16 * 9 + digit as u16 - 1)
    }

    pub const fn at(index: usize) -> Candidate {
        Candidate(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn cell(self) -> Cell {
        Cell::new(self.index() / 9)
    }

    pub const fn digit(self) -> u8 {
        (self.0 % 9) as u8 + 1
    }

    pub const fn pair(self) -> (Cell, u8) {
        (self.cell(), self.digit())
    }

    /// Its choices in cell, box, row and column, each with the bit that stands for it there.
    pub fn choices(self) -> &'static [(Choice, u16); 4] {
        &CHOICES[self.index()]
    }
}

/// Nine candidates of which exactly one is true: a cell's digits, or a digit's places in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice(u16);

impl Choice {
    pub const COUNT: usize = 324;

    pub const fn of_cell(cell: Cell) -> Choice {
        Choice(cell.index() as u16)
    }

    pub const fn of_unit(unit: Unit, digit: u8) -> Choice {
        Choice(81 + unit.index() as u16 * 9 + digit as u16 - 1)
    }

    pub fn all() -> impl Iterator<Item = Choice> {
        (0..Choice::COUNT as u16).map(Choice)
    }

    /// The choices in boxes, then in rows, then in columns.
    pub fn in_units() -> impl Iterator<Item = Choice> {
        (81..Choice::COUNT as u16).map(Choice)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// `None` for the choice of a cell's digit.
    pub fn unit(self) -> Option<Unit> {
        self.index().checked_sub(81).map(|index| Unit::new(index / 9))
    }

    pub fn option(self, position: usize) -> Candidate {
        OPTIONS[self.index()][position]
    }

    pub fn options(self, mask: u16) -> impl Iterator<Item = Candidate> {
        bits(mask).map(move |position| self.option(position))
    }

    pub fn offers(self, candidate: Candidate) -> bool {
        candidate.choices().iter().any(|&(choice, _)| choice == self)
    }
}

/// A mask of all nine digits, or of all nine positions in a unit.
pub const NINE: u16 = 0x1ff;

pub const fn digit_bit(digit: u8) -> u16 {
    1 << (digit - 1)
}

pub fn bits(mut mask: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(position)
    })
}

pub fn digits_in(mask: u16) -> impl Iterator<Item = u8> + Clone {
    bits(mask).map(|position| position as u8 + 1)
}

/// By table, since the baseline x86-64 has no instruction for it.
pub fn count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    COUNTS[(mask & NINE) as usize] as usize
}

pub fn cell_at(unit: Unit, position: usize) -> Cell {
    Choice::of_unit(unit, 1).option(position).cell()
}

pub fn cells_at(unit: Unit, positions: u16) -> CellSet {
    bits(positions).map(|position| cell_at(unit, position)).collect()
}

/// The masks of three positions that `unit` shares with another unit: its thirds, and then, in a
/// box, the columns.
pub fn crossings(unit: Unit) -> &'static [u16] {
    const MASKS: [u16; 6] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444];
    if matches!(unit, Unit::Box(_)) { &MASKS } else { &MASKS[..3] }
}

/// The cells that see every one of `cells`.
pub fn seeing_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & cell.peers())
}

/// The units that hold every one of `cells`.
pub fn units_holding(cells: CellSet) -> impl Iterator<Item = Unit> {
    let units = cells.first().into_iter().flat_map(Cell::units);
    units.filter(move |unit| (cells - unit.cells()).is_empty())
}

static CHOICES: [[(Choice, u16); 4]; Candidate::COUNT] = {
    let mut table = [[(Choice(0), 0); 4]; Candidate::COUNT];
    let mut index = 0;
    while index < Candidate::COUNT {
        let (cell, digit) = Candidate(index as u16).pair();
        let [row, column, square] = cell.units();
        table[index] = [
            (Choice::of_cell(cell), digit_bit(digit)),
            (Choice::of_unit(square, digit), 1 << (cell.row() % 3 * 3 + cell.column() % 3)),
            (Choice::of_unit(row, digit), 1 << cell.column()),
            (Choice::of_unit(column, digit), 1 << cell.row()),
        ];
        index += 1;
    }
    table
};

static OPTIONS: [[Candidate; 9]; Choice::COUNT] = {
    let mut table = [[Candidate(0); 9]; Choice::COUNT];
    let mut index = 0;
    while index < Candidate::COUNT * 4 {
        let (choice, bit) = CHOICES[index / 4][index % 4];
        table[choice.index()][bit.trailing_zeros() as usize] = Candidate(index as u16 / 4);
        index += 1;
    }
    table
};
