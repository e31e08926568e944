//! The history as an editor meets it: `sudoku/sync`, `sudoku/history` and `sudoku/version`.

use std::fs;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::history::{assert_says, merge_in, with_history};
use crate::support::boards::*;
use crate::support::command::Folder;
use crate::support::editor::Editor;
use crate::support::game::Game;
use crate::support::syncing::{client, kinds};

const NOTHING: [Value; 0] = [];

fn save(editor: &mut Editor, folder: &Folder, entries: &[usize], event: &str) {
    editor.set_text(&progress(entries));
    assert_eq!(editor.save_in_sync(folder, event), NOTHING);
}

#[test]
fn a_board_that_was_reset_before_the_game_started_is_not_brought_back() {
    let folder = Folder::with(progress(&[20]));
    let mut editor = Editor::following(&folder, "vscode");
    save(&mut editor, &folder, &[0], "willSave");
    Game::start(&folder).exit(&folder, &progress(&[8]));
    assert_eq!(editor.look(&folder), NOTHING);
    assert_eq!([folder.text(), editor.text.clone()], [progress(&[8]), progress(&[8])]);
}

#[test]
fn one_button_brings_back_all_that_a_crash_cut_off() {
    let whole = progress(&[1; 20]);
    for lines in [8, 0] {
        let folder = Folder::with(&whole);
        let mut editor = Editor::following(&folder, "vscode");
        Game::start(&folder).exit(&folder, &progress(&vec![1; lines]));
        let notices = editor.look(&folder);
        assert_eq!(kinds(&notices), ["cut"]);
        assert_says(notices[0]["text"].as_str().unwrap(), &format!("{} boards", 20 - lines));
        editor.press(&folder, &notices[0], false);
        assert_eq!([&folder.text(), &editor.text], [&whole, &whole]);
    }
}

#[test]
fn the_games_exit_over_saved_and_unsaved_edits_brings_one_message_and_no_question() {
    let folder = Folder::with(progress(&[0, 0, 0]));
    let game = Game::start(&folder);
    let mut editor = Editor::following(&folder, "vscode");
    save(&mut editor, &folder, &[1, 0, 0], "willSave");
    editor.set_text(&progress(&[1, 2, 0]));
    game.exit(&folder, &progress(&[0, 0, 3]));
    let notices = editor.sync(&folder, json!("look"), true);
    assert_eq!((kinds(&notices), &notices[0]["button"]), (vec!["cameBack"], &Value::Null));
    assert_eq!([folder.text(), editor.text.clone()], [progress(&[1, 0, 3]), progress(&[1, 2, 3])]);
}

#[test]
fn a_plain_client_is_told_what_came_back_without_asking() {
    let folder = Folder::with(progress(&[0, 0]));
    let game = Game::start(&folder);
    let mut editor = Editor::beside(&folder, client("helix", false));
    editor.open(&folder.text());
    editor.look(&folder);
    editor.set_text(&progress(&[1, 0]));
    editor.save(&folder);
    editor.look(&folder);
    game.exit(&folder, &progress(&[0, 2]));
    let message = editor.notification("window/showMessage");
    assert_says(message["message"].as_str().unwrap(), "It is all back");
    assert_eq!(folder.text(), progress(&[1, 2]));
}

#[test]
fn another_programs_old_copy_brings_one_question_whose_answer_only_adds() {
    let folder = Folder::with(progress(&[0, 0]));
    let mut editor = Editor::following(&folder, "vscode");
    save(&mut editor, &folder, &[4, 0], "willSave");
    folder.replace(progress(&[0, 2]));
    let notices = editor.look(&folder);
    assert_eq!(kinds(&notices), ["lacks"]);
    assert_eq!(editor.look(&folder), NOTHING);
    editor.press(&folder, &notices[0], false);
    assert_eq!(folder.text(), progress(&[4, 2]));
}

