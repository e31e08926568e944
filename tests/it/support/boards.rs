//! Test boards, drawn row by row.

use sudoku_lsp::record::{Board, Field, Kind};
use sudoku_lsp::sudoku::{Cell, Grid};

pub const PUZZLE: &str = "
    . . 6 | . . . | 7 2 8
    4 . . | . . . | . . .
    . . 7 | 1 . . | . . .

    . . . | . . . | . . 2
    8 1 2 | . 9 6 | . 4 .
    . . . | . 7 1 | 9 . .

    . . . | 7 4 . | . 3 .
    . 9 . | . . . | . . .
    . . . | 6 3 . | 4 . .";

pub const SOLUTION: &str = "
    1 3 6 | 9 5 4 | 7 2 8
    4 2 9 | 8 6 7 | 3 5 1
    5 8 7 | 1 2 3 | 6 9 4

    9 7 3 | 4 8 5 | 1 6 2
    8 1 2 | 3 9 6 | 5 4 7
    6 4 5 | 2 7 1 | 9 8 3

    2 6 1 | 7 4 9 | 8 3 5
    3 9 4 | 5 1 8 | 2 7 6
    7 5 8 | 6 3 2 | 4 1 9";

pub fn grid(drawing: &str) -> Grid {
    Grid::parse(drawing).unwrap()
}

pub fn fresh() -> Board {
    Board::new(grid(PUZZLE))
}

/// Another puzzle with one solution: the digits relabelled.
pub fn other() -> Board {
    Board::new(Grid::from_fn(|cell| (10 - grid(PUZZLE)[cell]) % 10))
}

/// One of 54 puzzles, with its first `entries` empty cells filled in rightly.
pub fn numbered(number: usize, entries: usize) -> Board {
    (0..entries).fold(relabelled(number), |board, entry| with_entry(board, number, entry, true))
}

fn relabelled(number: usize) -> Board {
    Board::new(Grid::from_fn(|cell| label(number, grid(PUZZLE)[cell])))
}

fn label(number: usize, digit: u8) -> u8 {
    let factor = [1, 2, 4, 5, 7, 8][number / 9];
    if digit == 0 { 0 } else { (digit * factor + number as u8 % 9) % 9 + 1 }
}

pub fn open_cells() -> Vec<Cell> {
    let givens = grid(PUZZLE);
    Cell::all().filter(|&cell| givens[cell] == 0).collect()
}

/// Fills or clears one of the `open_cells` of a `numbered` board.
pub fn with_entry(board: Board, number: usize, entry: usize, is_filled: bool) -> Board {
    let cell = open_cells()[entry];
    board.with(cell, Kind::Entry, label(number, grid(SOLUTION)[cell]) * u8::from(is_filled))
}

/// A file of `numbered` boards with ids from 1, each with so many entries.
pub fn progress(entries: &[usize]) -> String {
    file(&Vec::from_iter((1..).zip(entries).map(|(id, &count)| line(numbered(id, count), id))))
}

/// As the hover draws it: `+` after an entry, and `*` after a hint.
pub fn drawn(drawing: &str) -> Board {
    let marks: Vec<&str> = drawing.split_whitespace().filter(|&mark| mark != "|").collect();
    Board::from_fn(|cell| match &marks[cell.index()][1..] {
        "+" => (Kind::Entry, grid(drawing)[cell]),
        "*" => (Kind::Hint, grid(drawing)[cell]),
        _ => (Kind::Given, grid(drawing)[cell]),
    })
}

/// `PUZZLE`, with two right entries and a hint.
pub fn played() -> Board {
    drawn(
        "
        1+ .  6  | .  .  .  | 7  2  8
        4  .  .  | .  .  .  | .  .  .
        .  .  7  | 1  .  .  | .  .  .

        .  .  .  | .  .  .  | .  .  2
        8  1  2  | 3+ 9  6  | .  4  .
        .  .  .  | .  7  1  | 9  .  .

        .  .  .  | 7  4  .  | .  3  .
        .  9  .  | .  .  .  | .  .  .
        .  .  .  | 6  3  .  | 4  .  9*",
    )
}

pub fn solved(board: Board) -> Board {
    let empty = Cell::all().filter(|&cell| board.state()[cell] == 0);
    empty.fold(board, |board, cell| board.with(cell, Kind::Hint, grid(SOLUTION)[cell]))
}

pub fn entered(board: Board, entries: &[(&str, u8)]) -> Board {
    entries.iter().fold(board, |board, &(name, digit)| board.with(cell(name), Kind::Entry, digit))
}

pub fn cell(name: &str) -> Cell {
    Cell::all().find(|cell| cell.to_string() == name).unwrap()
}

pub fn line(board: Board, id: impl std::fmt::Display) -> String {
    format!("{}{id}", board.fields())
}

pub fn file(lines: &[impl AsRef<str>]) -> String {
    lines.iter().map(|line| format!("{}\r\n", line.as_ref())).collect()
}

pub fn column(field: Field, name: &str) -> usize {
    field.cell_span(cell(name)).start
}

pub fn overtyped(line: &str, field: Field, name: &str, text: &str) -> String {
    format!("{}{text}{}", &line[..column(field, name)], &line[column(field, name) + 1..])
}

pub fn inserted(line: &str, field: Field, name: &str, text: &str) -> String {
    format!("{}{text}{}", &line[..column(field, name)], &line[column(field, name)..])
}
