//! Choosing boards by id, for the commands that take `[FILE] [--id N]`.

use std::borrow::Cow;
use std::path::PathBuf;

use super::input::{DEFAULT_FILE, Input};
use super::{Failure, Status, terminal};
use crate::document::Document;
use crate::document::container::{Container, game_bytes};
use crate::record::{Board, ID_START, Id, chars};
use crate::rules::{Code, Severity};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// The file of boards; `-` is standard input
    #[arg(default_value = DEFAULT_FILE)]
    pub file: PathBuf,
    /// Only the board with this id
    #[arg(long, value_name = "N", value_parser = |text: &str| Id::parse(text.as_bytes()).ok_or("an id is a number"))]
    pub id: Option<Id>,
}

/// A file's lines, and which of them the user asked for.
pub struct Boards<'a> {
    pub input: &'a Input,
    pub lines: Vec<&'a [u8]>,
    pub document: Document,
    pub chosen: Vec<usize>,
}

impl<'a> Boards<'a> {
    pub fn choose(
        input: &'a Input,
        container: &'a Container,
        id: Option<&Id>,
    ) -> Result<Boards<'a>, Failure> {
        let lines = container.lines();
        let document = Document::new(&lines);
        if !document.is_ours() {
            return Err(input.not_ours());
        }
        let is_chosen = |&index: &usize| {
            id.is_none() || document.line(index).and_then(|line| line.claimed_id.as_ref()) == id
        };
        let chosen: Vec<usize> = (0..lines.len()).filter(is_chosen).collect();
        match id {
            Some(id) if chosen.is_empty() => {
                Err(Failure::problem(format!("{} has no board with the id {id}", input.name)))
            }
            _ => Ok(Boards { input, lines, document, chosen }),
        }
    }

    /// For a command that writes: an id must leave no doubt which board is meant.
    pub fn unambiguous(self, id: Option<&Id>) -> Result<Boards<'a>, Failure> {
        match id.filter(|_| self.chosen.len() > 1) {
            Some(id) => Err(Failure::problem(format!(
                "{} boards in {} have the id {id}, so nothing is written",
                self.chosen.len(),
                self.input.name
            ))),
            None => Ok(self),
        }
    }

    /// The chosen lines that hold a sound board.
    pub fn sound(&self) -> Vec<(usize, Board)> {
        self.chosen.iter().filter_map(|&index| Some((index, self.document.board(index)?))).collect()
    }

    /// The id of a sound board, as it is written. One that is no number is made fit to print.
    pub fn id_text(&self, index: usize) -> String {
        chars::of(&self.lines[index][ID_START..]).map(terminal::visible).collect()
    }

    /// The file as the game writes it, with these boards in place of the sound ones on their lines.
    pub fn file_with(&self, boards: &[(usize, Board)]) -> Vec<u8> {
        let mut lines: Vec<Cow<[u8]>> = self.lines.iter().map(|&line| line.into()).collect();
        for (index, board) in boards {
            lines[*index].to_mut()[..ID_START].copy_from_slice(board.fields().as_bytes());
        }
        game_bytes(&lines)
    }

    /// Names each chosen line that has an error.
    pub fn report_errors(&self) -> Status {
        let is_error = |code: Code| code.severity() == Severity::Error;
        let first_error = |&index: &usize| {
            self.document.diagnostics(index).into_iter().find(|found| is_error(found.code))
        };
        let mut status = Status::Clean;
        for error in self.chosen.iter().filter_map(first_error) {
            status = self.skip(error.line, &format!("{} [{}]", error.message, error.code.name()));
        }
        status
    }

    /// Says why a line could not be handled.
    pub fn skip(&self, line: usize, reason: &str) -> Status {
        terminal::note(&format!("{}: {reason}", self.input.place(line)));
        Status::Problems
    }
}