#[test]
fn another_program_that_edits_a_save_while_the_game_runs_is_not_taken_for_the_game() {
    let folder = Folder::with(progress(&[0]));
    let mut editor = Editor::beside(&folder, client("helix", false));
    let look = |editor: &mut Editor| editor.query("sudoku/sync", json!({ "event": "look" }));
    editor.open(&folder.text());
    look(&mut editor);
    merge_in(&folder, &[0, 0]);
    let game = Game::start(&folder);
    editor.set_text(&progress(&[1]));
    editor.save(&folder);
    look(&mut editor);
    folder.replace(progress(&[2]));
    look(&mut editor);
    game.exit(&folder, &progress(&[0, 0]));
    look(&mut editor);
    assert_eq!(folder.text(), progress(&[2, 0]));
}

#[test]
fn a_save_that_is_seen_before_its_edit_as_the_game_starts_comes_back() {
    let folder = Folder::with(progress(&[0, 0]));
    let mut editor = Editor::following(&folder, "vscode");
    let game = Game::start(&folder);
    folder.replace(progress(&[1, 0]));
    editor.set_text(&progress(&[1, 0]));
    editor.tell("textDocument/didSave");
    editor.look(&folder);
    game.exit(&folder, &progress(&[0, 2]));
    assert_eq!(kinds(&editor.look(&folder)), ["cameBack"]);
    assert_eq!(folder.text(), progress(&[1, 2]));
}

#[test]
fn an_old_copy_is_not_taken_to_have_grown_from_a_cut_that_looks_like_it() {
    let folder = with_history(&[&[0], &[0, 0]]);
    let mut editor = Editor::following(&folder, "vscode");
    let game = Game::start(&folder);
    editor.look(&folder);
    folder.replace(&progress(&[0, 0])[..300]);
    folder.ok("history");
    game.exit(&folder, &progress(&[0, 0]));
    editor.look(&folder);
    folder.replace(progress(&[1]));
    assert_eq!(kinds(&editor.look(&folder)), ["lacks"]);
}

#[test]
fn what_a_stale_save_replaced_comes_back_though_the_game_read_it_and_crashed() {
    let folder = Folder::with(progress(&[0, 0, 0]));
    let mut editor = Editor::beside(&folder, client("helix", false));
    let look = |editor: &mut Editor| editor.query("sudoku/sync", json!({ "event": "look" }));
    editor.open(&folder.text());
    look(&mut editor);
    merge_in(&folder, &[0, 0, 0, 0]);
    let game = Game::start(&folder);
    editor.set_text(&progress(&[1, 0, 0]));
    editor.save(&folder);
    look(&mut editor);
    game.exit(&folder, &progress(&[0]));
    look(&mut editor);
    assert_eq!(folder.text(), progress(&[1, 0, 0, 0]));
}

#[test]
fn a_sitting_of_auto_saves_is_one_change() {
    let folder = Folder::with(progress(&[0]));
    let mut editor = Editor::following(&folder, "vscode");
    save(&mut editor, &folder, &[1], "willSave");
    (2..5).for_each(|entries| save(&mut editor, &folder, &[entries], "willAutoSave"));
    assert_eq!(folder.changes(), ["5 editor", "2 editor", "1 outside"]);
    let notices = editor.sync(&folder, json!({ "change": { "kind": "undo" } }), false);
    assert_eq!(kinds(&notices), ["changed"]);
    assert_eq!([folder.text(), editor.text.clone()], [progress(&[1]), progress(&[1])]);
}

#[test]
fn a_save_that_overtakes_its_edit_unannounced_is_the_editors_and_a_reload_is_not() {
    for (name, change) in [("neovim", "2 editor"), ("vscode", "2 outside")] {
        let folder = Folder::with(progress(&[0]));
        let mut editor = Editor::following(&folder, name);
        folder.replace(progress(&[1]));
        editor.set_text(&progress(&[1]));
        assert_eq!(editor.look(&folder), NOTHING);
        assert_eq!(folder.changes(), [change, "1 outside"]);
    }
}

