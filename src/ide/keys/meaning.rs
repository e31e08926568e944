//! What one edit of one sound line means.

use rustc_hash::FxHashSet;

use crate::record::{Board, Field, Offset, Span, repair};
use crate::{exchange, play};

pub enum Meaning {
    Cells {
        board: Board,
        caret: usize,
        was_blocked: bool,
    },
    /// Whole puzzles were pasted, and the line itself stays as it is.
    NewBoards {
        boards: Vec<Board>,
        /// If some could not be read, the lines that gave no board. They are kept, for the diagnostics to name.
        unread: Vec<String>,
    },
}

/// `inserted` replaces `span` of a line of `length` that holds `board`. `None` for plain text.
///
/// Whole lines that are put above this one look like a paste at its start; `ends_at_cursor` tells.
pub fn of(
    board: &Board,
    length: usize,
    span: Span,
    inserted: &str,
    ends_at_cursor: bool,
) -> Option<Meaning> {
    let adds_lines_above = span == (0..0) && inserted.ends_with('\n');
    let adds_lines_below = span.start == length && inserted.starts_with('\n');
    if span.end > length || span == (0..length) || adds_lines_below {
        return None;
    }
    let field = [Field::Pattern, Field::State]
        .into_iter()
        .find(|field| (field.span().start..=field.span().end).contains(&span.start));
    let is_copied_field = field
        .is_some_and(|field| span == field.span() && inserted.chars().all(|it| field.allows(it)));
    if inserted.len() >= 81 && !is_copied_field {
        let found = exchange::read(inserted);
        let is_foreign = || !inserted.lines().any(|line| repair::is_recognisable(line.as_bytes()));
        let boards = found.puzzles.iter().map(exchange::Puzzle::board);
        let boards: Vec<Board> = boards.filter(|it| it.state().count() > 0).collect();
        let is_unread_grid = !found.unreadable.is_empty() && inserted.lines().count() >= 9;
        if (!boards.is_empty() || is_unread_grid)
            && (!adds_lines_above || ends_at_cursor && is_foreign())
        {
            return Some(Meaning::NewBoards { boards, unread: unread_lines(inserted, &found) });
        }
    }
    let (field, digits, keys) = (field?, digits(inserted), inserted.chars().count());
    let is_overtyping = keys == span.len() && (keys == 1 || digits.len() == keys);
    if adds_lines_above || span.end > field.span().end && !is_overtyping {
        return None;
    }
    // A key that is dropped clears nothing, not even the selection that it replaced.
    let cleared = if digits.is_empty() && keys > 0 { 0 } else { span.len() };
    let cells = Offset::all().skip(span.start - field.span().start).map(Offset::cell);
    let blanks = std::iter::repeat_n(0, cleared.saturating_sub(digits.len()));
    let caret = (span.start + digits.len()).min(field.span().end);
    let (mut board, mut givens, mut was_blocked) = (*board, *board.givens(), false);
    for (cell, digit) in cells.zip(digits.into_iter().chain(blanks)) {
        match play::entered(&board, cell, digit) {
            _ if field == Field::Pattern => givens[cell] = digit,
            Ok(after) => board = after,
            Err(_) => was_blocked |= digit != givens[cell],
        }
    }
    if givens != *board.givens() {
        board = Board::new(givens);
    }
    Some(Meaning::Cells { board, caret, was_blocked })
}

fn unread_lines(text: &str, found: &exchange::Found) -> Vec<String> {
    if found.unreadable.is_empty() {
        return Vec::new();
    }
    let mut read: FxHashSet<usize> = found.puzzles.iter().flat_map(|it| it.lines.clone()).collect();
    for fault in &found.unreadable {
        read.remove(&fault.line);
    }
    let unread = text.lines().enumerate().filter(|(index, _)| !read.contains(index));
    unread.map(|(_, line)| line.to_owned()).collect()
}

/// 0 for a blank. Other programs' blanks count only among digits, where dropping one would shift the rest.
fn digits(text: &str) -> Vec<u8> {
    let has_digit = text.contains(|found: char| found.is_ascii_digit());
    let digit = |found: char| match found {
        '0'..='9' => Some(found as u8 - b'0'),
        ' ' => Some(0),
        '.' | '_' | '\u{a0}' if has_digit => Some(0),
        _ => None,
    };
    text.chars().filter_map(digit).collect()
}
