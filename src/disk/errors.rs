//! The system's errors: which are waited out, and the words for the rest.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use crate::messages::say;

const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(25);

/// On Windows, virus scanners and sync tools hold a file for a moment after every change.
pub fn retry_while_held<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let start = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_held(&error) && start.elapsed() < PATIENCE => {
                std::thread::sleep(PAUSE)
            }
            Err(error) if is_held(&error) => {
                return Err(io::Error::new(ErrorKind::ResourceBusy, say!("held-open")));
            }
            result => return result,
        }
    }
}

#[cfg(windows)]
pub fn is_held(error: &io::Error) -> bool {
    use windows_sys::Win32::Foundation::{
        ERROR_LOCK_VIOLATION, ERROR_SHARING_VIOLATION, ERROR_UNABLE_TO_MOVE_REPLACEMENT,
        ERROR_UNABLE_TO_MOVE_REPLACEMENT_2, ERROR_UNABLE_TO_REMOVE_REPLACED,
    };
    matches!(
        error.raw_os_error().unwrap_or_default() as u32,
        ERROR_SHARING_VIOLATION
            | ERROR_LOCK_VIOLATION
            | ERROR_UNABLE_TO_REMOVE_REPLACED
            | ERROR_UNABLE_TO_MOVE_REPLACEMENT
            | ERROR_UNABLE_TO_MOVE_REPLACEMENT_2
    )
}

/// Elsewhere, an open file stops nobody.
#[cfg(not(windows))]
pub fn is_held(_: &io::Error) -> bool {
    false
}

/// Why a file could not be read or written. The system's own words are often English,
/// so a language may have better ones for the usual kinds.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    if error.raw_os_error().is_none() {
        return text;
    }
    say!("system-error", kind = format!("{:?}", error.kind()), text)
}