#[test]
fn undoing_a_reload_brings_a_question_and_no_edits() {
    for name in ["neovim", "vscode"] {
        let folder = Folder::with(progress(&[0, 0]));
        let game = Game::start(&folder);
        let mut editor = Editor::following(&folder, name);
        save(&mut editor, &folder, &[1, 0], "willSave");
        game.exit(&folder, &progress(&[0, 2]));
        assert_eq!(kinds(&editor.look(&folder)), ["cameBack"]);
        editor.load(&progress(&[1, 0]));
        let notices = editor.sync(&folder, json!("undo"), true);
        assert_eq!((kinds(&notices), &editor.text), (vec!["undone"], &progress(&[1, 0])));
        editor.press(&folder, &notices[0], true);
        assert_eq!(editor.text, progress(&[1, 2]));
    }
}

#[test]
fn undoing_what_arrived_right_after_the_first_opening_brings_a_question() {
    for dirty in [true, false] {
        let (folder, read) = (Folder::with(progress(&[0, 2])), progress(&[0, 0]));
        let mut editor = Editor::beside(&folder, client("vscode", true));
        editor.open(&read);
        editor.sync(&folder, json!("look"), dirty);
        assert_eq!(editor.text, progress(&[0, 2]));
        editor.set_text(&read);
        assert_eq!(kinds(&editor.sync(&folder, json!("undo"), true)), ["undone"]);
    }
}

#[test]
fn a_version_is_drawn_and_offers_the_file_or_one_board() {
    let folder = with_history(&[&[0, 0], &[1, 3, 0]]);
    folder.ok("undo");
    let mut editor = Editor::following(&folder, "vscode");
    let history = editor.query("sudoku/history", json!({}));
    assert_eq!(history["versions"][1]["by"], "merge");
    let version = editor.query("sudoku/version", json!({ "number": 2 }));
    let choices = version["choices"].as_array().unwrap();
    let words = |choice: &Value| json!([choice["title"], choice["detail"]]);
    assert_eq!(words(&choices[2]), json!(["Restore board 2", "3 digits"]));
    assert_eq!(words(&choices[3]), json!(["Restore board 3", "not in the file now"]));
    let mut page = version["page"].as_str().unwrap().lines();
    assert_says(page.nth(choices[2]["line"].as_u64().unwrap() as usize).unwrap(), "Board 2");
    editor.sync(&folder, json!({ "change": choices[2]["change"] }), false);
    assert_eq!(editor.text, progress(&[0, 3]));
}

#[test]
fn each_sync_tools_copy_is_offered_once() {
    for name in [
        "sudoku (Ala's conflicted copy 2026-01-02).data",
        "sudoku.sync-conflict-20260102-101112-ABCDEFG.data",
        "sudoku (conflicted copy 2026-01-02 101112).data",
        "sudoku-LAPTOP.data",
    ] {
        let folder = Folder::with(progress(&[3, 0]));
        let mut editor = Editor::following(&folder, "vscode");
        save(&mut editor, &folder, &[0, 0], "willSave");
        drop(editor);
        folder.write(name, progress(&[3, 2]));
        folder.write("sudoku-hard.data", file(&[line(numbered(9, 0), 1)]));
        let mut editor = Editor::beside(&folder, client("vscode", true));
        editor.open(&folder.text());
        let notices = editor.look(&folder);
        assert_eq!(kinds(&notices), ["copy"], "{name}");
        let mut editor = Editor::following(&folder, "neovim");
        editor.press(&folder, &notices[0], false);
        assert_eq!(folder.text(), progress(&[0, 2]));
    }
}

