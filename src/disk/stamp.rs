//! Telling that a file has changed, without reading it.

use std::fs::Metadata;
use std::path::Path;
use std::time::SystemTime;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub len: u64,
    modified: Option<SystemTime>,
    /// A sync tool may keep a file's size and time. It cannot keep these.
    #[cfg(unix)]
    node: (u64, i64, i64),
    #[cfg(not(unix))]
    created: Option<SystemTime>,
}

impl Stamp {
    /// `None` unless it is a regular file.
    pub fn of(file: &Path) -> Option<Stamp> {
        file.metadata().ok().filter(Metadata::is_file).map(Stamp::from)
    }

    pub fn of_folder(file: &Path) -> Option<Stamp> {
        file.parent()?.metadata().ok().map(Stamp::from)
    }
}

impl From<Metadata> for Stamp {
    fn from(metadata: Metadata) -> Stamp {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Stamp {
            len: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            node: (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()),
            #[cfg(not(unix))]
            created: metadata.created().ok(),
        }
    }
}
