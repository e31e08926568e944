//! Other programs' formats, all of which are row by row.
//!
//! A format is told by its content. What could be read in two ways is reported, never guessed.

mod columns;
mod found;
mod grids;
mod one_line;
mod opensudoku;
mod row;
mod solutions;
mod symbols;
mod text;
pub mod write;

use crate::record::{Board, repair};
pub use found::{Doubt, Found, Puzzle, Unreadable};

/// Other programs' puzzles in `lines`. The game's own boards are passed over.
pub fn read(lines: &[&[u8]]) -> Found {
    if opensudoku::is_it(lines) { opensudoku::read(lines) } else { text::read(lines) }
}

/// Every board in `lines` with its first line, the game's own included, and what could not be read.
pub fn boards(lines: &[&[u8]]) -> (Vec<(usize, Board)>, Vec<Unreadable>) {
    let Found { puzzles, mut unreadable, own_lines } = read(lines);
    let mut boards: Vec<_> =
        puzzles.into_iter().map(|puzzle| (puzzle.lines.start, Board::new(puzzle.givens))).collect();
    for line in own_lines {
        match repair::safe(lines[line]) {
            Some(mended) => boards.push((line, mended.board)),
            None => unreadable.push(Unreadable::new(line, Doubt::DamagedBoard)),
        }
    }
    boards.sort_by_key(|(line, _)| *line);
    unreadable.sort_by_key(|fault| fault.line);
    (boards, unreadable)
}
