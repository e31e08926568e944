//! The moves under the drawn grid of Simple Sudoku's `.ss`: `I056` puts a 6 in cell 5, and `E` strikes a candidate.

use super::content::Content;
use crate::exchange::found::Doubt;
use crate::exchange::lines::Lines;
use crate::sudoku::Cell;

pub fn read(lines: &mut Lines) -> Option<Content> {
    let is_move = |line: &&str| match line.trim().as_bytes() {
        [b'I', rest @ ..] => rest.len() == 3 && rest.iter().all(u8::is_ascii_digit),
        [b'E', rest @ ..] => rest.len() == 5 && rest.iter().all(u8::is_ascii_digit),
        _ => false,
    };
    let count = Some(lines.clone().take_while(is_move).count()).filter(|&count| count > 0)?;
    let placed = lines.take(count).filter_map(|line| line.trim().strip_prefix('I')?.parse().ok());
    let moves =
        placed.map(|it: u16| Some((Cell::try_from((it / 10) as u8).ok()?, (it % 10) as u8)));
    // Every line is taken, even after one that names no cell.
    let moves = Vec::from_iter(moves).into_iter().collect::<Option<_>>();
    Some(moves.map_or(Content::Refused(Doubt::SavedGame), Content::Moves))
}
