//! Merging the progress on one puzzle.

use std::cell::LazyCell;

use super::report::{MergeNote, MergeReport};
use crate::record::{Board, Id, Kind};
use crate::sudoku::{Cell, Solutions, solve};

/// All three boards have the same givens.
pub fn merged(
    ours: &Board,
    theirs: &Board,
    base: Option<&Board>,
    id: &Id,
    report: &mut MergeReport,
) -> Board {
    let (mut board, solutions) = (*ours, LazyCell::new(|| solve(ours.givens())));
    if ours == theirs {
        return board;
    }
    for cell in Cell::all() {
        let content = |board: &Board| (board.kind(cell), board.state()[cell]);
        let (our, their, old) = (content(ours), content(theirs), base.map(content));
        let takes_theirs = match (our.1, their.1) {
            _ if our == their || old == Some(their) => false,
            _ if old == Some(our) => true,
            (0, _) => true,
            (_, 0) => false,
            _ if our.1 == their.1 => their.0 == Kind::Entry,
            (our, their) => {
                let is_ours =
                    matches!(*solutions, Solutions::Unique(solution) if solution[cell] == their);
                let (lost, kept) = if is_ours { (our, their) } else { (their, our) };
                report.notes.push(MergeNote::Digit { id: id.clone(), cell, lost, kept, is_ours });
                is_ours
            }
        };
        if takes_theirs {
            board.set(cell, their.0, their.1);
            report.taken.cleared += usize::from(their.1 == 0);
            report.taken.cells += usize::from(their.1 != 0 && their.1 != our.1);
        }
    }
    board
}
