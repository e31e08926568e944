//! What a board offers a player: seeing, checking, the help, and the way on from a board that cannot be played.

use serde_json::json;
use sudoku_lsp::record::Kind;

use super::steps::stuck;
use crate::support::boards::*;
use crate::support::command::Folder;
use crate::support::editor::*;
use crate::support::view::View;

fn pad(view: &mut View, digit: u8) {
    view.make(json!({ "kind": "pad", "digit": digit }));
}

#[test]
fn the_selected_digit_is_lit_unless_another_is_kept_and_the_rest_are_counted() {
    let mut view = View::on(&[line(played(), 7)], 0);
    assert_eq!(view.board["remaining"], json!([5, 6, 6, 5, 9, 6, 5, 7, 5]));
    view.play("select", "r1c3", 0);
    assert_eq!(view.board["highlight"], 6);
    view.play("highlight", "r1c1", 2);
    view.make(json!({ "kind": "go", "to": "end" }));
    assert_eq!((&view.board["selected"], &view.board["highlight"]), (&json!(8), &json!(2)));
    view.press("dismiss");
    assert_eq!(view.board["highlight"], 8);
}

#[test]
fn the_pencil_writes_notes_and_strikes_once_the_candidates_are_shown() {
    let mut view = View::on(&[line(fresh(), 7)], 0);
    view.make(json!({ "kind": "toggle", "mode": "pencil" }));
    assert!(view.type_keys("134").contains("There is a 4"));
    view.press("candidates");
    view.type_keys("5");
    assert_eq!(view.marks("notes"), ["r1c1=1", "r1c1=3"]);
    assert_eq!(view.marks("struck"), ["r1c1=5"]);
    assert_eq!(view.editor.text, file(&[line(fresh(), 7)]));
}

#[test]
fn with_the_digit_first_a_tap_puts_it_in_and_a_second_takes_it_out() {
    let mut view = View::on(&[line(fresh(), 7)], 0);
    view.press("digitFirst");
    pad(&mut view, 3);
    for name in ["r1c2", "r5c4", "r2c7", "r5c4", "r1c3", "r2c5"] {
        view.play("tap", name, 0);
    }
    // The tap on the given chose its 6.
    assert_eq!(
        view.editor.text,
        file(&[line(entered(fresh(), &[("r1c2", 3), ("r2c7", 3), ("r2c5", 6)]), 7)])
    );
    pad(&mut view, 0);
    view.play("tap", "r2c7", 0);
    assert_eq!(view.cell("r2c7")["digit"], 0);
}

#[test]
fn a_check_counts_then_shows_and_then_offers_the_way_back() {
    let mut view = View::on(&[line(fresh(), 7)], 0);
    for (name, digit) in [("r1c1", 1), ("r1c2", 5), ("r5c4", 3), ("r2c2", 3)] {
        view.play("enter", name, digit);
    }
    let counted = view.press("check");
    assert!(counted.contains('2') && !counted.contains("r1c2"), "{counted}");
    assert_eq!(view.cell("r1c2").get("wrong"), None);
    assert!(view.press("check").contains("r1c2"));
    assert_eq!(
        ["r1c1", "r1c2", "r2c2"].map(|it| view.cell(it)["wrong"] == true),
        [false, true, true]
    );
    view.take_offer();
    assert_eq!(view.editor.text, file(&[line(entered(fresh(), &[("r1c1", 1)]), 7)]));
}

#[test]
fn a_rewind_keeps_the_right_entries_that_were_made_elsewhere() {
    let mut view = View::on(&[line(entered(played(), &[("r1c2", 5)]), 7)], 0);
    view.press("rewind");
    assert_eq!(view.editor.text, file(&[line(played(), 7)]));
}

#[test]
fn the_help_goes_from_the_nudge_to_the_digit_and_ends_when_the_board_changes() {
    let mut view = View::on(&[line(fresh(), 7)], 0);
    for (kind, stage) in [("help", 0), ("help", 1), ("back", 0), ("conclude", 2)] {
        view.press(kind);
        assert_eq!(view.board["help"]["stage"], stage);
    }
    assert_eq!(view.editor.text, file(&[line(fresh(), 7)]));
    view.press("help");
    assert_eq!((view.editor.text.matches('h').count(), view.board.get("help")), (1, None));
    view.press("help");
    view.editor.set_text(&file(&[line(played(), 7)]));
    assert_eq!(view.look(None).get("help"), None);
}

