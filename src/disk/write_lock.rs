//! Our own writers take turns, from before they read a file until they have replaced it.
//!
//! The file itself cannot hold the lock, since it is replaced, or is not there yet. The system frees a lock
//! when its process ends, however that happens.

use std::fs::File;
use std::path::Path;

use super::replace::{folder_of, link_target};

/// Lasts until it is dropped.
pub struct WriteLock {
    _held: Option<File>,
}

/// Where the folder allows no lock, none is held, and only the check before the write remains.
pub fn lock_for_writing(path: &Path) -> WriteLock {
    WriteLock { _held: lock(folder_of(&link_target(path))).ok() }
}

#[cfg(not(windows))]
fn lock(folder: &Path) -> std::io::Result<File> {
    let folder = File::open(folder)?;
    folder.lock()?;
    Ok(folder)
}

/// Windows locks no folder, but has files that nobody else can open and that vanish with their handle.
#[cfg(windows)]
fn lock(folder: &Path) -> std::io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;

    const DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const SHARING_VIOLATION: i32 = 32;
    // A file that is being deleted is denied for a moment, and a read-only folder for good.
    const ACCESS_DENIED: i32 = 5;
    let mut options = File::options();
    options.write(true).create(true).truncate(false).share_mode(0).custom_flags(DELETE_ON_CLOSE);
    let mut denials = 0;
    loop {
        match options.open(folder.join(".sudoku-lsp.lock")) {
            Err(error) if error.raw_os_error() == Some(SHARING_VIOLATION) => denials = 0,
            Err(error) if error.raw_os_error() == Some(ACCESS_DENIED) && denials < 10 => {
                denials += 1
            }
            result => return result,
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_second_writer_waits_for_the_first_and_nothing_is_left_behind() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("sudoku.data");
        let first = lock_for_writing(&path);
        let (sender, turns) = channel();
        std::thread::spawn(move || sender.send(lock_for_writing(&path)));
        assert!(turns.recv_timeout(Duration::from_millis(500)).is_err());
        drop(first);
        assert!(turns.recv_timeout(Duration::from_secs(60)).unwrap()._held.is_some());
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}
