//! `repair`: the file before, what it says, and the file after.

use crate::support::boards::*;
use crate::support::command::Folder;
use crate::support::editor::{Editor, range};

fn crashed() -> String {
    file(&["Moje plansze".into(), line(other(), 4), line(fresh(), 4)])
        + &line(played(), 9)[..200]
        + "\0\0\0"
}

fn rescued() -> String {
    file(&[line(other(), 4), line(fresh(), 5), line(entered(fresh(), &[("r1c1", 1)]), 6)])
}

#[test]
fn it_prints_a_file_that_the_game_opens_and_lists_what_it_did() {
    let folder = Folder::with(crashed());
    let run = folder.run("repair");
    assert_eq!((run.out, run.status, folder.text()), (rescued(), 1, crashed()));
    insta::assert_snapshot!(run.err, @"
    sudoku.data: nothing is written. With --write, it would be repaired as follows
    sudoku.data:1: dropped, as no board can be recovered from it: Moje plansze
    sudoku.data:3: gave the free id 5 to a board, since another has the id 4
    sudoku.data:4: guessed: complete a line that ends in State and rebuild State from r4c4 on, clearing r5c4 and r9c9, where the entry is lost
    sudoku.data:4: gave the free id 6 to a board that had none
    sudoku.data: would repair the line ends
    ");
}

#[test]
fn writing_can_be_undone_and_leaves_nothing_beside_the_file() {
    let folder = Folder::with(crashed());
    folder.run("repair --write");
    assert_eq!((folder.text(), folder.path("").read_dir().unwrap().count()), (rescued(), 1));
    assert_eq!(folder.run("repair --write").status, 0);
    assert_eq!((folder.run("undo").status, folder.text()), (0, crashed()));
}

#[test]
fn wrapped_mail_boards_run_together_and_a_pasted_puzzle_lose_nothing() {
    let boards = [line(played(), 1), line(other(), 2), line(solved(fresh()), 3), line(fresh(), 4)];
    let wrapped = boards[0]
        .as_bytes()
        .chunks(72)
        .map(|piece| str::from_utf8(piece).unwrap().trim_end().to_owned());
    let damaged: Vec<String> =
        wrapped.chain([boards[1..3].join("|"), fresh().givens().to_string()]).collect();
    let run = Folder::with(damaged.join("\n")).run("repair");
    assert_eq!((run.out, run.status), (file(&boards), 0), "{}", run.err);
}

#[test]
fn a_cut_line_with_the_next_board_behind_it_gives_both() {
    let run = Folder::with(file(&[line(played(), 1)[..200].to_owned() + &line(other(), 2)]))
        .run("repair");
    assert_eq!(run.out, file(&[line(entered(fresh(), &[("r1c1", 1)]), 3), line(other(), 2)]));
}

#[test]
fn a_file_that_is_not_the_games_is_left_whole() {
    let folder = Folder::with("shopping\nlist 12\n");
    assert_eq!(
        (folder.run("repair --write").status, folder.text().as_str()),
        (1, "shopping\nlist 12\n")
    );
}

#[test]
fn the_diff_shows_the_change_and_writes_nothing() {
    let folder = Folder::with(crashed());
    assert!(folder.run("repair --diff").out.contains("\n-Moje plansze\r\n"));
    assert_eq!(folder.text(), crashed());
}

#[test]
fn the_editors_action_makes_the_same_file() {
    for client in ["vscode", "neovim"] {
        let mut editor = Editor::opened(client, &(crashed() + "\r\n"));
        let action = editor.actions(range((1, 0), (1, 0)), Some("source.repair")).remove(0);
        editor.perform(action);
        assert_eq!(editor.text, rescued());
    }
}

#[test]
fn a_command_that_only_reads_sees_through_a_safe_repair_and_names_the_cure() {
    let lines = [line(played(), 1), line(other(), 2)];
    let damaged = [lines[0].replace('|', ";"), String::new(), format!("\"{}\"", lines[1])];
    let [clean, damaged] = [file(&lines), file(&damaged)].map(Folder::with);
    for command in ["list", "show", "export", "rate", "hint", "list --id 2"] {
        let run = damaged.run(command);
        assert_eq!((run.status, &run.out), (1, &clean.run(command).out), "{command}");
        assert!(run.err.contains("sudoku.data:3: "), "{run:?}");
        assert!(run.err.ends_with("`sudoku-lsp repair --write` mends the file.\n"), "{run:?}");
    }
}

#[test]
fn every_lost_entry_is_named() {
    let whole = line(solved(fresh()), 1);
    let run = Folder::with(file(&[&whole[..170]])).run("repair");
    assert!(run.err.contains("r9c9") && !run.err.contains(" more"), "{run:?}");
}

#[test]
fn an_id_gains_no_digit_and_takes_none_from_a_sound_board() {
    let next = line(played().with(cell("r1c1"), sudoku_lsp::record::Kind::Given, 1), 3);
    let broken = line(other(), 2);
    let lines = [
        &line(fresh(), "1.0")[..],
        &line(played(), 1),
        &broken[..50],
        &broken[50..],
        &next[..1],
        &next[2..],
    ];
    let run = Folder::with(file(&lines)).run("repair");
    let ids = Vec::from_iter(run.out.lines().map(|line| &line[246..]));
    assert_eq!(ids, ["4", "1", "2", "3"], "{run:?}");
}
