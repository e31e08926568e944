//! What a digit, an eraser, a tap or a paste does in each mode.

use super::intent::Mode;
use super::marks::Pencil;
use super::state::Caret;
use super::table::{Outcome, Table};
use crate::exchange::{self, Puzzle};
use crate::ide::keys::{NEARLY_A_PUZZLE, cell_count, digits};
use crate::messages::say;
use crate::play::{self, Refusal};
use crate::record::{Board, Kind};
use crate::sudoku::{Cell, FEWEST_GIVENS, Grid};

impl Table<'_> {
    pub fn enter(&mut self, cell: Cell, digit: u8) -> Outcome {
        self.change_digits(play::entered(&self.board()?, cell, digit)?)
    }

    pub fn give(&mut self, cell: Cell, digit: u8) -> Outcome {
        let mut givens = *self.board()?.givens();
        givens[cell] = digit;
        self.change_givens(givens)
    }

    /// Into the selected cell. 0 clears its digit, or else the marks that are in view.
    pub fn put(&mut self, digit: u8) -> Outcome {
        let (cell, pencil) = (self.session.selected, self.session.pencil());
        let is_empty = self.board()?.state()[cell] == 0;
        let has_notes = self.notebook.marks.iter().any(|it| (it.0, it.1) == (Pencil::Note, cell));
        match (self.session.mode, digit) {
            (Mode::Givens, _) => self.give(cell, digit),
            (_, 0) if is_empty && has_notes => self.toggle(Pencil::Note, cell, 0),
            (_, 0) if is_empty => self.toggle(pencil, cell, 0),
            (Mode::Pencil, 1..) => self.toggle(pencil, cell, digit),
            _ => self.enter(cell, digit),
        }
    }

    pub fn type_digit(&mut self, digit: u8) -> Outcome {
        if self.session.mode == Mode::Givens { self.type_givens(&[digit]) } else { self.put(digit) }
    }

    fn type_givens(&mut self, digits: &[u8]) -> Outcome {
        let mut givens = *self.board()?.givens();
        for &digit in digits {
            if self.session.caret == Caret::PastTheEnd {
                return Err(Refusal::AllCellsTyped);
            }
            givens[self.session.selected] = digit;
            self.session.advance();
        }
        self.change_givens(givens)
    }

    pub fn backspace(&mut self) -> Outcome {
        let (board, session) = (self.board()?, &mut self.session);
        if session.mode == Mode::Givens {
            let is_on_picked =
                session.caret == Caret::Placed && board.givens()[session.selected] != 0;
            if !is_on_picked && session.caret != Caret::PastTheEnd {
                session.selected = Cell::new(session.selected.index().saturating_sub(1));
            }
            session.caret = Caret::Advanced;
        }
        self.put(0)
    }

    pub fn tap(&mut self, cell: Cell) -> Outcome {
        self.session.select(cell);
        let (Some(digit), true) = (self.session.chosen_digit, self.session.digit_first) else {
            return Ok(());
        };
        let board = self.board()?;
        if board.kind(cell) == Kind::Given && self.session.mode != Mode::Givens {
            self.session.chosen_digit = Some(board.state()[cell]);
            return Ok(());
        }
        let is_second_tap = board.state()[cell] == digit && self.session.mode != Mode::Pencil;
        self.put(if is_second_tap { 0 } else { digit })
    }

    pub fn paste(&mut self, text: &str) -> Outcome {
        let is_blank =
            self.board().is_ok_and(|it| it.is_fresh() && it.givens().count() < FEWEST_GIVENS);
        match read_pasted(text)? {
            Pasted::Boards(boards, 0) if is_blank && boards.len() == 1 => {
                self.change_digits(boards[0])
            }
            Pasted::Boards(boards, unread) => {
                self.append(&boards)?;
                self.say(say!("pasted-at-end", count = boards.len(), id = self.shown.id, unread));
                Ok(())
            }
            Pasted::Cells(digits) if self.session.mode == Mode::Givens => self.type_givens(&digits),
            Pasted::Cells(digits) if digits.len() == 1 => self.put(digits[0]),
            Pasted::Cells(digits) => Err(Refusal::NotAPuzzle { cells: digits.len() }),
        }
    }
}

enum Pasted {
    /// With the count of those that could not be read.
    Boards(Vec<Board>, usize),
    /// Row by row, with 0 for an empty one.
    Cells(Vec<u8>),
}

fn read_pasted(text: &str) -> Result<Pasted, Refusal> {
    let (found, cells) = (exchange::read(text), cell_count(text));
    if !found.puzzles.is_empty() {
        let boards = found.puzzles.iter().map(Puzzle::board).collect();
        return Ok(Pasted::Boards(boards, found.unreadable.len()));
    }
    // Spaces that only lay the cells out are not among them.
    let digits = Some(digits(text)).filter(|all| all.len() == cells);
    let digits = digits.unwrap_or_else(|| self::digits(&text.replace(' ', "")));
    match cells {
        // It is what would be typed, so it is taken with any slip, whose fixes are then offered.
        81 if digits.iter().any(|&digit| digit != 0) => {
            Ok(Pasted::Boards(vec![Board::new(Grid::from_fn(|cell| digits[cell.index()]))], 0))
        }
        1..NEARLY_A_PUZZLE => Ok(Pasted::Cells(digits)),
        _ => Err(Refusal::NotAPuzzle { cells }),
    }
}
