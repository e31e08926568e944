//! The losing versions that sync tools leave beside a file.

use std::path::{Path, PathBuf};

use super::replace::folder_of;

/// What Dropbox and Nextcloud, Syncthing, older Nextcloud, and OneDrive add to the name first.
const MARKS: [&str; 4] = [" (", ".sync-conflict", "_conflict", "-"];

pub fn beside(file: &Path) -> Vec<PathBuf> {
    let lowercase =
        |name: Option<&std::ffi::OsStr>| name.unwrap_or_default().to_string_lossy().to_lowercase();
    let (stem, extension) = (lowercase(file.file_stem()), lowercase(file.extension()));
    let is_copy = |path: &PathBuf| {
        let name = lowercase(path.file_stem());
        let is_marked = |rest: &str| MARKS.iter().any(|mark| rest.starts_with(mark));
        lowercase(path.extension()) == extension
            && name.strip_prefix(&stem).is_some_and(is_marked)
            && path.is_file()
    };
    let entries = folder_of(file).read_dir().into_iter().flatten().flatten();
    let mut copies = Vec::from_iter(entries.map(|entry| entry.path()).filter(is_copy));
    copies.sort();
    copies
}
