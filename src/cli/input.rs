//! Reading a file or standard input, within the size limit.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::outcome::Failure;
use super::terminal::{self, Out};
use super::write::{self, Writer};
use crate::disk::folders::GAMES_FILE;
use crate::disk::{TrackedFile, cause, game, read_file, read_limited};
use crate::document::container::Container;
use crate::messages::{say, words};
use crate::play::Refusal;
use crate::rules::{Finding, report};

/// The game's file in the working folder, or the copy that Windows gives the game instead.
pub fn default_file() -> &'static OsStr {
    static FILE: LazyLock<PathBuf> =
        LazyLock::new(|| game::twin_of(Path::new(GAMES_FILE)).unwrap_or(GAMES_FILE.into()));
    FILE.as_os_str()
}

pub struct Input {
    pub name: String,
    /// `None` for standard input.
    pub path: Option<PathBuf>,
    /// `None` past the size limit.
    bytes: Option<Vec<u8>>,
    writer: Option<Writer>,
}

impl Input {
    /// A file of boards, which the command only reads.
    pub fn boards(path: &Path) -> Result<Input, Failure> {
        Input::boards_for(path, None)
    }

    /// `command` names the command if it will `save` the file. Our other writers then wait for as long as this lives.
    pub fn boards_for(path: &Path, command: Option<&str>) -> Result<Input, Failure> {
        note_twin(path);
        let command = command.filter(|_| path != Path::new("-"));
        let writer = command.map(|command| Writer::begin(path, command)).transpose()?;
        let input = Input { writer, ..Input::read(path)? };
        if let (None, Some(path), Some(bytes)) = (&input.writer, &input.path, &input.bytes) {
            write::note_what_is_due(path, bytes);
        }
        Ok(input)
    }

    /// Puts `new` in place of the file, unless they are the same; prints it for standard input.
    pub fn save(&self, new: &[u8], out: &mut Out) -> Result<(), Failure> {
        match &self.writer {
            Some(writer) => writer.write(Some(self.bytes()), new),
            None => Ok(out.file(new)?),
        }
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
                name.eq_ignore_ascii_case(GAMES_FILE) && error.kind() == ErrorKind::NotFound;
            Failure::could_not_run(say!(
                "cannot-read",
                file = name,
                cause = cause(&error),
                is_default
            ))
        })?;
        Ok(Input { name, path: path.map(Path::to_owned), bytes, writer: None })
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

    /// The same, for another way to open it.
    pub fn opened<'a, T>(
        &'a self,
        open: impl FnOnce(&'a [u8]) -> Result<T, Refusal>,
    ) -> Result<T, Failure> {
        open(self.bytes_within_limit()?).map_err(|refusal| match refusal {
            Refusal::NotOurs => self.not_ours(),
            refusal => self.refused(refusal),
        })
    }

    pub fn bytes_within_limit(&self) -> Result<&[u8], Failure> {
        self.bytes.as_deref().ok_or_else(|| self.refused(Refusal::TooManyBytes))
    }

    fn refused(&self, refusal: Refusal) -> Failure {
        let remedy =
            if refusal == Refusal::Binary { say!("binary-may-be-repaired") } else { String::new() };
        Failure::problem(format!(
            "{}: {}{remedy}",
            self.name,
            with_code(&report::of_refusal(refusal))
        ))
    }

    pub fn not_ours(&self) -> Failure {
        Failure::problem(say!("not-ours", file = self.name))
    }

    /// The last word on a damaged file.
    pub fn note_repair(&self) {
        let argument =
            self.path.as_deref().map_or(" -".into(), |it| TrackedFile::at(it).argument());
        terminal::note(&say!("see-repair", argument, is_file = self.path.is_some()));
    }

    pub fn note(&self, line: usize, text: &str) {
        terminal::note(&format!("{}:{}: {text}", self.name, line + 1));
    }
}

pub fn note_twin(path: &Path) {
    if path == default_file() && path != Path::new(GAMES_FILE) {
        terminal::note(&say!("using-twin", twin = path));
    } else if let Some(twin) = game::twin_of(path) {
        terminal::note(&say!("has-twin", file = path, twin));
    }
}

pub fn with_code(finding: &Finding) -> String {
    format!("{} [{}]", words(&finding.facts), finding.rule.code)
}
