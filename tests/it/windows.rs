//! What is different on Windows: its shells, its file names, and programs that hold a file.

use std::fs::{self, File};
use std::os::windows::fs::{MetadataExt, OpenOptionsExt};
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use tower_lsp::lsp_types::Url;
use windows_sys::Win32::Storage::FileSystem::{
    FILE_ATTRIBUTE_HIDDEN, FILE_SHARE_READ, FILE_SHARE_WRITE,
};

use crate::support::boards::*;
use crate::support::command::{Folder, program_path};
use crate::support::editor::{Editor, initialize_params};

/// These stop the read, the write, and only the last step of the write.
const SHARE_MODES: [u32; 3] = [0, FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE];

fn clean() -> String {
    file(&[line(played(), 1)])
}

fn damaged() -> String {
    clean().replace(' ', "0")
}

fn names(folder: &Folder) -> Vec<String> {
    let entries = fs::read_dir(folder.path("")).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn hold(folder: &Folder, share_mode: u32) -> File {
    File::options().read(true).share_mode(share_mode).open(folder.path("sudoku.data")).unwrap()
}

#[test]
fn wildcards_from_cmd_are_expanded_in_any_letter_case() {
    let folder = Folder::with(clean());
    folder.write("Żółte Sudoku.DATA", clean());
    folder.write("notes.txt", "not a board");
    let line = format!("/c \"\"{}\" check --language en *.data\"", program_path().display());
    let output = Command::new("cmd").raw_arg(line).current_dir(folder.path("")).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{report}");
    assert!(
        report.contains("sudoku.data: 1 board") && report.contains("Żółte Sudoku.DATA: 1 board"),
        "{report}"
    );

    let run = folder.run("check *.sdm");
    assert!(run.status == 2 && run.err.contains("*.sdm: no file has such a name"), "{run:?}");
}

#[test]
fn a_write_outlasts_a_short_hold() {
    for share_mode in SHARE_MODES {
        let folder = Folder::with(damaged());
        let held = hold(&folder, share_mode);
        let mut writer = folder.command("fmt").spawn().unwrap();
        // The lock shows that the writer has started, however slow the machine is.
        while !names(&folder).contains(&".sudoku-lsp.lock".into()) {
            assert_eq!(writer.try_wait().unwrap(), None, "{share_mode}");
            std::thread::sleep(Duration::from_millis(10));
        }
        std::thread::sleep(Duration::from_millis(300));
        drop(held);
        let output = writer.wait_with_output().unwrap();
        assert!(output.status.success(), "{share_mode}: {output:?}");
        assert_eq!((folder.text(), names(&folder)), (clean(), vec!["sudoku.data".into()]));
    }
}

#[test]
fn a_lasting_hold_is_named_and_the_file_left_whole() {
    for share_mode in SHARE_MODES {
        let folder = Folder::with(damaged());
        let held = hold(&folder, share_mode);
        let run = folder.run("fmt");
        drop(held);
        assert!(run.status == 2 && run.err.contains("another program has it open"), "{run:?}");
        assert_eq!((folder.text(), names(&folder)), (damaged(), vec!["sudoku.data".into()]));
    }
}

#[test]
fn the_server_sees_the_line_ends_of_a_file_that_is_held_as_it_opens() {
    let text = clean().replace('\r', "");
    let folder = Folder::with(&text);
    let mut editor = Editor::start(initialize_params("vscode"));
    editor.uri = Url::from_file_path(folder.path("sudoku.data")).unwrap().into();
    let held = hold(&folder, 0);
    editor.open(&text);
    std::thread::sleep(Duration::from_millis(300));
    drop(held);
    assert_eq!(editor.codes(), ["0:line-ending"]);
}

#[test]
fn a_write_keeps_a_file_hidden_or_visible() {
    for attributes in [FILE_ATTRIBUTE_HIDDEN, 0] {
        let folder = Folder::empty();
        let path = folder.path("sudoku.data");
        let mut options = File::options();
        let mut created =
            options.write(true).create_new(true).attributes(attributes).open(&path).unwrap();
        std::io::Write::write_all(&mut created, damaged().as_bytes()).unwrap();
        drop(created);
        assert_eq!((folder.run("fmt").status, folder.text()), (0, clean()));
        assert_eq!(path.metadata().unwrap().file_attributes() & FILE_ATTRIBUTE_HIDDEN, attributes);
    }
}

#[test]
fn the_games_file_is_found_and_keeps_its_name_in_any_letter_case() {
    let folder = Folder::empty();
    folder.write("Sudoku.DATA", damaged());
    assert_eq!((folder.run("fmt").status, folder.text()), (0, clean()));
    assert_eq!(names(&folder), ["Sudoku.DATA"]);
}

#[test]
fn a_long_path_with_polish_letters_and_spaces_is_written() {
    let folder = Folder::empty();
    let name = r"Moje żółte łamigłówki\".repeat(13) + "sudoku.data";
    fs::create_dir_all(folder.path(&name).parent().unwrap()).unwrap();
    folder.write(&name, damaged());
    let output = folder.command("fmt").arg(folder.path(&name)).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(fs::read_to_string(folder.path(&name)).unwrap(), clean());
}
