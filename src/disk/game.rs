//! Whether the game runs, and which file is its own.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use sysinfo::{Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

use super::replace::{folder_of, link_target, real_path};

const PROGRAM: &str = "SudokuKiller.exe";
/// Linux keeps so many characters of a program's name.
const SHORTEST_NAME: usize = 15;

/// One run of the game. In the store, as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub process: u32,
    /// In seconds since 1970, give or take one.
    pub started: u64,
}

/// The game that has the file's folder as its own, or as its working folder.
pub fn running_on(file: &Path) -> Option<Game> {
    let (mut system, names) = (System::new(), ProcessRefreshKind::nothing().without_tasks());
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, names);
    let has_name = |process: &&Process| {
        let name = process.name();
        let start = PROGRAM.get(..name.len().max(SHORTEST_NAME));
        start.is_some_and(|start| name.eq_ignore_ascii_case(start))
            && !matches!(process.status(), ProcessStatus::Zombie | ProcessStatus::Dead)
    };
    let mut games = Vec::from_iter(system.processes().values().filter(has_name).map(Process::pid));
    if games.is_empty() {
        return None;
    }
    games.sort();
    let always = UpdateKind::Always;
    let details = names.with_cwd(always).with_exe(always).with_cmd(always);
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&games), false, details);
    let ours = [file, &link_target(file)].map(|path| real_path(folder_of(path)));
    let is_ours = |folder: PathBuf| {
        [redirected(&folder), Some(folder)]
            .into_iter()
            .flatten()
            .any(|it| ours.contains(&real_path(&it)))
    };
    let mut games = games.into_iter().filter_map(|pid| system.process(pid));
    let game = games.find(|game| folders(game).into_iter().any(is_ours))?;
    Some(Game { process: game.pid().as_u32(), started: game.start_time() })
}

/// Seen from Linux, the program of a game under wine is wine's, and an argument names the game.
fn folders(game: &Process) -> Vec<PathBuf> {
    let as_path = |argument: &OsStr| match argument.to_str().filter(|_| cfg!(unix)) {
        Some(text) => PathBuf::from(text.trim_start_matches("Z:").replace('\\', "/")),
        None => argument.into(),
    };
    let programs =
        game.cmd().iter().take(2).map(|it| as_path(it)).chain(game.exe().map(Path::to_owned));
    let is_game =
        |path: &PathBuf| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(PROGRAM));
    let own =
        programs.filter(|path| path.is_absolute() && is_game(path)).map(|it| folder_of(&it).into());
    own.chain(game.cwd().map(Path::to_owned)).collect()
}

/// The copy that the game reads instead of `file`, if Windows has made one.
pub fn twin_of(file: &Path) -> Option<PathBuf> {
    redirected(&std::path::absolute(file).ok()?).filter(|twin| twin.is_file())
}

/// Where Windows sends an old program's writes to a path under `Program Files`.
fn redirected(path: &Path) -> Option<PathBuf> {
    let store = Path::new(&std::env::var_os("LOCALAPPDATA")?).join("VirtualStore");
    let roots = ["ProgramFiles", "ProgramFiles(x86)", "ProgramW6432"]
        .into_iter()
        .filter_map(std::env::var_os);
    let real = real_path(path);
    roots.map(|root| real_path(root.as_ref())).find(|root| real.starts_with(root))?;
    Some(
        path.components()
            .filter(|it| matches!(it, Component::Normal(_)))
            .fold(store, |all, it| all.join(it)),
    )
}
