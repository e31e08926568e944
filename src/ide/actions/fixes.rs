//! The quick fixes for one line.

use std::ops::Range;

use super::{Change, Outcome, moves};
use crate::document::{Edit, Point, Text};
use crate::play::Verdict;
use crate::record::{Fault, Id, Record, Shape, field_spans, is_piece_of_board, repair};
use crate::rules::tidy;
use crate::words::capitalised;

/// How far the other pieces of a broken board are looked for, each way.
const JOIN_REACH: usize = 12;

pub fn renormalize(text: &dyn Text, index: usize) -> Outcome {
    let line = text.line(index);
    let record = Record::parse(&line);
    if record.faults.is_empty() {
        return Err("This line needs no repair.");
    }
    // Mending one piece of a broken board on its own would strand the others.
    if let Ok(change) = join(text, index).or_else(|_| split(text, index)) {
        return Ok(Change {
            title: format!("Renormalize: {}", change.title.to_lowercase()),
            is_safe: false,
            ..change
        });
    }
    if let Some(edit) = tidy::edit(text, index) {
        let title = if record.faults == [Fault::Blank] {
            "Renormalize: remove the blank line"
        } else {
            "Renormalize"
        };
        return Ok(Change::safe(title, edit));
    }
    if record.board.is_some() {
        return Err("Only the id is wrong. Correct it, or give the board a free id.");
    }
    let readings = repair::readings(&line);
    let default = readings.first().ok_or("No board can be recovered from this line.")?;
    let edit = Edit::rewriting(index, &line, &default.mended.line());
    Ok(Change {
        is_one_of_several: true,
        ..Change::new(format!("Renormalize: {}", default.title), edit)
    })
}

/// Every reading of an ambiguous line, the default first.
pub fn readings(text: &dyn Text, index: usize) -> Vec<Change> {
    let line = text.line(index);
    if repair::safe(&line).is_some() || joined(text, index).is_some() {
        return Vec::new();
    }
    let change = |reading: &repair::Reading| {
        Change::new(
            capitalised(&reading.title),
            Edit::rewriting(index, &line, &reading.mended.line()),
        )
    };
    repair::readings(&line).iter().map(change).collect()
}

fn joined(text: &dyn Text, index: usize) -> Option<(Range<usize>, Vec<u8>)> {
    let nearby = index.saturating_sub(JOIN_REACH)..(index + JOIN_REACH + 1).min(text.line_count());
    let lines: Vec<_> = nearby.clone().map(|index| text.line(index)).collect();
    let lines: Vec<&[u8]> = lines.iter().map(|line| &**line).collect();
    let (run, line) = repair::join(&lines, index - nearby.start)?;
    Some((nearby.start + run.start..nearby.start + run.end, line))
}

pub fn join(text: &dyn Text, index: usize) -> Outcome {
    let (run, line) = joined(text, index).ok_or("This line is no piece of a broken board.")?;
    let end = Point { line: run.end - 1, byte: text.line(run.end - 1).len() };
    let edit = Edit {
        start: Point { line: run.start, byte: 0 },
        end,
        text: String::from_utf8_lossy(&line).into(),
    };
    let title = format!("Join lines {} to {} into one board", run.start + 1, run.end);
    // A number under a whole board need not be the rest of its id.
    let changes_id = Record::parse(&text.line(run.start)).id.is_some();
    Ok(Change { is_safe: !changes_id, ..Change::new(title, edit) })
}

pub fn split(text: &dyn Text, index: usize) -> Outcome {
    let line = text.line(index);
    let boards = repair::split_boards(&line).ok_or("This line does not hold several boards.")?;
    Ok(Change::safe(
        format!("Split into {} boards", boards.len()),
        Edit::rewriting(index, &line, &boards.join(&b'\n')),
    ))
}

pub fn free_id(text: &dyn Text, index: usize, id: &Id) -> Outcome {
    let line = text.line(index);
    let [.., span] = field_spans(&line).ok_or("This line has no place for an id.")?;
    Ok(Change::new(
        format!("Give this board the free id {}", id.brief()),
        Edit::within(index, span, id.to_string()),
    ))
}

pub fn from_row_order(text: &dyn Text, index: usize) -> Outcome {
    let board = moves::board_on(&text.line(index))?;
    if Verdict::of(board.givens()) != Verdict::RowOrder {
        return Err("This board is not written row by row.");
    }
    Ok(Change {
        is_safe: true,
        ..moves::change("Convert from row order", index, &board, &board.read_by_rows())
    })
}

pub fn delete_line(text: &dyn Text, index: usize) -> Outcome {
    let line = text.line(index);
    let title = match Record::parse(&line).faults[..] {
        [Fault::Blank] => "Delete this blank line",
        [Fault::NotABoard { .. } | Fault::FieldCount(Shape::Title)] => "Delete this line",
        _ => return Err("This line is neither blank nor a title."),
    };
    if is_piece_of_board(&line) || !line.is_empty() && joined(text, index).is_some() {
        return Err("This line is a piece of a board.");
    }
    Ok(Change::new(title, Edit::deleting(index)))
}
