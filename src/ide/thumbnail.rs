//! A board as a small picture, alone or on a card with its name and its facts.

use serde::Serialize;

use super::collection::list::flaw;
use super::collection::{Stage, Standing};
use crate::document::Ratings;
use crate::messages::{say, words};
use crate::record::{Board, Field, Offset, chars};
use crate::sudoku::{Cell, CellSet};

/// Each text has a character for each cell, row by row.
#[derive(Serialize)]
pub struct Thumbnail {
    /// A dot for an empty cell, and `?` for anything that is no digit.
    digits: String,
    /// The letters of Type.
    kinds: String,
    marked: Vec<Cell>,
}

#[derive(Serialize)]
pub struct Card {
    id: Option<String>,
    title: String,
    picture: Thumbnail,
    stage: Stage,
    progress: usize,
    status: String,
    /// Or why it has none.
    difficulty: String,
}

impl Thumbnail {
    pub fn of(board: &Board, marked: CellSet) -> Thumbnail {
        let kinds = Cell::all().map(|cell| board.kind(cell).letter()).collect();
        Thumbnail { digits: board.state().to_string(), kinds, marked: marked.iter().collect() }
    }

    /// A damaged line, read character by character as the game would. Marked is where it is not `meant`.
    pub fn of_damaged(line: &[u8], meant: &Board) -> Thumbnail {
        let fields = |line: &[u8]| {
            let mut fields = line
                .split(|&byte| byte == b'|')
                .map(|field| Vec::from_iter(chars::of(field).take(81)));
            Field::ALL.map(|_| fields.next().unwrap_or_default())
        };
        let (found, wanted) = (fields(line), fields(meant.fields().as_bytes()));
        let at = |fields: &[Vec<char>; 3], cell| {
            fields.each_ref().map(|it| it.get(Offset::of(cell).index()).copied())
        };
        let digit = |cell| {
            let ([given, _, digit], [wanted_given, ..]) = (at(&found, cell), at(&wanted, cell));
            match if given == wanted_given { digit } else { given } {
                Some(digit @ '1'..='9') => digit,
                Some(' ') => '.',
                _ => '?',
            }
        };
        let marked = CellSet::from_fn(|cell| at(&found, cell) != at(&wanted, cell));
        Thumbnail { digits: Cell::all().map(digit).collect(), ..Thumbnail::of(meant, marked) }
    }
}

impl Card {
    pub fn of(id: Option<String>, title: String, board: &Board, ratings: &Ratings) -> Card {
        let Standing { status, progress, .. } = Standing::of(board);
        let difficulty = match ratings.get(board.givens()) {
            Some(rated) => words(&rated.difficulty),
            None => flaw(board).as_ref().map(words).unwrap_or_default(),
        };
        let picture = Thumbnail::of(board, CellSet::EMPTY);
        Card {
            id,
            title,
            picture,
            stage: status,
            progress,
            status: say!("standing", status, progress),
            difficulty,
        }
    }
}
