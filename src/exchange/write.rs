//! Writing puzzles for other programs.

use crate::sudoku::Grid;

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
