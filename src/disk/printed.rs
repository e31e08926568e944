//! A page to print, as a file that the user's browser can open.

use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

const PREFIX: &str = "boards-";
const KEPT: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// It outlasts the editor, which may close before the browser has started.
pub fn save_for_browser(html: &str) -> io::Result<PathBuf> {
    // A browser that is a snap reads neither /tmp nor a hidden folder.
    let parent = if cfg!(target_os = "linux") {
        dirs::download_dir().or_else(dirs::home_dir)
    } else {
        dirs::cache_dir()
    };
    let folder = parent.unwrap_or_else(std::env::temp_dir).join("sudoku-print");
    fs::create_dir_all(&folder)?;
    for entry in fs::read_dir(&folder)?.flatten() {
        let age =
            entry.metadata().and_then(|it| it.modified()).ok().and_then(|time| time.elapsed().ok());
        if entry.file_name().to_string_lossy().starts_with(PREFIX)
            && age.is_some_and(|age| age > KEPT)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
    let (_, path) =
        tempfile::Builder::new().prefix(PREFIX).suffix(".html").tempfile_in(folder)?.keep()?;
    fs::write(&path, html).map(|()| path)
}
