//! `merge`, conflict markers, and writers that run at once.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};
use tower_lsp::lsp_types::Url;

use serde_json::json;
use sudoku_lsp::record::{Board, Kind};
use sudoku_lsp::rules::codes::merge_conflict::MERGE;
use sudoku_lsp::sudoku::Grid;

use crate::actions::check;
use crate::support::boards::*;
use crate::support::command::{Folder, program, program_path};
use crate::support::editor::Editor;

fn with(entries: &[(&str, u8)], id: usize) -> String {
    line(entered(fresh(), entries), id)
}

fn folder(ours: &[String], theirs: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::with(file(ours));
    fs::write(folder.path("laptop.data"), theirs).unwrap();
    folder
}

#[test]
fn it_says_what_it_took_and_names_what_gave_way() {
    let theirs = file(&[with(&[("r1c1", 1), ("r2c2", 2)], 8), line(other(), 1)]);
    let run = folder(&[with(&[("r1c1", 9), ("r1c2", 3)], 1)], theirs)
        .run("merge sudoku.data laptop.data");
    assert_eq!(
        (run.out, run.status),
        (file(&[with(&[("r1c1", 1), ("r1c2", 3), ("r2c2", 2)], 1), line(other(), 2)]), 0)
    );
    insta::assert_snapshot!(run.err, @"
    Merging would bring in 2 digits and 1 new board. Nothing is written: add --write for that.
    board 1, r1c1: your 9 gives way to the 1 in laptop.data
    board 8 in laptop.data is your board 1, and keeps that id
    board 1 in laptop.data becomes board 2, since its id is taken
    ");
}

#[test]
fn a_bom_utf16_and_lf_merge_as_a_clean_file_does() {
    let text = with(&[("r1c1", 1)], 1) + "\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for theirs in [text.clone().into(), format!("\u{feff}{text}").into(), utf16] {
        let folder = folder(&[with(&[("r1c2", 3)], 1)], theirs);
        assert_eq!(folder.run("merge sudoku.data laptop.data --write").status, 0);
        assert_eq!(folder.text(), file(&[with(&[("r1c1", 1), ("r1c2", 3)], 1)]));
    }
}

#[test]
fn a_foreign_file_is_refused_by_name() {
    let folder = folder(&[line(played(), 1)], "shopping list\n");
    let run = folder.run("merge sudoku.data laptop.data --write");
    assert!(run.status == 1 && run.err.contains("laptop.data has no board"), "{}", run.err);
    assert_eq!(folder.text(), file(&[line(played(), 1)]));
}

#[test]
fn their_damaged_line_is_named_and_left_out_and_does_not_delete_our_sound_one() {
    let ours = [line(other(), 2), line(played(), 1)];
    let run = folder(&ours, file(&[&ours[0][60..200], &ours[1]]))
        .run("merge sudoku.data laptop.data --base sudoku.data");
    assert_eq!((run.out, run.status), (file(&ours), 1));
    assert!(run.err.contains("line 1 in laptop.data is damaged, and is left out"), "{}", run.err);
}

#[test]
fn a_base_that_shares_no_board_with_a_side_is_refused() {
    let folder = folder(&[line(played(), 1)], file(&[line(other(), 1)]));
    let run = folder.run("merge sudoku.data laptop.data --base sudoku.data --write");
    assert!(run.err.contains("sudoku.data has no board in common with laptop.data"), "{run:?}");
    assert_eq!((folder.text(), run.status), (file(&[line(played(), 1)]), 2));
}

fn conflict() -> Vec<String> {
    let [start, middle, end] = ["<<<<<<< HEAD", "=======", ">>>>>>> laptop"].map(String::from);
    vec![
        start,
        with(&[("r1c1", 1)], 1),
        middle,
        with(&[("r1c2", 3)], 1),
        line(Board::new(Grid::EMPTY), 2),
        end,
        line(other(), 2),
    ]
}

#[test]
fn a_conflict_is_one_error_with_a_fix_that_merges_it() {
    let mut lines = conflict();
    lines.remove(4);
    assert_eq!(Folder::with(file(&lines)).run("check --format json").codes(), ["merge-conflict"]);
    let after =
        [with(&[("r1c1", 1), ("r1c2", 3)], 1), line(Board::new(Grid::EMPTY), 3), line(other(), 2)];
    check(&MERGE, &conflict(), "Merge the two sides of this conflict", &after);
    assert_eq!(Folder::with(file(&conflict())).run("repair").out, file(&after));
}

