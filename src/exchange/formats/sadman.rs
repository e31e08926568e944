//! SadMan Sudoku's `.sdk`: sections of nine rows, each under its name in brackets.

use super::content::Content;
use crate::exchange::found::Origin;
use crate::exchange::lines::Lines;
use crate::exchange::loose::plain;
use crate::record::Board;
use crate::sudoku::Grid;

pub fn read(lines: &mut Lines) -> Option<Content> {
    let name = lines.next()?.trim().strip_prefix('[')?.strip_suffix(']')?;
    match name.to_ascii_lowercase().as_str() {
        "puzzle" => Some(Content::Board(Board::new(grid(lines)?), Origin::Listed)),
        "state" => Some(Content::State(grid(lines)?)),
        "pencilmarks" | "colours" | "colors" => {
            let is_row = |line: &&str| !line.trim().is_empty() && !line.starts_with('[');
            let rows = lines.clone().take(9).take_while(is_row).count();
            lines.take(rows).for_each(drop);
            Some(Content::Notes)
        }
        _ => None,
    }
}

fn grid(lines: &mut Lines) -> Option<Grid> {
    let rows = lines.by_ref().take(9).map(str::trim).filter(|row| row.len() == 9);
    // A tenth row shows that one was doubled.
    plain(&String::from_iter(rows))
        .filter(|_| lines.peek().is_none_or(|next| plain(&next.trim().repeat(9)).is_none()))
}
