//! Ending the server when its editor dies.
//!
//! The input usually closes then, but not if another process inherited the pipe.

/// A process that cannot be seen now, as from inside a container, is not watched.
#[cfg(unix)]
pub fn watch(editor: i64) {
    use rustix::io::Errno;
    use rustix::process::{Pid, test_kill_process};

    let is_gone = |pid| test_kill_process(pid) == Err(Errno::SRCH);
    let pid = i32::try_from(editor).ok().filter(|&pid| pid > 0).and_then(Pid::from_raw);
    let Some(pid) = pid.filter(|&pid| !is_gone(pid)) else { return };
    std::thread::spawn(move || {
        #[cfg(target_os = "linux")]
        if let Ok(process) = rustix::process::pidfd_open(pid, rustix::process::PidfdFlags::empty())
        {
            use rustix::event::{PollFd, PollFlags, poll};
            if rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(&process, PollFlags::IN)], None))
                .is_ok()
            {
                std::process::exit(1);
            }
        }
        while !is_gone(pid) {
            std::thread::sleep(std::time::Duration::from_secs(2));
        }
        std::process::exit(1);
    });
}

#[cfg(windows)]
pub fn watch(editor: i64) {
    let editor = u32::try_from(editor).ok().and_then(crate::windows::Process::open);
    let Some(editor) = editor else { return };
    std::thread::spawn(move || {
        if editor.wait_for_end() {
            std::process::exit(1);
        }
    });
}

/// Elsewhere, the end of the input is the only sign.
#[cfg(not(any(unix, windows)))]
pub fn watch(_editor: i64) {}
