//! A field in the game's spelling, a byte for each character.

use crate::record::{Board, Field, Kind, Offset, chars};

/// A character that its field does not allow.
pub const STRAY: u8 = b'?';
/// A longer field is other text.
pub const LONGEST_FIELD: usize = 200;

pub fn respelled(field: Field, text: &[u8]) -> Vec<u8> {
    // PowerShell's `>>` appends UTF-16, which leaves a NUL after each character.
    if text.len() > 81
        && text.contains(&0)
        && text.windows(2).all(|it| (it[0] == 0) != (it[1] == 0))
    {
        return respelled(field, &Vec::from_iter(text.iter().copied().filter(|&byte| byte != 0)));
    }
    // In a field of 81 characters, whitespace may have been typed over a digit or a letter.
    let length = chars::count(text);
    let is_whole = length == 81;
    // One space alone is a slip, and no program's padding.
    let is_slip = || length == 82 && chars::count(chars::trim(text)) == 81;
    let is_padded = field == Field::Type && !is_whole && !is_slip();
    let text = if is_padded { chars::trim(text) } else { text };
    let respell = |found: char| match found.to_ascii_lowercase() {
        '0' | '.' | '_' | '\u{a0}' if field != Field::Type => b' ',
        '\t' if field != Field::Type && !is_whole => b' ',
        found if field.allows(found) => found as u8,
        _ => STRAY,
    };
    chars::of(text).take(LONGEST_FIELD + 1).map(respell).collect()
}

pub fn digits(text: &[u8]) -> impl DoubleEndedIterator<Item = u8> + Clone {
    text.iter().copied().filter(|byte| matches!(byte, b'1'..=b'9'))
}

/// The board on which the digits of Pattern and of State, in their order, stand where Type says.
pub fn laid_along([pattern, types, state]: [&[u8]; 3]) -> Option<Board> {
    let (mut givens, mut placed) = (digits(pattern), digits(state));
    let mut board = Board::new(crate::sudoku::Grid::EMPTY);
    for (offset, &letter) in Offset::all().zip(<&[u8; 81]>::try_from(types).ok()?) {
        let kind = Kind::from_letter(letter.into())?;
        let digit = if kind == Kind::Empty { b' ' } else { placed.next()? };
        if kind == Kind::Given && givens.next() != Some(digit) {
            return None;
        }
        board.set(offset.cell(), kind, digit & 0x0f);
    }
    givens.chain(placed).next().is_none().then_some(board)
}
