//! Finding the nine columns of a grid in its nine rows.

use super::row::{self, Row};
use super::slots::{self, Attempt, Proof, Slot};
use crate::exchange::found::{Doubt, Unreadable};

pub fn grid(rows: &[Row]) -> Attempt {
    let columns = match find(rows) {
        Ok(columns) => columns,
        Err(fault) => {
            let slots = rows.iter().flat_map(|row| &row.slots).copied().collect();
            return Attempt { lines: rows[0].line..rows[8].line + 1, slots, fault: Some(fault) };
        }
    };
    let slots = rows.iter().flat_map(|row| columns.map(|it| at(row, it))).collect();
    let mut attempt = Attempt::of(slots, |index| rows[index / 9].line);
    let is_numbered = row::is_numbering(rows.iter().map(|row| at(row, columns[0])));
    // A row that lost a cell looks like one whose blank end was left out, above all if it is the only one.
    let short =
        Vec::from_iter(rows.iter().filter(|row| row.slots.len() <= columns[8] && !row.is_blank()));
    let proof = if short.len() == 1 { Proof::OneSolution } else { Proof::NoClash };
    if attempt.fault.is_none() && (is_numbered || !short.is_empty()) && !attempt.passes(proof) {
        attempt.fault = Some(
            short
                .first()
                .map_or(miscounted(&rows[0], columns[1]), |row| miscounted(row, columns[0])),
        );
    }
    attempt
}

fn at(row: &Row, column: usize) -> Slot {
    row.slots.get(column).copied().unwrap_or(Slot::Blank)
}

fn find(rows: &[Row]) -> Result<[usize; 9], Unreadable> {
    let column = |index: usize| rows.iter().map(move |row| at(row, index));
    let is_cell = |slot: &Slot| !matches!(slot, Slot::Blank | Slot::Word);
    let left = rows.iter().filter_map(|row| row.slots.iter().position(|&it| it != Slot::Blank));
    let left = left.min().unwrap_or(0);
    let right = rows.iter().filter_map(|row| row.slots.iter().rposition(is_cell)).max();
    let mut right = right.map_or(0, |last| last + 1);
    // A note after the cells takes a field that the other rows need not have.
    let width_of = |row: &Row| match row.slots.last() {
        Some(Slot::Word) if row.slots.len() > right.max(9) => None,
        _ => Some(row.slots.len()),
    };
    let widths: Vec<Option<usize>> = rows.iter().map(width_of).collect();
    let width = widths.iter().flatten().copied().max().unwrap_or(right.max(9));
    let is_labelled = width > left + 9 && is_labels(column(left));
    let margin = if is_labelled { left + 1 } else { 0 };
    if is_labelled && right == margin + 10 && column(left).eq(column(right - 1)) {
        right -= 1;
    }

    // Some programs leave out the blank fields that end a row. Then no row ends in one.
    let is_trimmed = rows.iter().any(Row::has_hole)
        && rows.iter().all(|row| row.slots.last() != Some(&Slot::Blank));
    if !is_trimmed && widths.iter().flatten().any(|&other| other != width) {
        let sharing = |row: &&Row| rows.iter().filter(|r| r.slots.len() == row.slots.len()).count();
        let odd = rows.iter().filter(|row| row.slots.len() != margin + 9).min_by_key(sharing);
        return Err(miscounted(odd.unwrap_or(&rows[0]), margin));
    }
    let first = margin.max(left);
    let is_spacer = |index: usize| column(first + index).all(|slot| slot == Slot::Blank);
    if right == first + 11 && is_spacer(3) && is_spacer(7) {
        return Ok(std::array::from_fn(|index| first + index + index / 3));
    }
    let start = if is_labelled || right == left + 9 {
        first
    } else if width <= 9 || left == 0 || right > left + 9 {
        left.min(width.saturating_sub(9))
    } else if right == width && !is_trimmed {
        width - 9
    } else {
        return Err(Unreadable { line: rows[0].line, reason: Doubt::Misaligned });
    };
    if width < start + 9 || right > start + 9 {
        let widest = rows.iter().rev().max_by_key(|row| row.slots.iter().rposition(is_cell));
        return Err(miscounted(widest.unwrap_or(&rows[0]), margin));
    }
    Ok(std::array::from_fn(|index| start + index))
}

/// Names, numbers in order, or the dashes of a list.
fn is_labels(column: impl Iterator<Item = Slot> + Clone) -> bool {
    let is_name = |slot: Slot| match slot {
        Slot::Symbol(symbol) => symbol.is_alphabetic() && !slots::is_cell(symbol),
        Slot::Blank | Slot::Number | Slot::Word => true,
    };
    column.clone().all(is_name)
        || column.clone().all(|slot| slot == Slot::Symbol('-'))
        || row::is_numbering(column)
}

/// `margin` is how many slots stand before the row's cells.
pub fn miscounted(row: &Row, margin: usize) -> Unreadable {
    Unreadable {
        line: row.line,
        reason: Doubt::RowLength { cells: row.slots.len().saturating_sub(margin) },
    }
}
