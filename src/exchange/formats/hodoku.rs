//! HoDoKu's line: `+` stands before each digit that the player placed. In a library, it is the third
//! field of `:0000:x:CELLS:::`, and lists of candidates follow.

use super::content::{Content, board_of};
use crate::exchange::found::Origin;
use crate::exchange::lines::Lines;

pub fn read(lines: &mut Lines) -> Option<Content> {
    let line = lines.next()?.trim();
    let word = match line.strip_prefix(':') {
        Some(fields) => fields.split(':').nth(2)?,
        None => line.split([' ', '\t', ',', ';']).find(|word| word.contains('+'))?,
    };
    // There may be another puzzle beside it.
    (line.starts_with(':') || line.len() < word.len() + 81).then_some(())?;
    let (mut rest, mut cells) = (word.as_bytes(), Vec::new());
    while cells.len() <= 81 {
        let cell;
        (cell, rest) = match rest {
            [] => break,
            [b'+', digit @ b'1'..=b'9', rest @ ..] => ((digit - b'0', true), rest),
            [symbol @ (b'.' | b'0'..=b'9'), rest @ ..] => {
                ((symbol.saturating_sub(b'0'), false), rest)
            }
            _ => return None,
        };
        cells.push(cell);
    }
    board_of(&cells, Origin::Listed)
}
