//! What a damaged line still shows of the board that it was.

use super::{safe, split_boards};
use crate::record::fields::{field_spans, id_among_strays};
use crate::record::kind::{Marker, has_type_letters, is_piece_of_board};
use crate::record::{Id, MAX_LINE_BYTES, chars, fields};

/// Whether the line shows that the file is the game's, however damaged.
pub fn is_recognisable(line: &[u8]) -> bool {
    let line = &line[..line.len().min(MAX_LINE_BYTES)];
    let digits =
        |field: &[u8]| Vec::from_iter(field.iter().copied().filter(|it| matches!(it, b'1'..=b'9')));
    match fields::split(line) {
        _ if has_type_letters(line) && line.contains(&b'|') => true,
        Some(_) if has_type_letters(line) => true,
        // A new board, typed without its Type.
        Some([pattern, _, state, _]) => {
            pattern.len().max(state.len()) >= 81 && digits(pattern) == digits(state)
        }
        None => false,
    }
}

/// The id that a damaged line would have once mended, so that it is not given to another board.
pub fn likely_id(line: &[u8]) -> Option<Id> {
    if line.len() > MAX_LINE_BYTES || Marker::of(line).is_some() {
        return None;
    }
    if let Some([.., id]) = field_spans(line)
        && let Some(id) = Id::parse(&line[id])
    {
        return Some(id);
    }
    if let Some(boards) = split_boards(line) {
        return boards.iter().filter_map(|board| likely_id(board)).max();
    }
    if let Some([.., id]) = fields::split(line) {
        return id_among_strays(id);
    }
    // The last piece of a broken board; anything longer is more likely a field than an id.
    let tail = chars::trim(&line[memchr::memrchr(b'|', line)? + 1..]);
    Id::parse(tail).filter(|_| tail.len() <= 9)
}

/// For each of `lines`, whether it is one of the game's boards, or a piece of a broken one beside it.
pub fn games_lines(lines: &[&[u8]]) -> Vec<bool> {
    let is_read = |index: usize| lines.get(index).is_some_and(|line| line.len() <= MAX_LINE_BYTES);
    let has_types: Vec<bool> =
        (0..lines.len()).map(|index| is_read(index) && has_type_letters(lines[index])).collect();
    let is_broken =
        |index: usize| is_read(index) && has_types[index] && safe(lines[index]).is_none();
    let is_piece = |index: usize| {
        is_read(index)
            && (is_broken(index.wrapping_sub(1)) || is_broken(index + 1))
            && is_piece_of_board(lines[index])
    };
    (0..lines.len()).map(|index| has_types[index] || is_piece(index)).collect()
}
