//! Parting rows into grids. Rows are never made up, nor borrowed from the next grid.

use super::columns;
use super::leftovers::Tally;
use super::row::Row;
use super::slots::{Attempt, Proof, Slot};
use crate::exchange::collector::Collector;
use crate::exchange::found::{Doubt, Origin};

/// Cuts at the widest gaps first, so that a damaged grid spoils no other.
pub fn read(rows: &[Row], collector: &mut Collector) {
    let widest = rows[1..].iter().map(|row| row.gap).max().unwrap_or(0);
    let pieces = Vec::from_iter(rows.chunk_by(|_, next| next.gap < widest).map(<[Row]>::len));
    let stack = rows.chunks_exact(9).map(columns::grid);
    // A stray blank line inside a grid is no edge.
    let has_stray_gap = rows.len().is_multiple_of(9)
        && pieces.iter().any(|&piece| piece % 9 != 0)
        && stack.clone().all(|grid| grid.passes(Proof::OneSolution));
    if widest == 0 || has_stray_gap || pieces.iter().all(|&piece| piece < 9) {
        return read_unbroken(rows, collector);
    }
    // Pieces that are too short for a grid are its bands.
    let mut rest = rows;
    for group in pieces.chunk_by(|&a, &b| a < 9 && b < 9) {
        read(rest.split_off(..group.iter().sum()).unwrap_or_default(), collector);
    }
}

/// Grids that only their count parts. One that makes no sense may have shifted the others.
pub fn enter(
    stack: impl Iterator<Item = Attempt> + Clone,
    least: Proof,
    collector: &mut Collector,
) {
    let proof = match stack.clone().nth(1) {
        None => least,
        _ if stack.clone().all(|it| it.fault.is_some() || it.passes(Proof::NoClash)) => {
            least.max(Proof::NoClash)
        }
        _ => Proof::OneSolution,
    };
    for attempt in stack {
        match attempt.fault {
            Some(fault) => collector.refuse_cells(fault.line, fault.reason, &attempt.slots),
            None if attempt.is_marks() => {
                collector.add_as(Origin::Marks, attempt.lines.clone(), attempt.grid())
            }
            None if attempt.passes(proof) => collector.add(attempt.lines.clone(), attempt.grid()),
            None => collector.refuse_cells(attempt.lines.start, Doubt::Misaligned, &attempt.slots),
        }
    }
}

fn read_unbroken(rows: &[Row], collector: &mut Collector) {
    let stack = rows.chunks_exact(9).map(columns::grid);
    let fits = |it: Attempt| it.fault.is_some() || it.passes(Proof::NoClash);
    // A blank row or one of 1 to 9 may be part of a grid or not. The real first row may just have been refused.
    let is_whole = rows.len().is_multiple_of(9)
        && !(rows[0].is_blank() && collector.follows_refusal())
        && !rows.iter().all(Row::is_blank)
        && (!rows.iter().any(is_margin)
            || rows.len() == 9 && !is_margin(&rows[0]) && !is_margin(&rows[8])
            || stack.clone().all(fits));
    if is_whole {
        return enter(stack, Proof::None, collector);
    }
    let mut rest = rows;
    while !rest.is_empty() {
        rest = &rest[read_to_margin(rest, collector)..];
    }
}

fn is_margin(row: &Row) -> bool {
    row.is_blank() || row.is_heading()
}

/// A line with a number or two, which count towards the leftovers.
fn may_be_title(row: &Row) -> bool {
    row.is_named || is_margin(row) || row.givens() == 0 || row.slots.len() < 9 && !row.has_hole()
}

/// Reads the grids at the start of `rows`, or refuses all up to the next margin. Returns how many rows that took.
fn read_to_margin(rows: &[Row], collector: &mut Collector) -> usize {
    let is_set_off = |count: usize| {
        !is_margin(&rows[0])
            && rows.get(count - 1).is_some_and(|last| !is_margin(last))
            && rows.get(count).is_none_or(is_margin)
    };
    // A sheet may have a blank row between its bands.
    let is_banded = is_set_off(11) && rows[3].is_blank() && rows[7].is_blank();
    if is_banded || is_set_off(9) {
        let own =
            if is_banded { &[&rows[..3], &rows[4..7], &rows[8..11]].concat() } else { &rows[..9] };
        let proof = if own.iter().any(Row::is_blank) { Proof::NoClash } else { Proof::None };
        enter(std::iter::once(own).map(columns::grid), proof, collector);
        return if is_banded { 11 } else { 9 };
    }
    // Where the layout does not show a grid's edges, its one solution does, if no row is left over.
    let proven = rows.chunks_exact(9).take_while(|it| {
        !it.iter().all(Row::is_blank) && columns::grid(it).passes(Proof::OneSolution)
    });
    let count = 9 * proven.count();
    let is_title_after = |at: usize| {
        rows.get(at).is_none_or(may_be_title)
            && rows.get(at + 1).is_none_or(|next| is_margin(&rows[at]) || !next.is_named)
    };
    if count > 0 && is_title_after(count) && !(rows[0].is_blank() && collector.follows_refusal()) {
        enter(rows[..count].chunks(9).map(columns::grid), Proof::None, collector);
        return count;
    }
    let run = rows.iter().position(is_margin).unwrap_or(rows.len());
    let is_title = may_be_title(&rows[0])
        && (run <= 2 && rows[..run].iter().all(may_be_title)
            || rows.get(1..10).is_some_and(|it| columns::grid(it).passes(Proof::OneSolution)));
    if is_title {
        if !rows[0].is_blank() && (!rows[0].is_heading() || rows.len() < 9) {
            collector.pass_over(rows[0].line, Tally::of_row(&rows[0].slots));
        }
        return 1;
    }
    refuse(&rows[..run], collector);
    run
}

fn refuse(rows: &[Row], collector: &mut Collector) {
    let slots: Vec<Slot> = rows.iter().take(18).flat_map(|row| &row.slots).copied().collect();
    let odd = rows.iter().find(|row| !matches!(row.slots.len(), 9 | 10));
    let (line, reason) = match odd.filter(|_| !rows.iter().any(Row::has_hole)) {
        Some(odd) => (odd.line, Doubt::RowLength { cells: odd.slots.len() }),
        None => (
            rows[0].line,
            Doubt::RowCount { rows: rows.len(), last_line: rows[rows.len() - 1].line + 1 },
        ),
    };
    collector.refuse_cells(line, reason, &slots);
}
