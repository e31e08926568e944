//! Reading a file or standard input, within the size limit.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::outcome::Failure;
use super::terminal;
use crate::disk::{Turn, cause, read_file, read_limited, wait_for_turn};
use crate::document::container::Container;
use crate::messages::{say, words};
use crate::play::Refusal;
use crate::rules::{Finding, report};

pub const DEFAULT_FILE: &str = "sudoku.data";

pub struct Input {
    pub name: String,
    /// `None` for standard input.
    pub path: Option<PathBuf>,
    /// `None` past the size limit.
    bytes: Option<Vec<u8>>,
    _turn: Option<Turn>,
}

impl Input {
    /// A command that `writes` the file keeps our other writers from it, for as long as this lives.
    pub fn read_in_turn(path: &Path, writes: bool) -> Result<Input, Failure> {
        let turn = if writes && path != Path::new("-") { Some(wait_for_turn(path)) } else { None };
        Ok(Input { _turn: turn, ..Input::read(path)? })
    }

    pub fn read(path: &Path) -> Result<Input, Failure> {
        let (name, path) = if path == Path::new("-") {
            ("-".into(), None)
        } else {
            (path.display().to_string(), Some(path))
        };
        let bytes = path.map_or_else(|| read_limited(io::stdin().lock(), 0), read_file);
        let bytes = bytes.map_err(|error| {
            let is_default =
                name.eq_ignore_ascii_case(DEFAULT_FILE) && error.kind() == ErrorKind::NotFound;
            Failure::could_not_run(say!(
                "cannot-read",
                file = name,
                cause = cause(&error),
                is_default
            ))
        })?;
        Ok(Input { name, path: path.map(Path::to_owned), bytes, _turn: None })
    }

    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or_default()
    }

    pub fn container(&self) -> Result<Container<'_>, Refusal> {
        Container::open(self.bytes.as_ref().ok_or(Refusal::TooManyBytes)?)
    }

    /// The file, or the reason that it is not read as a failure.
    pub fn open(&self) -> Result<Container<'_>, Failure> {
        self.container().map_err(|refusal| self.refused(refusal))
    }

    pub fn bytes_within_limit(&self) -> Result<&[u8], Failure> {
        self.bytes.as_deref().ok_or_else(|| self.refused(Refusal::TooManyBytes))
    }

    fn refused(&self, refusal: Refusal) -> Failure {
        Failure::problem(format!("{}: {}", self.name, with_code(&report::of_refusal(refusal))))
    }

    pub fn not_ours(&self) -> Failure {
        Failure::problem(say!("not-ours", file = self.name))
    }

    pub fn note(&self, line: usize, text: &str) {
        terminal::note(&format!("{}:{}: {text}", self.name, line + 1));
    }
}

pub fn with_code(finding: &Finding) -> String {
    format!("{} [{}]", words(&finding.facts), finding.rule.code)
}
