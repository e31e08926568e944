//! Finding the nine columns of a grid in its nine rows.

use super::Unreadable;
use super::found::Doubt;
use super::row::{Row, Slot};
use crate::record::chars;
use crate::sudoku::Grid;

/// Whether the slots count 1 to 9, or 0 to 8, as the names of rows and columns do.
pub fn is_numbering(slots: impl Iterator<Item = Slot> + Clone) -> bool {
    [0, 1].into_iter().any(|first| slots.clone().eq((first..first + 9).map(Slot::Digit)))
}

pub fn grid(rows: &[Row]) -> Result<Grid, Unreadable> {
    let at = |row: &Row, column: usize| row.slots.get(column).copied().unwrap_or(Slot::Blank);
    let is_used = |slot: &Slot| *slot != Slot::Blank;
    let left = rows.iter().filter_map(|row| row.slots.iter().position(is_used)).min().unwrap_or(0);
    let right = rows.iter().filter_map(|row| row.slots.iter().rposition(is_used)).max();
    let right = right.map_or(0, |last| last + 1);
    let width = rows.iter().map(|row| row.slots.len()).max().unwrap_or(0);
    let first_column = rows.iter().map(|row| at(row, left));
    let is_numbered = is_numbering(first_column.clone());
    let is_labelled =
        first_column.clone().all(|slot| slot == Slot::Label) || is_numbered && width > left + 9;

    for row in rows {
        let stray = row.slots.iter().find_map(|slot| match slot {
            Slot::Stray(symbol) if symbol.is_ascii_digit() => Some(Doubt::NumberInRow),
            Slot::Stray(symbol) => Some(Doubt::StrayInRow(chars::name(*symbol))),
            Slot::Label if !is_labelled => Some(Doubt::LetterInRow),
            _ => None,
        });
        if let Some(stray) = stray {
            return Err(Unreadable::new(row.line, stray));
        }
    }
    // Some programs leave out the blank fields that end a row. Then no row ends in one.
    let is_trimmed = rows.iter().any(Row::has_gap)
        && rows.iter().all(|row| row.slots.last() != Some(&Slot::Blank) || row.is_blank());
    let margin = if is_labelled { left + 1 } else { 0 };
    if !is_trimmed && rows.iter().any(|row| row.slots.len() != width) {
        let sharing = |row: &&Row| rows.iter().filter(|r| r.slots.len() == row.slots.len()).count();
        let odd = rows.iter().filter(|row| row.slots.len() != margin + 9).min_by_key(sharing);
        return Err(miscounted(odd.unwrap_or(&rows[0]), margin));
    }
    let start = match () {
        _ if is_labelled => margin,
        _ if right == left + 9 => left,
        _ if width <= 9 || left == 0 || right > left + 9 => left.min(width.saturating_sub(9)),
        _ if right == width && !is_trimmed => width - 9,
        _ => {
            return Err(Unreadable::new(rows[0].line, Doubt::BlankEdge));
        }
    };
    if width < start + 9 || right > start + 9 {
        let widest = rows.iter().rev().max_by_key(|row| row.slots.iter().rposition(is_used));
        return Err(miscounted(widest.unwrap_or(&rows[0]), margin));
    }
    let grid = Grid::from_fn(|cell| match at(&rows[cell.row()], start + cell.column()) {
        Slot::Digit(digit) => digit,
        _ => 0,
    });
    if is_numbered && !is_labelled && !grid.conflicts().is_empty() {
        return Err(Unreadable::new(rows[0].line, Doubt::NumberedRows));
    }
    Ok(grid)
}

/// `margin` is how many slots stand before the row's cells.
pub fn miscounted(row: &Row, margin: usize) -> Unreadable {
    let cells = row.slots.len().saturating_sub(margin);
    let reason = if cells < 9 { Doubt::ShortRow { cells } } else { Doubt::LongRow { cells } };
    Unreadable::new(row.line, reason)
}
