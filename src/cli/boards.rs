//! Choosing boards by id, for the commands that take `[FILE] [--id IDS]`.

use std::borrow::Cow;
use std::path::PathBuf;

use super::input::{Input, default_file, with_code};
use super::outcome::{Failure, Status};
use super::{terminal, values};
use crate::document::Document;
use crate::document::container::{Container, game_bytes};
use crate::ide::collection;
use crate::messages::say;
use crate::record::{Board, ID_START, IdList, chars};
use crate::rules::fixes::tidy;
use crate::rules::{Analysis, Severity};

type Lines<'a> = Vec<Cow<'a, [u8]>>;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(default_value = default_file())]
    pub file: PathBuf,
    #[arg(long, value_name = "IDS", value_parser = values::id_list)]
    pub id: Option<IdList>,
}

/// A file's lines, and which of them the user asked for.
pub struct Boards<'a> {
    pub input: &'a Input,
    pub lines: Lines<'a>,
    pub analysis: Analysis,
    /// Of the file as it is, if `lines` have had safe repairs.
    unmended: Option<Analysis>,
    pub chosen: Vec<usize>,
}

fn analysed<'a>(input: &Input, container: &'a Container) -> Result<(Lines<'a>, Analysis), Failure> {
    let lines = container.lines();
    let analysis = Analysis::new(Document::new(&lines));
    if !analysis.is_ours() {
        return Err(input.not_ours());
    }
    Ok((lines.into_iter().map(Cow::Borrowed).collect(), analysis))
}

impl<'a> Boards<'a> {
    /// For a command that only reads: a line with a safe repair counts as its board.
    pub fn to_read(
        input: &'a Input,
        container: &'a Container,
        ids: Option<&IdList>,
    ) -> Result<Boards<'a>, Failure> {
        let (mut lines, analysis) = analysed(input, container)?;
        let mut is_mended = false;
        for (at, line) in lines.iter_mut().enumerate() {
            if (analysis.board(at).is_none() || analysis.id(at).is_none())
                && let Some(Cow::Owned(mended)) = tidy::line(line)
            {
                (*line, is_mended) = (Cow::Owned(mended), true);
            }
        }
        if !is_mended {
            return Boards::of(input, lines, analysis, ids);
        }
        let mended =
            Analysis::new(Document::new(&Vec::from_iter(lines.iter().map(|line| &**line))));
        Ok(Boards { unmended: Some(analysis), ..Boards::of(input, lines, mended, ids)? })
    }

    pub fn choose(
        input: &'a Input,
        container: &'a Container,
        ids: Option<&IdList>,
    ) -> Result<Boards<'a>, Failure> {
        let (lines, analysis) = analysed(input, container)?;
        Boards::of(input, lines, analysis, ids)
    }

    fn of(
        input: &'a Input,
        lines: Lines<'a>,
        analysis: Analysis,
        ids: Option<&IdList>,
    ) -> Result<Boards<'a>, Failure> {
        let chosen = collection::choose(&analysis, ids)
            .map_err(|missing| Failure::problem(say!("no-such-id", file = input.name, missing)))?;
        Ok(Boards { input, lines, analysis, unmended: None, chosen })
    }

    /// For a command that writes: an id must leave no doubt which board is meant.
    pub fn unambiguous(self, ids: Option<&IdList>, writes: bool) -> Result<Boards<'a>, Failure> {
        let id_of = |&index: &usize| self.analysis.claimed_id(index);
        let shared =
            self.chosen.iter().filter_map(id_of).find(|id| self.analysis.claim_count(id) > 1);
        let (Some(id), true) = (shared, writes && ids.is_some()) else { return Ok(self) };
        let (file, boards) = (&self.input.name, self.analysis.claim_count(id));
        Err(Failure::problem(say!("ambiguous-id", file, boards, id = id.to_string())))
    }

    /// The chosen lines that hold a sound board.
    pub fn sound(&self) -> Vec<(usize, Board)> {
        self.chosen.iter().filter_map(|&index| Some((index, self.analysis.board(index)?))).collect()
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

    /// Names each chosen line that has an error.
    pub fn report_errors(&self) -> Status {
        let first_error = |&index: &usize| {
            (self.unmended.as_ref().unwrap_or(&self.analysis))
                .findings(index)
                .into_iter()
                .find(|found| found.rule.severity == Severity::Error)
        };
        let mut status = Status::Clean;
        for error in self.chosen.iter().filter_map(first_error) {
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
