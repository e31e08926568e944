//! Running the binary in a folder of its own.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// The program under test: this build, unless `SUDOKU_LSP` holds the absolute path of another.
pub fn program_path() -> OsString {
    std::env::var_os("SUDOKU_LSP").unwrap_or_else(|| env!("CARGO_BIN_EXE_sudoku-lsp").into())
}

/// In the system's language, which on Unix is made English.
pub fn bare_program() -> Command {
    let mut command = Command::new(program_path());
    command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")).env("LANGUAGE", "en");
    command.env("SUDOKU_LSP_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/store"));
    command
}

/// In English. Windows reads no `LANGUAGE`, so it takes the flag, which version 0.1.0 did not have.
pub fn program() -> Command {
    const ENGLISH: [&str; 2] = ["--language", "en"];
    static HAS_FLAG: LazyLock<bool> = LazyLock::new(|| {
        bare_program().args(ENGLISH).arg("--version").output().unwrap().status.success()
    });
    let mut command = bare_program();
    if *HAS_FLAG {
        command.args(ENGLISH);
    }
    command
}

/// It has a store of its own, elsewhere.
pub struct Folder(tempfile::TempDir, tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Vec<serde_json::Value> {
        serde_json::from_str(&self.out).unwrap()
    }

    pub fn codes(&self) -> Vec<String> {
        self.json().iter().map(|report| report["code"].as_str().unwrap().into()).collect()
    }
}

impl Folder {
    pub fn empty() -> Folder {
        Folder(tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap())
    }

    #[cfg(windows)]
    pub fn inside(parent: &str) -> Folder {
        Folder(tempfile::tempdir_in(parent).unwrap(), tempfile::tempdir().unwrap())
    }

    /// With `bytes` as its sudoku.data.
    pub fn with(bytes: impl AsRef<[u8]>) -> Folder {
        let folder = Folder::empty();
        folder.write("sudoku.data", bytes);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn store(&self) -> PathBuf {
        self.1.path().join("store")
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    /// In one step, so that no server sees half of it.
    pub fn replace(&self, bytes: impl AsRef<[u8]>) {
        let copy = self.1.path().join("next");
        std::fs::write(&copy, bytes).unwrap();
        // Windows renames over no file that is being read.
        if std::fs::rename(&copy, self.path("sudoku.data")).is_err() {
            std::fs::copy(copy, self.path("sudoku.data")).unwrap();
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        std::fs::read(self.path("sudoku.data")).unwrap()
    }

    pub fn text(&self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = if arguments.contains("--language") { bare_program() } else { program() };
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("SUDOKU_LSP_HOME", self.store());
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, "")
    }

    /// It must succeed.
    #[track_caller]
    pub fn ok(&self, arguments: &str) -> Run {
        let run = self.run(arguments);
        assert_eq!(run.status, 0, "{arguments}: {run:?}");
        run
    }

    /// Each change as "number by", newest first.
    pub fn changes(&self) -> Vec<String> {
        let row =
            |it: &serde_json::Value| format!("{} {}", it["number"], it["by"].as_str().unwrap());
        self.ok("history --format json").json().iter().map(row).collect()
    }

    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Run {
            status: output.status.code().unwrap(),
            out: text(&output.stdout),
            err: text(&output.stderr),
            bytes: output.stdout,
        }
    }
}
