//! Reading a file or standard input, within the size limit.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::disk::{read_file, read_limited};
use crate::document::container::{Container, Refusal};

pub const DEFAULT_FILE: &str = "sudoku.data";

pub struct Input {
    pub name: String,
    /// `None` for standard input.
    pub path: Option<PathBuf>,
    /// `None` past the size limit.
    bytes: Option<Vec<u8>>,
}

impl Input {
    pub fn read(path: &Path) -> Result<Input, Failure> {
        let (name, path) = if path == Path::new("-") {
            ("-".into(), None)
        } else {
            (path.display().to_string(), Some(path))
        };
        let bytes = path.map_or_else(|| read_limited(io::stdin().lock(), 0), read_file).map_err(
            |error| {
                let is_default = name == DEFAULT_FILE && error.kind() == ErrorKind::NotFound;
                let advice = if is_default {
                    ". Name the file, or run this in the folder of SudokuKiller.exe"
                } else {
                    ""
                };
                Failure::could_not_run(format!("cannot read {name}: {error}{advice}"))
            },
        )?;
        Ok(Input { name, path: path.map(Path::to_owned), bytes })
    }

    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or_default()
    }

    pub fn container(&self) -> Result<Container<'_>, Refusal> {
        Container::open(self.bytes.as_ref().ok_or(Refusal::TooManyBytes)?)
    }

    /// The file, or the reason that it is not read as a failure.
    pub fn open(&self) -> Result<Container<'_>, Failure> {
        self.container().map_err(|refusal| {
            let diagnostic = refusal.diagnostic();
            Failure::problem(format!(
                "{}: {} [{}]",
                self.name,
                diagnostic.message,
                diagnostic.code.name()
            ))
        })
    }

    /// "sudoku.data:3", for the line with index 2.
    pub fn place(&self, line: usize) -> String {
        format!("{}:{}", self.name, line + 1)
    }

    pub fn not_ours(&self) -> Failure {
        Failure::problem(format!(
            "{} has no board in the game's format, so it is left as it is. If it holds another program's puzzles, `sudoku-lsp import` converts them",
            self.name
        ))
    }
}
