//! Replacing a file so that, whatever happens, it holds either the old bytes or the new.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::read_file;
use crate::messages::say;

/// `old` is what was read from the file, or `None` if there was no file.
pub fn replace(path: &Path, old: Option<&[u8]>, new: &[u8]) -> io::Result<()> {
    swap_in(&link_target(path), old, new)
}

/// Saves `bytes` beside the file as `NAME.bak`, or `NAME.bak2` and so on, never over an older backup.
pub fn back_up(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let name = |number: usize| {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".bak".into() } else { format!(".bak{number}") });
        PathBuf::from(name)
    };
    let backup = (1..).map(name).find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    swap_in(&backup, None, bytes)?;
    Ok(backup)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
pub(super) fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}

fn swap_in(path: &Path, old: Option<&[u8]>, new: &[u8]) -> io::Result<()> {
    let metadata = old.map(|_| fs::metadata(path)).transpose()?;
    if let Some(metadata) = &metadata {
        if !metadata.is_file() {
            return Err(io::Error::other(say!("not-a-regular-file")));
        }
        // A rename would get round the file's own protection.
        if metadata.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, say!("read-only")));
        }
        fs::OpenOptions::new().write(true).open(path)?;
    }
    let folder = folder_of(path);
    let create = |path: &Path| fs::OpenOptions::new().write(true).create_new(true).open(path);
    let mut copy =
        tempfile::Builder::new().prefix(".sudoku-lsp-").suffix(".tmp").make_in(folder, create)?;
    if let Some(metadata) = &metadata {
        // Only root may give a file away; for anyone else this keeps what it can.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(copy.as_file(), Some(metadata.uid()), Some(metadata.gid()))
                .or_else(|_| fchown(copy.as_file(), None, Some(metadata.gid())));
        }
        copy.as_file().set_permissions(metadata.permissions())?;
    }
    copy.as_file_mut().write_all(new)?;
    copy.as_file().sync_all()?;
    match old {
        None => copy.persist_noclobber(path)?,
        Some(old) if read_file(path)?.as_deref() == Some(old) => copy.persist(path)?,
        Some(_) => {
            return Err(io::Error::other(say!("changed-on-disk")));
        }
    };
    // Makes the rename last through a power cut, where folders can be synced.
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_changed_since_it_was_read_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("sudoku.data");
        fs::write(&path, "saved by the game").unwrap();
        let failure = replace(&path, Some(b"what we read"), b"new").unwrap_err();
        assert!(failure.to_string().contains("changed since it was read"), "{failure:?}");
        assert!(replace(&path, None, b"new").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"saved by the game");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
