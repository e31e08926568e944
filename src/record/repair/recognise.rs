//! What a damaged line still shows of the board that it was.

use super::{safe, split_boards};
use crate::record::chars::has_type_letters;
use crate::record::fields::{field_spans, id_among_strays};
use crate::record::kind::{Marker, bare_puzzle, is_piece_of_board};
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
    if line.len() > MAX_LINE_BYTES || Marker::of(line).is_some() || is_pasted(line) {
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

/// Whether the middle line is one of the game's boards, or a piece of a broken one beside it.
pub fn is_games_line([above, line, below]: [&[u8]; 3]) -> bool {
    let has_types = |line: &[u8]| line.len() <= MAX_LINE_BYTES && has_type_letters(line);
    let is_broken = |line: &[u8]| has_types(line) && safe(line).is_none();
    has_types(line)
        || line.len() <= MAX_LINE_BYTES
            && is_piece_of_board(line)
            && (is_broken(above) || is_broken(below))
}

/// Whether the line is another program's row or puzzle, or a title, whose last number is no id.
fn is_pasted(line: &[u8]) -> bool {
    if has_type_letters(line) || is_recognisable(line) {
        return false;
    }
    let parts: Vec<&[u8]> = line.split(|&byte| byte == b'|').collect();
    let [before @ .., _] = &parts[..] else { return false };
    let has_cells = |part: &&[u8]| part.iter().any(|byte| b"0123456789. ".contains(byte));
    let is_row = before.len() >= 2
        && before.iter().all(|part| part.len() < 40)
        && before.iter().any(has_cells);
    let is_puzzle = bare_puzzle(line).is_some_and(|grid| grid.count() < 81);
    before.is_empty() || is_row || is_puzzle
}
