//! The selection that many commands take, and the boards that it finds.

use std::borrow::Cow;
use std::path::PathBuf;

use super::input::{Input, default_file, with_code};
use super::outcome::{Failure, Status};
use super::progress::Progress;
use super::terminal;
use super::values::{self, Names};
use crate::document::container::{Container, game_bytes};
use crate::document::{Document, Ratings};
use crate::ide::collection::names::Term;
use crate::ide::collection::{Selection, Stage, Study, with_safe_repairs};
use crate::messages::say;
use crate::record::{Board, ID_START, IdList, chars};
use crate::rules::{Analysis, Severity};
use crate::sudoku::Difficulty;
use crate::sudoku::logic::Technique;

#[derive(clap::Args)]
#[group(id = "selection")]
pub struct Flags {
    #[arg(long, value_name = "IDS", value_parser = values::id_list)]
    id: Option<IdList>,
    #[arg(long, value_parser = Names(Term::stage))]
    status: Vec<Vec<Stage>>,
    #[arg(long, value_parser = Names(Term::difficulty))]
    difficulty: Vec<Vec<Difficulty>>,
    #[arg(long, value_parser = Names(Term::technique))]
    technique: Vec<Vec<Technique>>,
    #[arg(long)]
    duplicates: bool,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(default_value = default_file())]
    pub file: PathBuf,
    #[command(flatten)]
    pub flags: Flags,
}

impl Flags {
    pub fn selection(&self) -> Selection {
        Selection {
            ids: self.id.clone(),
            stages: self.status.concat(),
            difficulties: self.difficulty.concat(),
            techniques: self.technique.concat(),
            duplicates: self.duplicates,
            ..Selection::default()
        }
    }

    /// For the history, which knows boards by id: those that are selected in this version of the file.
    pub fn ids_in(&self, version: impl FnOnce() -> Vec<u8>) -> Option<IdList> {
        let selection = self.selection();
        if !selection.is_of_contents() {
            return selection.ids;
        }
        let version = version();
        let document = Document::new(
            &Container::open(&version).as_ref().map(Container::lines).unwrap_or_default(),
        );
        let lines = studying(&document, &Ratings::default(), |study| selection.find(study));
        Some(IdList::of(lines.into_iter().filter_map(|line| document.id(line).cloned())))
    }
}

fn studying<T>(document: &Document, ratings: &Ratings, work: impl FnOnce(&Study) -> T) -> T {
    let progress = Progress::new(say!("rating"), 0);
    work(&Study { document, ratings, has_time: &|boards| progress.advance_in_round_of(boards) })
}

/// A file's lines, and which of them the user asked for.
pub struct Boards<'a> {
    pub input: &'a Input,
    pub lines: Vec<Cow<'a, [u8]>>,
    /// Of the file as it is.
    analysis: Analysis,
    /// Of `lines`, if they have had safe repairs.
    mended: Option<Document>,
    pub ratings: Ratings,
    selection: Selection,
    pub chosen: Vec<usize>,
}

impl<'a> Boards<'a> {
    /// For a command that only reads: a line with a safe repair counts as its board.
    pub fn to_read(
        input: &'a Input,
        container: &'a Container,
        flags: &Flags,
    ) -> Result<Boards<'a>, Failure> {
        Boards::open(input, container, flags, true)
    }

    /// An id must leave no doubt which board is meant, if the file is to be written.
    pub fn to_change(
        input: &'a Input,
        container: &'a Container,
        flags: &Flags,
        writes: bool,
    ) -> Result<Boards<'a>, Failure> {
        let boards = Boards::open(input, container, flags, false)?;
        let document = boards.document();
        let shared = boards
            .chosen
            .iter()
            .filter_map(|&line| document.claimed_id(line))
            .find(|id| document.claim_count(id) > 1);
        let (Some(id), true) = (shared, writes && flags.id.is_some()) else { return Ok(boards) };
        Err(Failure::problem(say!(
            "ambiguous-id",
            file = input.name,
            boards = document.claim_count(id),
            id = id.to_string()
        )))
    }

    fn open(
        input: &'a Input,
        container: &'a Container,
        flags: &Flags,
        mends: bool,
    ) -> Result<Boards<'a>, Failure> {
        let analysis = Analysis::new(Document::new(&container.lines()));
        if !analysis.is_ours() {
            return Err(input.not_ours());
        }
        let mut lines = Vec::from_iter(container.lines().into_iter().map(Cow::Borrowed));
        let mended = if mends { with_safe_repairs(&mut lines, &analysis) } else { None };
        let (selection, ratings, document) =
            (flags.selection(), Ratings::default(), mended.as_ref().unwrap_or(&analysis));
        if let Some(missing) = selection.missing_ids(document) {
            return Err(Failure::problem(say!("no-such-id", file = input.name, missing)));
        }
        let chosen = studying(document, &ratings, |study| selection.find(study));
        if chosen.is_empty() && !selection.is_everything() {
            terminal::note(&say!("nothing-selected"));
        }
        Ok(Boards { input, lines, analysis, mended, ratings, selection, chosen })
    }

    pub fn document(&self) -> &Document {
        self.mended.as_ref().unwrap_or(&self.analysis)
    }

    /// With a progress bar.
    pub fn study<T>(&self, work: impl FnOnce(&Study) -> T) -> T {
        studying(self.document(), &self.ratings, work)
    }

    /// The chosen lines that hold a sound board.
    pub fn sound(&self) -> Vec<(usize, Board)> {
        self.chosen
            .iter()
            .filter_map(|&index| Some((index, self.document().board(index)?)))
            .collect()
    }

    /// The id of a sound board, as it is written. One that is no number is made fit to print.
    pub fn id_text(&self, index: usize) -> String {
        chars::of(&self.lines[index][ID_START..]).map(terminal::visible).collect()
    }

    /// The file as the game writes it, with these boards in place of the sound ones on their lines.
    pub fn file_with(&self, boards: &[(usize, Board)]) -> Vec<u8> {
        let mut lines: Vec<Cow<[u8]>> = self.lines.clone();
        for (index, board) in boards {
            lines[*index].to_mut()[..ID_START].copy_from_slice(board.fields().as_bytes());
        }
        game_bytes(&lines)
    }

    /// Names each line with an error that is chosen, or that is too damaged to tell.
    pub fn report_errors(&self) -> Status {
        self.report_errors_except(&[])
    }

    pub fn report_errors_except(&self, gone: &[usize]) -> Status {
        let is_meant = |line: &usize| {
            self.chosen.binary_search(line).is_ok() || self.document().board(*line).is_none()
        };
        let lines = self
            .selection
            .scope(self.document())
            .into_iter()
            .filter(|line| is_meant(line) && gone.binary_search(line).is_err());
        let first_error = |line| {
            self.analysis
                .findings(line)
                .into_iter()
                .find(|found| found.rule.severity == Severity::Error)
        };
        let mut status = Status::Clean;
        for error in lines.filter_map(first_error) {
            status = self.skip(error.line, &with_code(&error));
        }
        if status != Status::Clean {
            self.input.note_repair();
        }
        status
    }

    /// Says why a line could not be handled.
    pub fn skip(&self, line: usize, reason: &str) -> Status {
        self.input.note(line, reason);
        Status::Problems
    }
}
