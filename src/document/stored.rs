//! Lines and grids as a document keeps them. Fresh memory is the largest cost of opening
//! a file, so each takes half the room of its working form.

use super::line::Line;
use crate::facts::shown_as;
use crate::record::{Id, LineKind, PackedBoard, Record};
use crate::sudoku::{Cell, Grid};

#[derive(Debug)]
pub struct StoredLine {
    pub kind: LineKind,
    pub board: Option<PackedBoard>,
    pub claimed_id: Option<Id>,
    /// The id stands on the line as it should.
    pub has_id: bool,
    pub recognisable: bool,
    id_start: u32,
    len: u32,
    damaged: Box<[u8]>,
}

impl StoredLine {
    pub fn parse(bytes: &[u8]) -> StoredLine {
        let Line { record, claimed_id, recognisable } = Line::parse(bytes);
        StoredLine {
            kind: record.kind,
            board: record.board.as_ref().map(PackedBoard::of),
            claimed_id,
            has_id: record.id.is_some(),
            recognisable,
            id_start: record.id_start as u32,
            len: record.len as u32,
            damaged: record.damaged,
        }
    }

    pub fn id(&self) -> Option<&Id> {
        self.claimed_id.as_ref().filter(|_| self.has_id)
    }

    pub fn puzzle(&self) -> Option<PackedGrid> {
        self.board.as_ref().map(|board| PackedGrid::of(&board.givens()))
    }

    pub fn line(&self) -> Line {
        // A pasted row of digits can end in a number that it does not claim as its id.
        let id = match self.damaged.is_empty() {
            true => self.id().cloned(),
            false => Id::parse(&self.damaged[self.id_start as usize..]),
        };
        let record = Record {
            kind: self.kind,
            board: self.board.as_ref().map(PackedBoard::board),
            id,
            id_start: self.id_start as usize,
            len: self.len as usize,
            damaged: self.damaged.clone(),
        };
        Line { record, claimed_id: self.claimed_id.clone(), recognisable: self.recognisable }
    }
}

/// The first 41 cells in the low halves of the bytes, and the rest in the high halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedGrid([u8; 41]);

impl PackedGrid {
    pub fn of(grid: &Grid) -> PackedGrid {
        let mut bytes = std::array::from_fn(|index| grid[Cell::new(index)]);
        (0..40).for_each(|index| bytes[index] |= grid[Cell::new(index + 41)] << 4);
        PackedGrid(bytes)
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        (0..41).for_each(|index| grid[Cell::new(index)] = self.0[index] & 0x0f);
        (0..40).for_each(|index| grid[Cell::new(index + 41)] = self.0[index] >> 4);
        grid
    }
}

shown_as!(PackedGrid, PackedGrid::grid);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_line_gives_back_the_record_that_was_parsed() {
        let board = [" ", "p", " "].map(|cell| cell.repeat(81)).join("|");
        let of_a_board = ["|7", "|", "|x", "|7 ", "", "x|7", "|7|8"].map(|end| board.clone() + end);
        let others = ["", "12|34|56|78", "1 2|3|4|5", "a|b|c|d", "123"].map(String::from);
        for line in of_a_board.iter().chain(&others) {
            let stored = StoredLine::parse(line.as_bytes());
            assert_eq!(stored.line().record, Record::parse(line.as_bytes()), "{line:?}");
        }
    }
}
