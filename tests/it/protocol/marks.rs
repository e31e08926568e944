//! Whose marks and undo steps they are, and that they last.

use std::fs;
use std::path::Path;

use serde_json::json;
use sudoku_lsp::record::Board;
use tower_lsp::lsp_types::Url;

use crate::support::boards::*;
use crate::support::command::Folder;
use crate::support::editor::*;
use crate::support::syncing::client;
use crate::support::view::View;

const NONE: [&str; 0] = [];

/// Its board 7 has the note r1c2=5.
fn noted(lines: &[String]) -> (Folder, View) {
    let folder = Folder::with(file(lines));
    let mut view = View::beside(&folder, "vscode", 0);
    view.play("note", "r1c2", 5);
    (folder, view)
}

fn notes_on(view: &mut View, line: usize) -> Vec<String> {
    view.go_to(line);
    view.marks("notes")
}

#[test]
fn undo_in_the_other_editor_brings_back_what_reset_cleared() {
    let (folder, mut first) = noted(&[line(played(), 7)]);
    first.press("reset");
    first.editor.save(&folder);
    first.look(None);
    drop(first);
    let mut second = View::beside(&folder, "neovim", 0);
    assert_eq!(second.marks("notes"), NONE);
    second.press("undo");
    assert_eq!(second.editor.text, file(&[line(played(), 7)]));
    assert_eq!(second.marks("notes"), ["r1c2=5"]);
}

#[test]
fn two_editors_at_once_keep_each_others_marks() {
    let (folder, mut first) = noted(&[line(fresh(), 7)]);
    View::beside(&folder, "neovim", 0).play("note", "r1c2", 3);
    first.play("note", "r1c1", 1);
    assert_eq!(first.marks("notes"), ["r1c1=1", "r1c2=3", "r1c2=5"]);
}

#[test]
fn a_copy_of_a_puzzle_has_its_own_marks_even_once_the_original_is_gone() {
    let (_folder, mut view) = noted(&[line(fresh(), 7), line(played(), 8)]);
    assert_eq!(notes_on(&mut view, 1), NONE);
    view.press("reset");
    assert_eq!(notes_on(&mut view, 0), ["r1c2=5"]);
    view.editor.set_text(&file(&[line(fresh(), 8)]));
    assert_eq!(notes_on(&mut view, 0), NONE);
}

#[test]
fn marks_follow_a_new_id_come_back_with_their_board_and_stay_off_another() {
    let (_folder, mut view) = noted(&[line(fresh(), 7)]);
    for (board, id, count) in [(fresh(), 9, 1), (other(), 9, 0), (fresh(), 9, 1), (fresh(), 7, 1)] {
        view.editor.set_text(&file(&[line(board, id)]));
        assert_eq!(notes_on(&mut view, 0).len(), count, "{id}");
    }
}

#[test]
fn marks_follow_a_renamed_file_and_not_a_copy_of_it() {
    let (folder, mut view) = noted(&[line(fresh(), 7)]);
    let mut notes_in = |name: &str| {
        folder.write(name, &view.editor.text);
        view.editor.uri = Url::from_file_path(folder.path(name)).unwrap().into();
        view.editor.open(&view.editor.text.clone());
        notes_on(&mut view, 0)
    };
    assert_eq!(notes_in("copy.data"), NONE);
    fs::remove_file(folder.path("sudoku.data")).unwrap();
    assert_eq!(notes_in("renamed.data"), ["r1c2=5"]);
}

#[test]
fn undo_leaves_what_the_game_has_written_since() {
    let (_folder, mut view) = noted(&[line(fresh(), 7)]);
    view.play("enter", "r1c1", 3);
    view.editor.set_text(&file(&[line(played(), 7)]));
    view.press("undo");
    assert_eq!((&view.editor.text, view.marks("notes").len()), (&file(&[line(played(), 7)]), 0));
}

#[test]
fn without_a_store_the_marks_stay_in_view_and_the_player_is_told() {
    let folder = Folder::with(file(&[line(fresh(), 7)]));
    fs::write(folder.store(), "not a folder").unwrap();
    let mut view = View::beside(&folder, "vscode", 0);
    view.play("note", "r1c2", 5);
    assert_eq!(notes_on(&mut view, 0), ["r1c2=5"]);
    assert!(view.board["warning"].as_str().unwrap().contains("until the program closes"));
}

/// Each plugin of version 0.1.0 wrote one of these files.
#[test]
fn released_marks_open_whole_in_both_editors_and_stay_rubbed_out() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/marks-v1");
    for (writer, reader) in [("vscode", "neovim"), ("neovim", "vscode")] {
        let storage = released.join(writer);
        let path = storage.join("marks").read_dir().unwrap().next().unwrap().unwrap().path();
        let stored: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        let name = |it: &serde_json::Value| {
            let index = it["cell"].as_u64().unwrap();
            format!("r{}c{}={}", index / 9 + 1, index % 9 + 1, it["digit"])
        };
        let mut struck: Vec<String> =
            stored["struck"].as_array().unwrap().iter().map(name).collect();
        struck.sort();
        let board = Board::new(grid(path.file_stem().unwrap().to_str().unwrap()));
        let folder = Folder::with(file(&[line(board, 7)]));
        let start = || {
            let mut params = client(writer, false);
            params["initializationOptions"] = json!({ "formerStorage": storage });
            let mut editor = Editor::beside(&folder, params);
            editor.open(&folder.text());
            View::in_editor(editor, 0)
        };
        assert!(struck.len() > 1);
        assert_eq!(start().marks("struck"), struck);
        let mut other = View::beside(&folder, reader, 0);
        assert_eq!(other.marks("struck"), struck);
        let first = struck.remove(0);
        other.play("strike", &first[..4], first[5..].parse().unwrap());
        assert_eq!(start().marks("struck"), struck);
    }
}
