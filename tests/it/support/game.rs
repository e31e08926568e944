//! A process that is named as the game is. The test reads and writes the file on its behalf.

use std::io::Read;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use super::command::Folder;

/// It runs until it is dropped.
pub struct Game(Child);

impl Game {
    pub fn start(folder: &Folder) -> Game {
        Game::at(&folder.path("SudokuKiller.exe"), &folder.path(""))
    }

    pub fn at(program: &Path, working_folder: &Path) -> Game {
        let mut command = waiting_program(program);
        command.current_dir(working_folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        if cfg!(target_os = "linux") {
            // Until it speaks, it may still have the name of the test.
            child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        }
        Game(child)
    }

    pub fn exit(self, folder: &Folder, text: &str) {
        folder.replace(text);
    }
}

/// Linux may refuse to run a fresh copy as busy, and under qemu our program has qemu's name.
#[cfg(target_os = "linux")]
fn waiting_program(path: &Path) -> Command {
    if !path.exists() {
        std::os::unix::fs::symlink("/bin/sh", path).unwrap();
    }
    let mut command = Command::new(path);
    command.args(["-c", "echo; read line"]);
    command
}

/// A server that is told nothing does nothing.
#[cfg(not(target_os = "linux"))]
fn waiting_program(path: &Path) -> Command {
    if !path.exists() {
        std::fs::copy(super::command::program_path(), path).unwrap();
    }
    Command::new(path)
}

impl Drop for Game {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