#[test]
fn a_step_strikes_candidates_in_view_and_undo_restores_them() {
    let mut view = View::on(&[line(stuck().0, 1)], 0);
    view.press("apply");
    assert!(view.board["showsCandidates"] == true && !view.marks("struck").is_empty());
    view.press("undo");
    assert_eq!(view.marks("struck"), [""; 0]);
}

#[test]
fn a_solved_board_offers_the_next_that_is_not() {
    let done = solved(fresh());
    let mut view = View::on(&[line(other(), 1), line(done, 2), line(done, 3)], 1);
    view.take_offer();
    assert_eq!(view.board["title"], "Board 1");
}

#[test]
fn a_line_that_cannot_be_played_offers_its_fix() {
    let sound = line(played(), 7);
    let mut view = View::on(&[sound[1..].into()], 0);
    view.take_offer();
    assert_eq!((&view.editor.text, view.board.get("problem")), (&file(&[&sound]), None));

    let mut view = View::on(&[sound.clone(), line(other(), 7)], 1);
    view.take_offer();
    assert_eq!(view.editor.text, file(&[sound, line(other(), 8)]));
}

#[test]
fn a_file_of_nuls_is_named_and_offers_the_repair() {
    let view = View::beside(&Folder::with([0; 500]), "neovim", 0);
    assert!(view.board["problem"].as_str().unwrap().contains("crash"));
    assert_eq!(view.board["offer"]["command"], "sudoku.repair");
}

#[test]
fn a_mistyped_puzzle_leads_to_its_fixes() {
    let mut view = View::on(&[line(played().with(cell("r2c2"), Kind::Given, 4), 7)], 0);
    view.take_offer();
    view.press("nextFix");
    assert_eq!(view.board["selected"], cell("r2c2").index());
    view.press("help");
    assert_eq!(view.editor.text, file(&[line(played(), 7)]));
}

#[test]
fn a_read_only_file_takes_marks_but_no_digit() {
    let mut view = View::on(&[line(fresh(), 7)], 0);
    let mut send = |kind: &str| {
        let made = json!({ "kind": kind, "cell": 0, "digit": 1 });
        view.send("sudoku/play", json!({ "anchor": view.anchor, "move": made, "readOnly": true }))
    };
    assert!(send("enter").contains("read-only") && send("note").is_empty());
    assert_eq!(view.editor.text, file(&[line(fresh(), 7)]));
    assert_eq!(view.marks("notes"), ["r1c1=1"]);
}

#[test]
fn a_move_whose_edits_were_never_made_leaves_no_trace() {
    let mut view = View::on(&[line(played(), 7)], 0);
    view.play("note", "r1c2", 5);
    let reset = json!({ "anchor": view.anchor, "move": { "kind": "reset" } });
    assert_ne!(view.editor.query("sudoku/play", reset)["edits"], json!([]));
    view.look(None);
    assert_eq!(view.marks("notes"), ["r1c2=5"]);
    view.press("undo");
    assert_eq!((view.marks("notes").len(), &view.board["canUndo"]), (0, &json!(false)));
}

#[test]
fn reset_in_the_text_clears_the_marks_and_the_board_undoes_it() {
    let mut editor = Editor::with_commands(&[]);
    editor.open(&file(&[line(played(), 7)]));
    let mut view = View::in_editor(editor, 0);
    view.play("note", "r1c2", 5);
    let reset = view.editor.action(0, "refactor.rewrite.reset");
    assert_eq!(reset.get("command"), None);
    view.editor.perform(reset);
    view.look(None);
    assert_eq!((&view.editor.text, view.marks("notes").len()), (&file(&[line(fresh(), 7)]), 0));
    view.press("undo");
    assert_eq!((&view.editor.text, view.marks("notes").len()), (&file(&[line(played(), 7)]), 1));
}

#[test]
fn the_words_of_a_door_are_in_the_language_of_the_editor() {
    let [english, polish] = ["en", "pl"].map(|locale| {
        let mut params = initialize_params("vscode");
        params["locale"] = locale.into();
        Editor::start(params).request("sudoku/words", json!({ "of": "board" }))
    });
    assert_eq!((&english["undo"], &polish["undo"]), (&json!("Undo"), &json!("Cofnij")));
}
