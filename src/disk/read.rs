//! Reading within the size limit. Past it, the result is `None`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::document::container::MAX_FILE_BYTES;

pub fn read_file(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > MAX_FILE_BYTES as u64 { Ok(None) } else { read_limited(file, size as usize) }
}

pub fn read_limited(source: impl Read, expected: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::with_capacity(expected + 1);
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MAX_FILE_BYTES).then_some(bytes))
}