#[test]
fn git_merges_with_the_two_lines_of_the_manual() {
    let folder = Folder::with(file(&[line(played(), 1)]));
    let git = |arguments: &[&str]| {
        let mut git = Command::new("git");
        git.current_dir(folder.path("")).args([
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.invalid",
        ]);
        let output = git
            .args(arguments)
            .env("SUDOKU_LSP_HOME", folder.store())
            .env("GIT_CONFIG_NOSYSTEM", "1")
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
    };
    let play = |board| {
        fs::write(folder.path("sudoku.data"), file(&[line(board, 1)])).unwrap();
        git(&["add", "."]);
        git(&["commit", "--message", "Play"]);
    };
    let (attributes, driver) =
        ("sudoku.data -text merge=sudoku", "sudoku-lsp merge %A %B --base %O --write");
    let manual = include_str!("../../docs/history.md");
    assert!(
        manual.contains(attributes)
            && manual.contains(&format!("git config merge.sudoku.driver \"{driver}\""))
    );
    git(&["init", "--initial-branch", "home"]);
    // As with Git for Windows, and a file that was committed before the instructions were followed.
    git(&["config", "core.autocrlf", "true"]);
    play(fresh());
    fs::write(folder.path(".gitattributes"), attributes).unwrap();
    assert!(manual.contains("git add --renormalize .\n"));
    git(&["add", "--renormalize", "."]);
    let path = format!("'{}'", program_path().display());
    git(&["config", "merge.sudoku.driver", &driver.replace("sudoku-lsp", &path)]);
    play(played());
    git(&["switch", "--create", "laptop"]);
    let cleared = played().with(cell("r1c1"), Kind::Empty, 0);
    play(cleared);
    git(&["switch", "home"]);
    play(entered(played(), &[("r1c2", 3)]));
    git(&["merge", "laptop", "--message", "Merge"]);
    assert_eq!(folder.text(), file(&[line(entered(cleared, &[("r1c2", 3)]), 1)]));
}

#[test]
fn writers_that_run_at_once_all_have_their_change_in_the_file() {
    for round in 0..20 {
        let folder = Folder::empty();
        let start = |seed: usize| {
            let mut command = program();
            command.args([
                "generate",
                "--difficulty",
                "easy",
                "--into",
                "sudoku.data",
                "--seed",
                &(round * 4 + seed).to_string(),
            ]);
            command.current_dir(folder.path("")).stderr(Stdio::null()).spawn().unwrap()
        };
        assert!([0, 1, 2, 3].map(start).iter_mut().all(|child| child.wait().unwrap().success()));
        assert_eq!(folder.run("check").out, "sudoku.data: 4 boards, no problems\n");
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    }
}

#[test]
fn a_writer_that_is_killed_holds_up_nobody() {
    let text = file(&Vec::from_iter((0..200).map(|id| line(fresh(), id))));
    let folder = Folder::with(&text);
    // It prints far more than a pipe holds, after it has taken the lock and before it writes.
    let mut stuck = folder.command("hint --all --write").stdout(Stdio::piped()).spawn().unwrap();
    stuck.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    assert!(match cfg!(windows) {
        true => folder.path(".sudoku-lsp.lock").exists(),
        false => fs::File::open(folder.path("")).unwrap().try_lock().is_err(),
    });
    stuck.kill().unwrap();
    stuck.wait().unwrap();
    assert_eq!(folder.text(), text);
    assert_eq!(folder.run("solve --write").status, 0);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn import_points_to_merge_when_it_would_leave_progress_behind() {
    let run = folder(&[line(fresh(), 1)], file(&[line(played(), 1)]))
        .run("import laptop.data --into sudoku.data");
    assert!(run.status == 1 && run.err.contains("`sudoku-lsp merge`"), "{}", run.err);
    let run = folder(&[line(played(), 1)], file(&[line(played(), 1)]))
        .run("import laptop.data --into sudoku.data");
    assert_eq!(run.status, 0);
}

#[test]
fn the_server_merges_a_file_or_a_text_into_the_buffer() {
    let (base, theirs) = (
        file(&[line(fresh(), 1), line(other(), 2)]),
        [with(&[("r1c2", 3)], 1), line(Board::new(Grid::EMPTY), 3)],
    );
    let folder = Folder::with(file(&theirs));
    for source in [
        json!({ "uri": Url::from_file_path(folder.path("sudoku.data")).unwrap() }),
        json!({ "text": theirs.join("\n") + "\n" }),
    ] {
        let mut editor =
            Editor::opened("vscode", &file(&[with(&[("r1c1", 1)], 1), line(other(), 2)]));
        let answer =
            editor.query("sudoku/merge", json!({ "theirs": source, "base": { "text": base } }));
        editor.apply_edits(&answer["edits"]);
        assert_eq!(editor.text, file(&[&with(&[("r1c1", 1), ("r1c2", 3)], 1), &theirs[1]]));
        assert_eq!(answer["summary"], "Took 1 digit and 1 new board, and deleted 1 board.");
        assert_eq!(
            answer["preview"],
            "Merging would bring in 1 digit and 1 new board, and delete 1 board."
        );
        assert_eq!(answer["theirText"], theirs.join("\n") + "\n");
    }
}
