//! Reading within the size limit. Past it, the result is `None`.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::errors::retry_while_held;
use crate::document::container::MAX_FILE_BYTES;
use crate::messages::say;

pub fn read_file(path: &Path) -> io::Result<Option<Vec<u8>>> {
    retry_while_held(|| {
        let file = File::open(path).map_err(|error| with_wildcard_named(error, path))?;
        let size = file.metadata()?.len();
        if size > MAX_FILE_BYTES as u64 { Ok(None) } else { read_limited(file, size as usize) }
    })
}

/// `None` if there is no such file. One past the limit is an error.
pub fn read_if_there(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read_file(path) {
        Ok(None) => Err(ErrorKind::FileTooLarge.into()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read,
    }
}

/// A wildcard that matches nothing stays in the name, which Windows then calls a fault of syntax.
fn with_wildcard_named(error: io::Error, path: &Path) -> io::Error {
    if error.kind() == ErrorKind::InvalidFilename && path.to_string_lossy().contains(['*', '?']) {
        return io::Error::new(error.kind(), say!("no-file-matches"));
    }
    error
}

pub fn read_limited(source: impl Read, expected: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::with_capacity(expected + 1);
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MAX_FILE_BYTES).then_some(bytes))
}
