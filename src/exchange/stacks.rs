//! Parting rows into grids. Rows are never made up, nor borrowed from the next grid.

use super::columns;
use super::found::Doubt;
use super::ledger::{Ledger, Proof};
use super::leftovers::Tally;
use super::row::Row;
use super::slots::Slot;

/// Cuts at the widest gaps first, so that a damaged grid spoils no other.
pub fn read(rows: &[Row], ledger: &mut Ledger) {
    let widest = rows[1..].iter().map(|row| row.gap).max().unwrap_or(0);
    if widest == 0 || rows.len() == 9 {
        return read_unbroken(rows, Proof::None, ledger);
    }
    let pieces: Vec<usize> = rows.chunk_by(|_, next| next.gap < widest).map(<[Row]>::len).collect();
    // A stray blank line inside one grid of a stack.
    if rows.len().is_multiple_of(9) && pieces.iter().any(|&piece| piece > 9 && piece % 9 != 0) {
        let stack = rows.chunks(9).map(columns::grid);
        if stack.clone().all(|grid| grid.passes(Proof::OneSolution)) {
            return ledger.add_stack(stack, Proof::None);
        }
    }
    let mut rest = rows;
    for group in pieces.chunk_by(|&a, &b| a < 9 && b < 9) {
        let rows;
        (rows, rest) = rest.split_at(group.iter().sum());
        if group.len() == 1 { read(rows, ledger) } else { read_bands(rows, widest, ledger) }
    }
}

/// Pieces that are each too short for a grid: its bands, or its rows if all are set off.
fn read_bands(rows: &[Row], gap: u8, ledger: &mut Ledger) {
    let (body, proof) = without_titles(rows);
    if body.len().is_multiple_of(9) && body.chunks(9).skip(1).all(|grid| grid[0].gap == gap) {
        return ledger.add_stack(body.chunks(9).map(columns::grid), proof);
    }
    let pieces = || rows.chunk_by(|_, next| next.gap < gap);
    // With nothing between two grids, the last band of one runs into the first of the next.
    if rows.len().is_multiple_of(9) && pieces().all(|piece| piece.len().is_multiple_of(3)) {
        return ledger.add_stack(rows.chunks(9).map(columns::grid), Proof::NoClash);
    }
    if pieces().all(|piece| piece.len() <= 4) {
        refuse(rows, ledger);
    } else {
        pieces().for_each(|piece| refuse(piece, ledger));
    }
}

fn read_unbroken(rows: &[Row], least: Proof, ledger: &mut Ledger) {
    if rows.iter().any(Row::is_blank) && rows.len() != 9 {
        return read_sheet(rows, ledger);
    }
    let (body, proof) = without_titles(rows);
    if body.is_empty() || !body.len().is_multiple_of(9) || body.iter().all(Row::is_blank) {
        return refuse(rows, ledger);
    }
    // A real row of 1 to 9 clashes with nothing below it.
    if body.len() == 9 && body[0].is_heading() {
        let attempt = columns::grid(body);
        if attempt.cells.is_ok() && !attempt.passes(Proof::NoClash) {
            return refuse(&body[1..], ledger);
        }
    }
    // Its real first row may be among those that were just refused.
    if body[0].is_blank() && ledger.follows_refusal() {
        return refuse(rows, ledger);
    }
    let has_blank_edge = body[0].is_blank() || body[body.len() - 1].is_blank();
    let least = if has_blank_edge { least.max(Proof::NoClash) } else { least };
    ledger.add_stack(body.chunks(9).map(columns::grid), least.max(proof));
}

/// Without a first or last row too many, if that numbers the columns or is unlike the rest.
fn without_titles(mut rows: &[Row]) -> (&[Row], Proof) {
    let mut proof = Proof::None;
    if rows.len() > 9 && matches!(rows.len() % 9, 1 | 2) {
        let [first, second] = [&rows[0], &rows[1]];
        let is_unlike = first.slots.len() < second.slots.len().min(9) && !second.has_hole()
            || first.is_named && !second.is_named;
        if first.is_heading() {
            rows = &rows[1..];
        } else if is_unlike {
            (rows, proof) = (&rows[1..], Proof::OneSolution);
        }
    }
    if let [body @ .., above, last] = rows
        && body.len() % 9 == 8
        && (last.is_heading() || last.is_named && !above.is_named)
    {
        (rows, proof) = (&rows[..rows.len() - 1], Proof::OneSolution);
    }
    (rows, proof)
}

