//! The formats that have a definition. A reader takes its own lines exactly, or leaves them all.

mod content;
mod hodoku;
pub mod json;
pub mod opensudoku;
mod sadman;
mod simple_sudoku;
mod sudocue;

use super::found::{Doubt, Origin};
use super::lines::Lines;
use crate::record::repair;
pub use content::Content;

type Reader<'a> = &'a dyn Fn(&mut Lines) -> Option<Content>;

/// Takes the lines of whichever format starts here.
pub fn read(lines: &mut Lines, is_sdx: bool) -> Option<Content> {
    let sdx = |lines: &mut Lines| sudocue::read(lines, is_sdx);
    let readers: [Reader; 5] =
        [&games_board, &sadman::read, &simple_sudoku::read, &hodoku::read, &sdx];
    readers.iter().find_map(|read| {
        let mut ahead = lines.clone();
        read(&mut ahead).inspect(|_| *lines = ahead)
    })
}

fn games_board(lines: &mut Lines) -> Option<Content> {
    let (above, line) = (lines.above, lines.next().filter(|line| !line.is_empty())?);
    let around = [above, line, lines.peek().unwrap_or_default()].map(str::as_bytes);
    repair::is_games_line(around).then(|| match repair::safe(around[1]) {
        Some(mended) => Content::Board(mended.board, Origin::Game),
        None => Content::Refused(Doubt::DamagedBoard),
    })
}
