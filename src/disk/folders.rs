//! Looking for a file of boards: in the usual places, or folder by folder.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::game;

pub const GAMES_FILE: &str = "sudoku.data";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    name: String,
    path: String,
    is_folder: bool,
}

/// The game's file in the working folder and beside the program, each after the copy that Windows may give the game.
pub fn usual_places() -> Vec<PathBuf> {
    let own_folder =
        std::env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
    let files =
        std::env::current_dir().into_iter().chain(own_folder).map(|folder| folder.join(GAMES_FILE));
    let mut places =
        Vec::from_iter(files.flat_map(|file| game::twin_of(&file).into_iter().chain([file])));
    places.dedup();
    places
}

pub fn may_hold_boards(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("data"))
}

impl Entry {
    pub fn of(path: &Path) -> Entry {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into();
        Entry { name, path: path.to_string_lossy().into(), is_folder: path.is_dir() }
    }
}

/// The `.data` files, and then the folders that are not hidden.
pub fn entries(folder: &Path) -> std::io::Result<Vec<Entry>> {
    let paths = folder.read_dir()?.flatten().map(|entry| entry.path());
    let mut entries = Vec::from_iter(
        paths.filter(|path| path.is_dir() || may_hold_boards(path)).map(|path| Entry::of(&path)),
    );
    entries.retain(|entry| !entry.name.starts_with(['.', '$']));
    entries.sort_by_cached_key(|entry| (entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}

/// The user's own folders, and the drives.
pub fn starting_points() -> Vec<Entry> {
    let drives =
        ('C'..='Z').filter(|_| cfg!(windows)).map(|letter| PathBuf::from(format!("{letter}:\\")));
    let own = [dirs::home_dir(), dirs::desktop_dir(), dirs::document_dir()].into_iter().flatten();
    own.chain(drives).filter(|path| path.is_dir()).map(|path| Entry::of(&path)).collect()
}
