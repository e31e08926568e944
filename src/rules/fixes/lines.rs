//! Joining, splitting and deleting whole lines.

use std::ops::Range;

use valuable::Valuable;

use crate::document::{Edit, Point, Text};
use crate::play::Refusal;
use crate::record::{LineKind, Record, Shape, is_piece_of_board, repair};
use crate::rules::action::{Action, Change, Outcome, Target};

/// How far the other pieces of a broken board are looked for, each way.
const JOIN_REACH: usize = 12;

pub static JOIN: Action =
    Action { id: "join", kind: "quickfix", rank: 1, run: join, choices: None };
pub static SPLIT: Action =
    Action { id: "split", kind: "quickfix", rank: 2, run: split, choices: None };
pub static DELETE_LINE: Action =
    Action { id: "delete-line", kind: "quickfix", rank: 7, run: delete, choices: None };

#[derive(Debug, Valuable)]
enum LineFix {
    Join { first: usize, last: usize },
    Split(usize),
    DeleteBlank,
    DeleteWords,
}

/// The lines that make one board with line `index`, and that board's line.
pub fn joined(text: &dyn Text, index: usize) -> Option<(Range<usize>, Vec<u8>)> {
    let nearby = index.saturating_sub(JOIN_REACH)..(index + JOIN_REACH + 1).min(text.line_count());
    let lines: Vec<_> = nearby.clone().map(|index| text.line(index)).collect();
    let lines: Vec<&[u8]> = lines.iter().map(|line| &**line).collect();
    let (run, line) = repair::join(&lines, index - nearby.start)?;
    Some((nearby.start + run.start..nearby.start + run.end, line))
}

fn join(&Target { text, index, .. }: &Target) -> Outcome {
    let (run, line) = joined(text, index).ok_or(Refusal::FixDoesNotApply)?;
    let end = Point { line: run.end - 1, byte: text.line(run.end - 1).len() };
    let start = Point { line: run.start, byte: 0 };
    let edit = Edit { start, end, text: String::from_utf8_lossy(&line).into() };
    let title = LineFix::Join { first: run.start + 1, last: run.end };
    // A number under a whole board need not be the rest of its id.
    let changes_id = Record::parse(&text.line(run.start)).id.is_some();
    Ok(Change { is_safe: !changes_id, ..Change::new(title, [edit]) })
}

fn split(target: &Target) -> Outcome {
    let line = target.line();
    let boards = repair::split_boards(&line).ok_or(Refusal::FixDoesNotApply)?;
    let edit = Edit::rewriting(target.index, &line, &boards.join(&b'\n'));
    Ok(Change::safe(LineFix::Split(boards.len()), edit))
}

fn delete(&Target { text, index, .. }: &Target) -> Outcome {
    let line = text.line(index);
    let title = match LineKind::of(&line) {
        LineKind::Blank => LineFix::DeleteBlank,
        LineKind::Words { .. } | LineKind::Misshapen(Shape::Title) => LineFix::DeleteWords,
        _ => return Err(Refusal::FixDoesNotApply),
    };
    if is_piece_of_board(&line) || !line.is_empty() && joined(text, index).is_some() {
        return Err(Refusal::FixDoesNotApply);
    }
    Ok(Change::new(title, [Edit::deleting(index)]))
}
