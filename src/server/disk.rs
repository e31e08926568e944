//! What only the saved file shows: editors hide its encoding and its line ends from a server.

use std::path::PathBuf;
use std::time::SystemTime;

use tower_lsp::lsp_types::Url;

use crate::document::container::{Container, MAX_FILE_BYTES};
use crate::rules::Diagnostic;

pub fn path_of(uri: &Url) -> Option<PathBuf> {
    if uri.scheme() == "file" { uri.to_file_path().ok() } else { None }
}

#[derive(Default)]
pub struct Saved {
    path: Option<PathBuf>,
    stamp: Option<(u64, Option<SystemTime>)>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Saved {
    pub fn of(uri: &Url) -> Saved {
        let mut saved = Saved { path: path_of(uri), ..Saved::default() };
        saved.read();
        saved
    }

    fn current_stamp(&self) -> Option<(u64, Option<SystemTime>)> {
        let metadata = self.path.as_ref()?.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some((metadata.len(), metadata.modified().ok()))
    }

    pub fn read(&mut self) {
        self.stamp = self.current_stamp();
        let readable = self
            .path
            .as_ref()
            .filter(|_| self.stamp.is_some_and(|(len, _)| len <= MAX_FILE_BYTES as u64));
        let bytes = readable.and_then(|path| std::fs::read(path).ok()).unwrap_or_default();
        self.diagnostics =
            Container::open(&bytes).map(|container| container.diagnostics()).unwrap_or_default();
    }

    /// Whether it had changed.
    pub fn read_if_changed(&mut self) -> bool {
        let changed = self.current_stamp() != self.stamp;
        if changed {
            self.read();
        }
        changed
    }

    pub fn is_empty(&self) -> bool {
        self.stamp.is_none_or(|(len, _)| len == 0)
    }
}
