//! A file is served, and answered for, under whatever spelling its client has for it.

use serde_json::{Value, json};

use crate::support::boards::*;
use crate::support::command::Folder;
use crate::support::editor::*;

const NAME: &str = "Żółte łamigłówki/Sudoku.data";
const ESCAPED: &str = "%C5%BB%C3%B3%C5%82te%20%C5%82amig%C5%82%C3%B3wki/Sudoku.data";

/// `Editor` takes no diagnostics and no edit under another spelling.
fn assert_served(uri: &str) -> Editor {
    let mut editor = Editor::start(initialize_params("vscode"));
    editor.uri = uri.into();
    editor.open(&file(&[line(fresh(), 1)]));
    assert!(editor.hover(0, 0).contains("Board 1"), "{uri}");
    let solve = editor.action(0, "refactor.rewrite.solve");
    editor.perform(solve);
    assert_eq!(editor.text, file(&[line(solved(fresh()), 1)]), "{uri}");
    editor.diagnostics();
    editor
}

/// The server reads and writes the file that is `NAME` in `folder`.
fn assert_reached(folder: &Folder, uri: &str) {
    std::fs::create_dir_all(folder.path(NAME).parent().unwrap()).unwrap();
    folder.write(NAME, line(other(), 2) + "\n");
    let mut editor = assert_served(uri);
    let merged = editor.query("sudoku/merge", json!({ "theirs": { "uri": uri } }));
    assert_eq!(merged["theirText"], line(other(), 2) + "\n", "{uri}");
    editor.query("sudoku/convertFile", json!({}));
    assert_eq!(std::fs::read_to_string(folder.path(NAME)).unwrap(), file(&[line(other(), 2)]));
    editor.diagnostics_when(<[Value]>::is_empty);
}

fn with_slashes(folder: &Folder) -> String {
    folder.path("").to_str().unwrap().replace('\\', "/").trim_matches('/').into()
}

#[test]
fn a_local_file_with_polish_letters_and_spaces() {
    let folder = Folder::empty();
    let path = with_slashes(&folder);
    assert_reached(&folder, &format!("file:///{path}/{NAME}"));
    assert_reached(&folder, &format!("file://localhost/{path}/{ESCAPED}"));
    if let Some((drive, rest)) = path.split_once(':').filter(|_| cfg!(windows)) {
        assert_reached(&folder, &format!("file:///{}%3A{rest}/{ESCAPED}", drive.to_lowercase()));
        assert_reached(
            &folder,
            &format!("file:///{}", format!("{path}/{ESCAPED}").replace('/', "%5C")),
        );
    }
}

fn share_spellings(path: &str) -> [String; 5] {
    let path = format!("{path}/{ESCAPED}");
    [
        format!("file://{path}"),
        format!("file://{}", path.replace('@', "%40").replace('$', "%24")),
        format!("file:////{path}"),
        format!("file:///%5C%5C{}", path.replace('/', "%5C")),
        format!("file://%5c%5c{}", path.replace('/', "%5c")),
    ]
}

// Windows would look for the server on the network. It has the next test.
#[cfg(not(windows))]
#[test]
fn a_file_on_a_share_that_cannot_be_reached() {
    for uri in share_spellings("nas@SSL/gry") {
        assert_served(&uri);
    }
}

#[cfg(windows)]
#[test]
#[ignore = r"needs SUDOKU_TEST_SHARES to name shares to write in, as in \\nas\gry;\\nas@SSL\gry"]
fn files_on_network_shares() {
    for share in std::env::var("SUDOKU_TEST_SHARES").unwrap().split(';') {
        let folder = Folder::inside(share);
        for uri in share_spellings(&with_slashes(&folder)) {
            assert_reached(&folder, &uri);
        }
        folder.write(NAME, line(other(), 2));
        assert!(folder.command("fmt").arg(folder.path(NAME)).status().unwrap().success());
        assert_eq!(std::fs::read_to_string(folder.path(NAME)).unwrap(), file(&[line(other(), 2)]));
    }
}
