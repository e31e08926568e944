//! Telling that a file has changed, without reading it.

use std::fs::Metadata;
use std::path::Path;
use std::time::{Duration, SystemTime};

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

    /// Returns once the file is as `known`, or its writer has paused.
    pub fn wait_for_quiet(file: &Path, mut known: Option<Stamp>) {
        const PAUSE: Duration = Duration::from_millis(40);
        for _ in 0..25 {
            if std::mem::replace(&mut known, Stamp::of(file)) == known {
                return;
            }
            std::thread::sleep(PAUSE);
        }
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
