//! Writing a command's result back.

use std::path::Path;

use super::input::Input;
use super::outcome::Failure;
use super::terminal::Out;
use crate::disk;
use crate::messages::say;

/// Puts `new` in place of the input's file, unless they are the same; prints it for standard input.
pub fn save(input: &Input, new: &[u8], out: &mut Out) -> Result<(), Failure> {
    match &input.path {
        None => Ok(out.file(new)?),
        Some(_) if new == input.bytes() => Ok(()),
        Some(path) => replace(path, Some(input.bytes()), new),
    }
}

pub fn replace(path: &Path, old: Option<&[u8]>, new: &[u8]) -> Result<(), Failure> {
    disk::replace(path, old, new).map_err(|error| failure(path, &error))
}

pub fn failure(file: &Path, error: &std::io::Error) -> Failure {
    Failure::could_not_run(say!("cannot-write", file, cause = disk::cause(error)))
}
