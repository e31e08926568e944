//! What the file must hold and what it may hold, by the manual alone.

use std::collections::BTreeSet;

use sudoku_lsp::record::{Board, ID_START};

use crate::support::boards::*;

/// Each is made once, so its presence tells whose work survived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    Board(usize),
    Digit(usize, usize),
}

pub type Facts = BTreeSet<Fact>;

/// Those on whole lines, with their ids.
fn boards(text: &str) -> Vec<(usize, Board)> {
    let read = |line: &str| {
        let line = line.strip_suffix("\r\n")?;
        Some((line.get(ID_START..)?.parse().ok()?, Board::read(line.as_bytes())?))
    };
    text.split_inclusive('\n').filter_map(read).collect()
}

pub fn is_sound(text: &str) -> bool {
    !text.is_empty() && boards(text).len() == text.lines().count()
}

pub fn facts(text: &str) -> Facts {
    let (mut facts, cells) = (Facts::new(), open_cells());
    for (id, board) in boards(text) {
        assert!(facts.insert(Fact::Board(id)), "board {id} is there twice");
        assert_eq!(board.givens(), numbered(id, 0).givens(), "board {id} is another puzzle");
        let filled = (0..cells.len()).filter(|&entry| board.state()[cells[entry]] != 0);
        facts.extend(filled.map(|entry| Fact::Digit(id, entry)));
    }
    facts
}

pub fn with(text: &str, fact: Fact, is_there: bool) -> String {
    let mut boards = boards(text);
    match fact {
        Fact::Board(id) if is_there => boards.push((id, numbered(id, 0))),
        Fact::Board(id) => boards.retain(|it| it.0 != id),
        Fact::Digit(id, entry) => {
            let board = &mut boards.iter_mut().find(|it| it.0 == id).unwrap().1;
            *board = with_entry(*board, id, entry, is_there);
        }
    }
    file(&Vec::from_iter(boards.into_iter().map(|(id, board)| line(board, id))))
}

/// What a writer has done and not yet saved.
#[derive(Default)]
pub struct Unsaved {
    pub added: Facts,
    pub removed: Facts,
}

#[derive(Default)]
pub struct Expected {
    /// Saved, and not taken out by anyone since.
    pub owed: Facts,
    /// Taken out in a way that cannot be told from a loss, so it may come back.
    pub doubtful: Facts,
}

impl Expected {
    pub fn save(&mut self, Unsaved { added, removed }: Unsaved) {
        self.owed = &(&self.owed | &added) - &removed;
    }

    pub fn doubt(&mut self, facts: &Facts) {
        self.owed = &self.owed - facts;
        self.doubtful.extend(facts);
    }

    pub fn may_have_lost(&self, text: &str) -> bool {
        !(&self.owed | &self.doubtful).is_subset(&facts(text))
    }

    #[track_caller]
    pub fn check(&self, text: &str) {
        let there = facts(text);
        assert_eq!(&self.owed - &there, Facts::new(), "these were saved, and are missing");
        let unwanted = &(&there - &self.owed) - &self.doubtful;
        assert_eq!(unwanted, Facts::new(), "these were taken out on purpose, and are back");
    }
}
