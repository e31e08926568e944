//! Writing puzzles for other programs.

use crate::record::Board;
use crate::sudoku::Grid;

#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Line,
    Sdk,
    Opensudoku,
    /// The game's own lines.
    Data,
}

impl Format {
    /// Each board comes with its line. `with_entries` writes them as givens, where the format has nothing else.
    pub fn write<'a>(
        self,
        boards: impl Iterator<Item = (Board, &'a [u8])>,
        with_entries: bool,
    ) -> Vec<u8> {
        let write = match self {
            Format::Line => lines,
            Format::Sdk => sdk,
            Format::Opensudoku => opensudoku,
            Format::Data => {
                return boards.flat_map(|(_, line)| [line, b"\r\n"]).flatten().copied().collect();
            }
        };
        let digits = if with_entries { Board::state } else { Board::givens };
        write(&Vec::from_iter(boards.map(|(board, _)| *digits(&board)))).into()
    }
}

/// 81 characters a puzzle.
pub fn lines(grids: &[Grid]) -> String {
    grids.iter().map(|grid| format!("{grid}\r\n")).collect()
}

/// Nine rows a puzzle, with a blank line between puzzles.
pub fn sdk(grids: &[Grid]) -> String {
    let rows = |cells: String| {
        (0..81).step_by(9).map(|at| [&cells[at..at + 9], "\r\n"].concat()).collect()
    };
    grids.iter().map(Grid::to_string).map(rows).collect::<Vec<String>>().join("\r\n")
}

pub fn opensudoku(grids: &[Grid]) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n<opensudoku>\r\n");
    xml += "  <name>Sudoku Killer</name>\r\n";
    for grid in grids {
        xml += &format!("  <game data=\"{}\" />\r\n", grid.to_string().replace('.', "0"));
    }
    xml + "</opensudoku>\r\n"
}
