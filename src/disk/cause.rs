//! Why a file could not be read or written.

use std::io;

use crate::messages::say;

/// The system's own words are often English, so a language may have better ones for the usual kinds.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    if error.raw_os_error().is_none() {
        return text;
    }
    say!("system-error", kind = format!("{:?}", error.kind()), text)
}
