//! The Windows calls that the standard library lacks.

#![allow(unsafe_code)]

use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::ptr::null;

use windows_sys::Win32::Foundation::WAIT_OBJECT_0;
use windows_sys::Win32::Storage::FileSystem::{REPLACEFILE_IGNORE_MERGE_ERRORS, ReplaceFileW};
use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::Threading::{
    INFINITE, OpenProcess, PROCESS_SYNCHRONIZE, WaitForSingleObject,
};

/// Renames `file` to `backup` and `new` to `file`, which keeps what it can of its permissions.
pub fn replace_file(file: &Path, new: &Path, backup: &Path) -> io::Result<()> {
    let [file, new, backup] = [file, new, backup]
        .map(|path| path.as_os_str().encode_wide().chain([0]).collect::<Vec<u16>>());
    let flags = REPLACEFILE_IGNORE_MERGE_ERRORS;
    // SAFETY: each name ends in a zero and outlives the call.
    match unsafe {
        ReplaceFileW(file.as_ptr(), new.as_ptr(), backup.as_ptr(), flags, null(), null())
    } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// As after a double click: no shell shares the console.
pub fn is_alone_in_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the count is the length of the buffer.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}

pub struct Process(OwnedHandle);

impl Process {
    pub fn open(id: u32) -> Option<Process> {
        // SAFETY: the call takes no pointer.
        let handle = unsafe { OpenProcess(PROCESS_SYNCHRONIZE, 0, id) };
        // SAFETY: a handle that is not null is open, and ours to close.
        (!handle.is_null()).then(|| Process(unsafe { OwnedHandle::from_raw_handle(handle) }))
    }

    /// `false` if the wait itself failed.
    pub fn wait_for_end(&self) -> bool {
        // SAFETY: the handle is open for as long as `self` lives.
        unsafe { WaitForSingleObject(self.0.as_raw_handle(), INFINITE) == WAIT_OBJECT_0 }
    }
}
