//! The struck candidates that version 0.1.0 of either plugin kept, in one file for each puzzle.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::read::read_file;
use super::store::{Store, add_former_marks};
use crate::ide::candidate::Candidate;
use crate::ide::session::{Mark, Marks, Pencil};
use crate::sudoku::Grid;

#[derive(Default)]
pub struct FormerMarks {
    /// The plugin's folder.
    storage: Option<PathBuf>,
    by_givens: OnceLock<FxHashMap<Grid, Marks>>,
}

#[derive(Deserialize)]
struct MarksFile {
    version: u32,
    struck: Vec<Candidate>,
}

impl FormerMarks {
    pub fn in_folder(storage: Option<PathBuf>) -> FormerMarks {
        FormerMarks { storage, by_givens: OnceLock::new() }
    }

    /// The first call reads them, and copies them to the store for the other doors.
    pub fn all(&self) -> &FxHashMap<Grid, Marks> {
        self.by_givens.get_or_init(|| {
            let files = self.storage.iter().flat_map(|it| it.join("marks").read_dir()).flatten();
            let all: FxHashMap<_, _> = files.flatten().filter_map(|it| read(&it.path())).collect();
            if !all.is_empty() {
                // A store that fails here fails for the board too, whose view then says so.
                let _ = Store::of_user().write(|database| {
                    all.iter().try_for_each(|(givens, it)| add_former_marks(database, givens, it))
                });
            }
            all
        })
    }
}

fn read(path: &Path) -> Option<(Grid, Marks)> {
    let givens = Grid::parse(path.file_name()?.to_str()?.strip_suffix(".json")?)?;
    let MarksFile { version, struck } = serde_json::from_slice(&read_file(path).ok()??).ok()?;
    let marks = struck.iter().map(|it| Mark(Pencil::Struck, it.cell, it.digit)).collect();
    (version == 1).then_some((givens, marks))
}