/// In a spreadsheet, blank rows lie around grids as well as in them.
fn read_sheet(all: &[Row], ledger: &mut Ledger) {
    let rows = if all[0].is_heading() && !all.len().is_multiple_of(9) { &all[1..] } else { all };
    let parts = set_off(rows);
    if parts.iter().all(|part| part.len() == 9) {
        return ledger.add_stack(parts.into_iter().map(columns::grid), Proof::None);
    }
    if rows.len() == 11 && rows[3].is_blank() && rows[7].is_blank() {
        let bands = [&rows[..3], &rows[4..7], &rows[8..]].concat();
        return read_unbroken(&bands, Proof::NoClash, ledger);
    }
    let start = rows.iter().position(|row| !row.is_blank()).unwrap_or(0);
    let end = rows.iter().rposition(|row| !row.is_blank()).map_or(start, |last| last + 1);
    // Its real first row may be among those that were just refused.
    let whole = if start > 0 && ledger.follows_refusal() { &rows[start..] } else { rows };
    for (rows, step) in [(whole, 9), (whole, 10), (&rows[start..end], 9)] {
        if is_stack(rows, step) {
            let stack = rows.chunks(step).map(|grid| columns::grid(&grid[..9]));
            return ledger.add_stack(stack, Proof::NoClash);
        }
    }
    if parts.iter().all(|part| part.len() != 9) {
        return refuse(all, ledger);
    }
    for part in parts {
        if part.len() == 9 {
            ledger.add_stack(std::iter::once(part).map(columns::grid), Proof::OneSolution);
        } else {
            refuse(part, ledger);
        }
    }
}

/// Whether a grid starts at every `step` rows: with no gap, or with one blank row between two.
fn is_stack(rows: &[Row], step: usize) -> bool {
    let is_grid = |rows: &[Row]| {
        let grid = columns::grid(&rows[..9]);
        rows[9..].iter().all(Row::is_blank) && (grid.cells.is_err() || grid.passes(Proof::NoClash))
    };
    let fits =
        rows.len() % step == 9 % step || rows.len() > step && rows.len().is_multiple_of(step);
    !rows.is_empty() && fits && rows.chunks(step).all(is_grid)
}

/// The runs between blank rows. Nine rows that end clearly are one, even with a blank row inside.
fn set_off(mut rest: &[Row]) -> Vec<&[Row]> {
    let mut parts = Vec::new();
    while let Some(start) = rest.iter().position(|row| !row.is_blank()) {
        rest = &rest[start..];
        let ends_clearly = rest.get(8).is_some_and(|last| !last.is_blank())
            && rest.get(9).is_none_or(Row::is_blank);
        let end = if ends_clearly { Some(9) } else { rest.iter().position(Row::is_blank) };
        let part;
        (part, rest) = rest.split_at(end.unwrap_or(rest.len()));
        parts.push(part);
    }
    parts
}

fn refuse(rows: &[Row], ledger: &mut Ledger) {
    let Some(first) = rows.iter().find(|row| !row.is_blank()) else { return };
    // A number or two, which count towards the leftovers.
    let may_be_title = |row: &Row| {
        row.is_named
            || row.is_heading()
            || row.givens() == 0
            || row.slots.len() < 9 && !row.has_hole()
    };
    if rows.len() <= 2 && rows.iter().all(may_be_title) {
        return rows.iter().for_each(|row| ledger.pass_over(row.line, Tally::of_row(&row.slots)));
    }
    let slots: Vec<Slot> = rows.iter().take(18).flat_map(|row| &row.slots).copied().collect();
    let last_line = rows[rows.len() - 1].line + 1;
    let is_odd = |row: &&Row| !matches!(row.slots.len(), 9 | 10);
    let (line, reason) = match (rows, rows.iter().find(is_odd)) {
        _ if rows.iter().any(Row::is_blank) => (first.line, Doubt::BlankRows { last_line }),
        ([row], Some(_)) => (row.line, Doubt::LoneRow { cells: row.slots.len() }),
        (_, Some(odd)) if !rows.iter().any(Row::has_hole) => {
            let fault = columns::miscounted(odd, 0);
            (fault.line, fault.reason)
        }
        _ => (first.line, Doubt::RowCount { rows: rows.len(), last_line }),
    };
    ledger.refuse_cells(line, reason, &slots);
}
