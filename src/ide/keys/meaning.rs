//! What one edit of one sound line means.

use rustc_hash::FxHashSet;

use crate::record::{Board, Field, Offset, Span, repair};
use crate::{exchange, play};

/// From this many cells on, a paste was meant for a whole puzzle.
pub const NEARLY_A_PUZZLE: usize = 64;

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
    /// So many cells were pasted, and they make no puzzle.
    Refused(usize),
}

/// An edit that is not one of whole lines, as far as it lies on a sound line.
pub struct Typed<'a> {
    pub span: Span,
    pub inserted: &'a str,
    /// The place in `span` where the cursor stood.
    pub origin: usize,
    /// Whole lines that are put above this one look like a paste at its start; this tells them apart.
    pub ends_at_cursor: bool,
}

/// `None` for plain text.
pub fn of(
    board: &Board,
    Typed { span, inserted, origin, ends_at_cursor }: Typed,
) -> Option<Meaning> {
    let adds_lines_above = span == (0..0) && inserted.ends_with('\n');
    let field = [Field::Pattern, Field::State]
        .into_iter()
        .find(|field| (field.span().start..=field.span().end).contains(&origin));
    let is_copied_field = field
        .is_some_and(|field| span == field.span() && inserted.chars().all(|it| field.allows(it)));
    let is_nearly_a_puzzle = cell_count(inserted) >= NEARLY_A_PUZZLE && !is_copied_field;
    let is_foreign = || !inserted.lines().any(|line| repair::is_recognisable(line.as_bytes()));
    if inserted.len() >= 81
        && !is_copied_field
        && (!adds_lines_above || ends_at_cursor && is_foreign())
    {
        let found = exchange::read(inserted);
        let boards = found.puzzles.iter().map(exchange::Puzzle::board);
        let boards: Vec<Board> = boards.filter(|it| it.state().count() > 0).collect();
        if !boards.is_empty() {
            return Some(Meaning::NewBoards { boards, unread: unread_lines(inserted, &found) });
        }
    }
    let (field, digits, keys) = (field?, digits(inserted), inserted.chars().count());
    let is_within = field.span().start <= span.start && span.end <= field.span().end;
    // An action that rewrites several fields writes the separators between them too.
    if !is_within && keys > 1 && inserted.contains('|') {
        return None;
    }
    let span = span.start.max(field.span().start)..span.end.min(field.span().end);
    let cells = Offset::all().skip(span.start - field.span().start).map(Offset::cell);
    // A stretch that was cut from this field, or from another attempt at the puzzle, is put back.
    let is_own = || match field {
        Field::Pattern => {
            span.start == 0 && keys == 81 && inserted.chars().all(|it| field.allows(it))
        }
        _ => cells.clone().zip(&digits).all(|(cell, it)| [0, *it].contains(&board.givens()[cell])),
    };
    let is_pasted = !adds_lines_above || ends_at_cursor && is_foreign();
    if is_nearly_a_puzzle && is_pasted && (adds_lines_above || !is_own()) {
        return Some(Meaning::Refused(cell_count(inserted)));
    }
    if adds_lines_above {
        return None;
    }
    // A key that is dropped clears nothing, not even the selection that it replaced.
    let cleared = if digits.is_empty() && keys > 0 { 0 } else { span.len() };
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

/// Where a text has another mark for an empty cell, its spaces only lay it out.
pub fn cell_count(text: &str) -> usize {
    let spaces = if text.contains(['0', '.', '_']) { text.matches(' ').count() } else { 0 };
    digits(text).len() - spaces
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
pub fn digits(text: &str) -> Vec<u8> {
    let has_digit = text.contains(|found: char| found.is_ascii_digit());
    let digit = |found: char| match found {
        '0'..='9' => Some(found as u8 - b'0'),
        ' ' => Some(0),
        '.' | '_' | '\u{a0}' if has_digit => Some(0),
        _ => None,
    };
    text.chars().filter_map(digit).collect()
}
