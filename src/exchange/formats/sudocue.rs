//! SudoCue's `.sdx`: nine rows of nine words. A word is a given, `u` and the player's digit, or candidates.

use super::content::{Content, board_of};
use crate::exchange::found::Origin;
use crate::exchange::lines::Lines;
use crate::sudoku::Cell;

pub fn read(lines: &mut Lines, is_sdx: bool) -> Option<Content> {
    let is_cell = |word: &&str| match word.as_bytes() {
        [b'u', b'1'..=b'9'] => true,
        digits => digits.len() <= 9 && digits.iter().all(u8::is_ascii_digit),
    };
    let mut words = Vec::new();
    for row in 1..=9 {
        words.extend(lines.next()?.split_whitespace().take(10).take_while(is_cell));
        (words.len() == row * 9 && lines.above.split_whitespace().count() == 9).then_some(())?;
    }
    let content = |cell: Cell| {
        let word = words[cell.index()];
        let lists_it =
            |other: &str| other.len() > 1 && !other.starts_with('u') && other.contains(word);
        match word.as_bytes() {
            [b'u', digit] => (digit - b'0', true),
            // A cell's last candidate is no given: the cells that see it still list it.
            [digit] if !cell.peers().iter().any(|peer| lists_it(words[peer.index()])) => {
                (digit - b'0', false)
            }
            _ => (0, false),
        }
    };
    let cells = Vec::from_iter(Cell::all().map(content));
    board_of(&cells, Origin::Listed).filter(|_| is_sdx || cells.iter().any(|cell| cell.1))
}
