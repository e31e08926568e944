//! What only the saved file shows: editors hide its encoding and its line ends from a server.

use std::path::PathBuf;
use std::time::SystemTime;

use tower_lsp::lsp_types::Url;

use crate::disk;
use crate::document::container::Container;
use crate::rules::{Finding, report};

pub fn path_of(uri: &Url) -> Option<PathBuf> {
    if uri.scheme() == "file" { uri.to_file_path().ok() } else { None }
}

#[derive(Default)]
pub struct Saved {
    path: Option<PathBuf>,
    stamp: Option<(u64, Option<SystemTime>)>,
    pub findings: Vec<Finding>,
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
        let bytes =
            self.stamp.and(self.path.as_deref()).and_then(|path| disk::read_file(path).ok()?);
        let container = Container::open(bytes.as_deref().unwrap_or_default());
        self.findings = container.map(|file| report::of_bytes(&file)).unwrap_or_default();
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
