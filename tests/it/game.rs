//! Seeing the running game, and which file is its own.

use std::path::{Component, PathBuf};
use std::process::Command;

use serde_json::json;
use tower_lsp::lsp_types::Url;

use crate::history::{assert_says, merge_in};
use crate::support::boards::*;
use crate::support::command::Folder;
use crate::support::editor::Editor;
use crate::support::game::Game;
use crate::support::syncing::{client, kinds};

#[test]
fn no_command_writes_while_the_game_runs() {
    let folder = Folder::with(progress(&[0]));
    merge_in(&folder, &[1]);
    folder.write("other.data", progress(&[2, 0]));
    let game = Game::start(&folder);
    for command in [
        "solve --write",
        "import other.data --into sudoku.data",
        "generate --difficulty easy --into sudoku.data",
        "merge sudoku.data other.data --write",
        "solve other.data --output sudoku.data",
        "undo",
        "restore --to 1",
    ] {
        let run = folder.run(command);
        assert_eq!((run.status, folder.text()), (2, progress(&[1])), "{command}");
        assert_says(&run.err, "the game is running");
    }
    folder.ok("check");
    drop(game);
    folder.ok("solve --write");
}

#[test]
fn the_game_is_known_by_its_name_and_by_either_of_its_folders() {
    for (name, lies_here, works_here, status) in [
        ("SudokuKiller.exe", true, false, 2),
        ("sudokukiller.EXE", false, true, 2),
        ("SudokuKiller.exe", false, false, 0),
        ("Sudoku.exe", true, true, 0),
    ] {
        let (here, elsewhere) = (Folder::with(progress(&[0])), Folder::empty());
        let folder = |is_here| if is_here { &here } else { &elsewhere };
        let _game = Game::at(&folder(lies_here).path(name), &folder(works_here).path(""));
        assert_eq!(here.run("solve --write").status, status, "{name} {lies_here} {works_here}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_a_command_waits_and_then_reads_the_file_afresh() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let folder = Folder::with(progress(&[0, 0]));
    folder.write("other.data", progress(&[0, 2]));
    let game = Game::start(&folder);
    let merge = "exec \"$PROGRAM\" --language en merge sudoku.data other.data --write";
    let mut terminal = Command::new("script");
    terminal.args(["--quiet", "--return", "--command", merge, "/dev/null"]);
    terminal.env("PROGRAM", crate::support::command::program_path()).env("SHELL", "/bin/sh");
    terminal.env("SUDOKU_LSP_HOME", folder.store()).current_dir(folder.path(""));
    let mut command = terminal.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(command.stdout.take().unwrap()).lines();
    assert_says(&lines.next().unwrap().unwrap(), "The game is running");
    game.exit(&folder, &progress(&[3, 0]));
    assert_says(&lines.next().unwrap().unwrap(), "board 2: 2 digits");
    assert!(command.wait().unwrap().success());
    assert_eq!(folder.text(), progress(&[3, 2]));
}

#[test]
fn saves_of_an_editor_that_has_quit_are_due_and_the_next_write_brings_them_back() {
    let folder = Folder::with(progress(&[0, 0]));
    let game = Game::start(&folder);
    let mut editor = Editor::following(&folder, "neovim");
    let answer = editor.query("sudoku/sync", json!({ "event": "look" }));
    assert_eq!(answer["game"]["text"], "The game is running");
    editor.set_text(&progress(&[2, 0]));
    editor.save_in_sync(&folder, "willSave");
    drop(editor);
    game.exit(&folder, &progress(&[0, 3]));
    assert_says(&folder.ok("check").err, "were written over");
    assert_eq!(folder.text(), progress(&[0, 3]));
    assert_says(&folder.ok("repair --write").err, "It is all back: board 1: 2 digits");
    assert_eq!(folder.text(), progress(&[2, 3]));
    assert_eq!(folder.changes(), ["4 merge", "3 game", "2 editor", "1 outside"]);
    assert!(!folder.ok("check").err.contains("written over"));
}

/// The game's folder stands for `Program Files`.
struct Installed {
    game: Folder,
    local: Folder,
    twin: PathBuf,
}

impl Installed {
    fn new() -> Installed {
        let (game, local) = (Folder::with(progress(&[0])), Folder::empty());
        // The working folder of a command has no links in it.
        let file = game.path("sudoku.data").canonicalize().unwrap();
        let names = file.components().filter(|it| matches!(it, Component::Normal(_)));
        let twin = local.path("VirtualStore").join(PathBuf::from_iter(names));
        std::fs::create_dir_all(twin.parent().unwrap()).unwrap();
        std::fs::write(&twin, progress(&[0, 0])).unwrap();
        Installed { game, local, twin }
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.game.command(arguments);
        command
            .env("ProgramFiles(x86)", self.game.path(""))
            .env("LOCALAPPDATA", self.local.path(""));
        command
    }
}

#[test]
fn the_virtual_store_twin_is_the_default_file_and_the_games() {
    let installed = Installed::new();
    let game = Game::start(&installed.game);
    assert_eq!(installed.command("solve --write").output().unwrap().status.code(), Some(2));
    drop(game);
    let said = installed.command("solve --write").output().unwrap().stderr;
    assert_says(&String::from_utf8_lossy(&said), "the copy that Windows gives the game");
    assert_eq!(installed.game.text(), progress(&[0]));
    assert_ne!(std::fs::read_to_string(&installed.twin).unwrap(), progress(&[0, 0]));
}

#[test]
fn an_editor_on_the_other_copy_offers_to_open_the_twin() {
    let installed = Installed::new();
    let mut editor = Editor::start_with(installed.command(""), client("vscode", true));
    let file = installed.game.path("sudoku.data").canonicalize().unwrap();
    editor.uri = Url::from_file_path(file).unwrap().into();
    editor.open(&installed.game.text());
    let notices = editor.look(&installed.game);
    assert_eq!(kinds(&notices), ["twin"]);
    assert_eq!(notices[0]["button"]["open"], json!(Url::from_file_path(&installed.twin).unwrap()));
}
