//! Waiting out another program's hold on a file. On Windows, virus scanners and sync tools take one
//! for a moment after every change.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use crate::messages::say;

const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(25);

pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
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
