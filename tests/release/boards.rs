//! Boards drawn row by row, and laid out for the game without the program's help.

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

/// Where each field starts on a line.
pub const TYPE: usize = 82;
pub const STATE: usize = 164;
pub const ID: usize = 246;

/// A drawing as 81 characters in row order, with `.` for an empty cell.
pub fn cells(drawing: &str) -> String {
    drawing.chars().filter(|cell| matches!(cell, '1'..='9' | '.')).collect()
}

pub fn solution_at(cell: usize) -> u8 {
    cells(SOLUTION).as_bytes()[cell] - b'0'
}

/// Each cell's Type letter and State character, in row order.
#[derive(Clone, Copy)]
pub struct Board([(char, char); 81]);

impl Board {
    pub fn drawn(drawing: &str) -> Board {
        let cells = cells(drawing).into_bytes();
        Board(std::array::from_fn(|cell| match cells[cell] {
            b'.' => ('p', ' '),
            digit => ('w', digit.into()),
        }))
    }

    pub fn empty() -> Board {
        Board([('p', ' '); 81])
    }

    /// `row` and `column` count from 1.
    pub fn with(mut self, row: usize, column: usize, letter: char, digit: u8) -> Board {
        self.0[(row - 1) * 9 + column - 1] = (letter, (b'0' + digit).into());
        self
    }

    pub fn solved(self) -> Board {
        Board(std::array::from_fn(|cell| match self.0[cell] {
            ('p', _) => ('h', (b'0' + solution_at(cell)).into()),
            filled => filled,
        }))
    }

    pub fn line(self, id: impl std::fmt::Display) -> String {
        let mut fields = [String::new(), String::new(), String::new()];
        for offset in 0..81 {
            let (in_box, place) = (offset / 9, offset % 9);
            let (row, column) = (in_box / 3 * 3 + place / 3, in_box % 3 * 3 + place % 3);
            let (letter, digit) = self.0[row * 9 + column];
            fields[0].push(if letter == 'w' { digit } else { ' ' });
            fields[1].push(letter);
            fields[2].push(digit);
        }
        format!("{}|{id}\r\n", fields.join("|"))
    }
}

pub fn fresh() -> Board {
    Board::drawn(PUZZLE)
}

/// With a right entry in r1c1.
pub fn played() -> Board {
    fresh().with(1, 1, 'u', 1)
}

/// With an entry in r1c1 that clashes with nothing but is wrong.
pub fn mistaken() -> Board {
    fresh().with(1, 1, 'u', 3)
}

/// Another puzzle with one solution.
pub fn other() -> Board {
    fresh().with(1, 2, 'w', 3)
}

/// Damage with one reading: zeros for the empty cells.
pub fn zeroed(line: &str) -> String {
    line.replace(' ', "0")
}

pub fn overtyped(line: &str, offset: usize, text: &str) -> String {
    format!("{}{text}{}", &line[..offset], &line[offset + 1..])
}

/// How many digits were hinted on a line that was `fresh()`, all of which must be right.
#[track_caller]
pub fn right_hints(line: &str) -> usize {
    let (before, solved) = (fresh().line(1), fresh().solved().line(1));
    assert_eq!(line.len(), before.len());
    for (offset, byte) in line.bytes().enumerate() {
        assert!([before.as_bytes()[offset], solved.as_bytes()[offset]].contains(&byte), "{line}");
    }
    let hints = line.matches('h').count();
    assert_eq!(line.matches(' ').count() + hints, before.matches(' ').count(), "{line}");
    hints
}
