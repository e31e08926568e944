//! What only the saved file shows: editors hide its encoding and its line ends from a server.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use tower_lsp::lsp_types::Url;

use super::uri::path_of;
use crate::disk::{self, Stamp};
use crate::document::container::{Container, MAX_FILE_BYTES};
use crate::rules::{Finding, report};

#[derive(Default)]
pub struct Saved {
    path: Option<PathBuf>,
    stamp: Option<Stamp>,
    pub findings: Vec<Finding>,
}

impl Saved {
    /// Nothing is known until `read`.
    pub fn at(uri: &Url) -> Saved {
        Saved { path: path_of(uri), ..Saved::default() }
    }

    fn current_stamp(&self) -> Option<Stamp> {
        Stamp::of(self.path.as_ref()?)
    }

    pub fn read(&mut self) {
        self.stamp = self.current_stamp();
        // A file that another program holds is suspect too, and `read_file` waits for it.
        let suspect =
            self.stamp.and(self.path.as_deref()).filter(|path| !is_clean(path).unwrap_or(false));
        let bytes = suspect.and_then(|path| disk::read_file(path).ok()?);
        self.findings = findings(bytes.as_deref().unwrap_or_default());
    }

    pub fn has_changed(&self) -> bool {
        self.current_stamp() != self.stamp
    }

    pub fn read_if_changed(&mut self) {
        if self.has_changed() {
            self.read();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.stamp.is_none_or(|stamp| stamp.len == 0)
    }
}

fn findings(bytes: &[u8]) -> Vec<Finding> {
    Container::open(bytes).map(|file| report::of_bytes(&file)).unwrap_or_default()
}

/// Looks at a few lines at a time, so that the usual file is never held whole.
fn is_clean(path: &Path) -> io::Result<bool> {
    const PIECE: u64 = 64 * 1024;
    let file = File::open(path)?.take(MAX_FILE_BYTES as u64);
    let (mut file, mut piece) = (BufReader::new(file), Vec::with_capacity(PIECE as usize + 1024));
    while (&mut file).take(PIECE).read_to_end(&mut piece)? > 0 {
        (&mut file).take(PIECE).read_until(b'\n', &mut piece)?;
        if !Container::open(&piece).is_ok_and(|piece| report::of_bytes(&piece).is_empty()) {
            return Ok(false);
        }
        piece.clear();
    }
    Ok(true)
}