#[test]
fn the_copies_that_the_first_extension_kept_become_versions() {
    let (folder, storage) = (Folder::with(progress(&[0, 1])), Folder::empty());
    let hash = Sha256::digest(folder.path("sudoku.data").to_str().unwrap());
    let name: String = hash[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let keep = |path: &str, text: String| {
        let path = storage.path("kept/v1").join(&name).join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let plain = |entries: &[usize]| progress(entries).replace('\r', "");
    let saves = json!({ "start": plain(&[0, 0]), "last": plain(&[0, 1]) });
    keep("past.json", json!({ "base": plain(&[0, 1]), "saves": saves }).to_string());
    keep("2026-01-02T10-11-12-000Z-1a2b/sudoku.data", progress(&[9, 9]));
    keep("2026-01-03T10-11-12-000Z-3c4d/sudoku.data", progress(&[2, 0]));
    let undecided = json!({ "cause": "vanished", "text": plain(&[2, 0]), "base": plain(&[0, 0]) });
    keep("2026-01-03T10-11-12-000Z-3c4d/undecided.json", undecided.to_string());
    let open = || {
        let mut params = client("vscode", true);
        params["initializationOptions"] = json!({ "formerStorage": storage.path("") });
        let mut editor = Editor::beside(&folder, params);
        editor.open(&folder.text());
        (editor.look(&folder), editor)
    };
    let (notices, mut editor) = open();
    assert_eq!(kinds(&notices), ["lacks"]);
    editor.press(&folder, &notices[0], false);
    assert_eq!(folder.text(), progress(&[2, 1]));
    drop(editor);
    let versions = folder.changes().len();
    assert_eq!((open().0, folder.changes().len()), (vec![], versions));
    let restored = Vec::from_iter((1..=versions).map(|number| {
        folder.ok(&format!("restore --to {number}"));
        folder.text()
    }));
    for entries in [[0, 0], [9, 9], [2, 0]] {
        assert!(restored.contains(&progress(&entries)), "{entries:?}");
    }
}

#[test]
fn saving_a_broken_line_for_the_game_offers_the_repair() {
    let folder = Folder::with(progress(&[1, 1]));
    let mut editor = Editor::following(&folder, "vscode");
    editor.set_text(&progress(&[1, 1]).replacen('|', "", 1));
    editor.save_in_sync(&folder, "willSave");
    editor.query("sudoku/convertFile", json!({}));
    let notices = editor.sync(&folder, json!("savedForGame"), false);
    assert_eq!(kinds(&notices), ["damaged"]);
    assert_eq!(kinds(&editor.press(&folder, &notices[0], false)), ["repaired"]);
    assert_eq!(editor.text, progress(&[1, 1]));
}

#[test]
fn a_crashed_file_that_the_editor_will_not_open_is_offered_back() {
    let folder = with_history(&[&[0], &[1, 2]]);
    folder.replace([0; 500]);
    let mut editor = Editor::beside(&folder, client("vscode", true));
    let notices = editor.look(&folder);
    assert_eq!(kinds(&notices), ["cut"]);
    editor.press(&folder, &notices[0], false);
    assert_eq!(folder.text(), progress(&[1, 2]));
}

#[test]
fn diagnostics_follow_the_file_with_no_watcher() {
    let folder = Folder::with(progress(&[0]));
    let mut editor = Editor::beside(&folder, json!({ "capabilities": {} }));
    editor.open(&folder.text());
    assert_eq!(editor.diagnostics(), NOTHING);
    folder.replace(progress(&[0]).replace('\r', ""));
    assert_eq!(editor.diagnostics_when(|all| !all.is_empty())[0]["code"], "line-ending");
}

/// Left to run, it would hold the threads that the next merge needs for longer than a test waits.
#[test]
fn a_cancelled_merge_stops() {
    let hopeless = |id| format!("{}x{id}|pwpwpwpwpwpwpw|{}|1\n", "12 3".repeat(9), "9 8".repeat(9));
    let text = progress(&[0]) + &String::from_iter((0..40_000).map(hopeless));
    let mut editor = Editor::opened("vscode", &progress(&[0]));
    let params = json!({ "textDocument": { "uri": editor.uri }, "theirs": { "text": text } });
    let asked = editor.ask("sudoku/merge", params);
    editor.wait_for(|message| message["params"]["value"]["kind"] == "begin");
    editor.notify("$/cancelRequest", json!({ "id": asked }));
    assert_eq!(editor.reply_to(asked)["error"]["code"], -32800);
    let theirs = json!({ "text": progress(&[1]) + &"\n".repeat(10_000) });
    let merged = editor.query("sudoku/merge", json!({ "theirs": theirs }));
    editor.apply_edits(&merged["edits"]);
    assert_eq!(editor.text, progress(&[1]));
}
