//! Merging the progress on one puzzle.

use std::cell::LazyCell;

use super::report::{MergeNote, MergeReport, Placed};
use crate::record::{Board, Id, Kind};
use crate::sudoku::{Cell, Solutions, solve};

/// All three boards have the same givens. If it `only_adds`, each of our digits stays.
pub fn merged(
    [ours, theirs]: [&Board; 2],
    base: Option<&Board>,
    id: &Id,
    only_adds: bool,
    report: &mut MergeReport,
) -> Board {
    let (mut board, solutions) = (*ours, LazyCell::new(|| solve(ours.givens())));
    if ours == theirs {
        return board;
    }
    let mut cleared = [Vec::new(), Vec::new()];
    for cell in Cell::all() {
        let content = |board: &Board| (board.kind(cell), board.state()[cell]);
        let (our, their, old) = (content(ours), content(theirs), base.map(content));
        let takes_theirs = match (our.1, their.1) {
            _ if our == their || old == Some(their) => false,
            (1.., _) if only_adds => false,
            _ if old == Some(our) => true,
            (0, _) => true,
            (_, 0) => false,
            _ if our.1 == their.1 => their.0 == Kind::Entry,
            (_, their) => {
                matches!(*solutions, Solutions::Unique(solution) if solution[cell] == their)
            }
        };
        let (lost, kept) = if takes_theirs { (our.1, their.1) } else { (their.1, our.1) };
        match (lost, kept) {
            (0, _) => {}
            (digit, 0) => cleared[usize::from(takes_theirs)].push(Placed { cell, digit }),
            _ if lost == kept => {}
            _ => {
                let (id, is_ours) = (id.clone(), takes_theirs);
                report.notes.push(MergeNote::Digit { id, cell, lost, kept, is_ours })
            }
        }
        if takes_theirs {
            board.set(cell, their.0, their.1);
            report.taken.cleared += usize::from(their.1 == 0);
            report.taken.cells += usize::from(their.1 != 0 && their.1 != our.1);
        }
    }
    for (digits, is_ours) in cleared.into_iter().zip([false, true]) {
        if !digits.is_empty() {
            report.notes.push(MergeNote::Cleared { id: id.clone(), digits, is_ours });
        }
    }
    board
}
