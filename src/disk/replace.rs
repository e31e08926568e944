//! Replacing a file so that, whatever happens, it holds either the old bytes or the new.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::errors::retry_while_held;
use super::read::read_file;
use crate::messages::say;

/// `old` is what was read from the file, or `None` if there was no file.
pub fn replace(path: &Path, old: Option<&[u8]>, new: &[u8]) -> io::Result<()> {
    let path = link_target(path);
    let metadata = old.map(|_| fs::metadata(&path)).transpose()?;
    if let Some(metadata) = &metadata {
        if !metadata.is_file() {
            return Err(io::Error::other(say!("not-a-regular-file")));
        }
        // A rename would get round the file's own protection.
        if metadata.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, say!("read-only")));
        }
        retry_while_held(|| fs::OpenOptions::new().write(true).open(&path))?;
    }
    swap_in(&path, old, new, metadata)
}

/// Whether neither the file nor its folder forbids it.
pub fn can_replace(path: &Path) -> bool {
    let path = link_target(path);
    let is_denied = |error: io::Error| error.kind() == ErrorKind::PermissionDenied;
    !path.metadata().is_ok_and(|it| it.permissions().readonly())
        && !fs::OpenOptions::new().write(true).open(&path).is_err_and(is_denied)
        && tempfile::tempfile_in(folder_of(&path)).is_ok()
}

/// Saves `bytes` beside the file as `NAME.bak`, or `NAME.bak2` and so on, never over an older backup.
/// It is as private as the file.
pub fn back_up(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let name = |number: usize| {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".bak".into() } else { format!(".bak{number}") });
        PathBuf::from(name)
    };
    let backup = (1..).map(name).find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    swap_in(&backup, None, bytes, Some(fs::metadata(path)?))?;
    Ok(backup)
}

/// The one name of a file, whatever link or letter case leads to it, and whether or not it exists.
pub fn real_path(path: &Path) -> PathBuf {
    let path = link_target(path);
    let in_real_folder = || Some(folder_of(&path).canonicalize().ok()?.join(path.file_name()?));
    let real = path.canonicalize().ok().or_else(in_real_folder);
    let real = real.or_else(|| std::path::absolute(&path).ok()).unwrap_or(path);
    if cfg!(windows) { real.to_string_lossy().to_lowercase().into() } else { real }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
pub(super) fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}

/// The new file gets the owner and the permissions in `metadata`.
fn swap_in(
    path: &Path,
    old: Option<&[u8]>,
    new: &[u8],
    metadata: Option<fs::Metadata>,
) -> io::Result<()> {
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
    let mut copy = copy.into_temp_path();
    match old {
        None => put_first(copy, path)?,
        Some(old) => {
            // Whoever held the file may have written to it, so each attempt looks again.
            retry_while_held(|| match read_file(path)? {
                Some(now) if now == old => put_over(&copy, path),
                _ => Err(io::Error::other(say!("changed-on-disk"))),
            })?;
            copy.disable_cleanup(true);
        }
    }
    // Makes the rename last through a power cut, where folders can be synced.
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Fails if there is a file at `path` by now.
fn put_first(copy: TempPath, path: &Path) -> io::Result<()> {
    let mut waiting = Some(copy);
    retry_while_held(|| {
        let copy = waiting.take().expect("a failed attempt puts it back");
        copy.persist_noclobber(path).map_err(|failure| {
            waiting = Some(failure.path);
            failure.error
        })
    })
}

#[cfg(not(windows))]
fn put_over(copy: &Path, path: &Path) -> io::Result<()> {
    fs::rename(copy, path)
}

/// A rename would drop the file's permissions.
#[cfg(windows)]
fn put_over(copy: &Path, path: &Path) -> io::Result<()> {
    // The full name has the letter case that is on disk, and may be of any length.
    let [copy, path] = [copy, path].map(|path| path.canonicalize().unwrap_or(path.to_owned()));
    // Without a backup, a failure half way would delete the old file.
    let backup = copy.with_extension("old");
    match crate::windows::replace_file(&path, &copy, &backup) {
        Ok(()) => {
            let _ = retry_while_held(|| fs::remove_file(&backup));
            Ok(())
        }
        Err(error) => {
            if backup.exists() && !path.exists() {
                retry_while_held(|| fs::rename(&backup, &path))
                    .map_err(|_| io::Error::other(say!("left-under-other-name", backup)))?;
            }
            // Some network and cloud drives can only rename.
            if super::errors::is_held(&error) { Err(error) } else { fs::rename(copy, path) }
        }
    }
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
