//! `history`, `undo` and `restore`, and what `repair` and `merge` get from the history.

use crate::support::boards::*;
use crate::support::command::Folder;

/// Version 1 is the first, and each later one is merged into it by a command.
pub fn with_history(versions: &[&[usize]]) -> Folder {
    let folder = Folder::with(progress(versions[0]));
    versions[1..].iter().for_each(|entries| merge_in(&folder, entries));
    folder
}

pub fn merge_in(folder: &Folder, entries: &[usize]) {
    folder.write("other.data", progress(entries));
    folder.ok("merge sudoku.data other.data --write");
}

#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in {text:?}");
}

#[test]
fn the_history_says_who_changed_what_and_when() {
    let folder = with_history(&[&[0, 0], &[9, 0, 0, 0, 0], &[9, 1]]);
    let rows = folder.ok("history --format json").json();
    let summaries = Vec::from_iter(rows.iter().map(|row| row["summary"].as_str().unwrap()));
    let second = "board 1: 9 digits; 3 boards added, from id 3";
    assert_eq!(summaries, ["board 2: 1 digit", second, "first seen, with 2 boards"]);
    assert_eq!(folder.changes(), ["3 merge", "2 merge", "1 outside"]);
    assert_eq!(rows[0].as_object().unwrap().len(), 4);
    let utc = regex::Regex::new(r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$").unwrap();
    assert!(utc.is_match(rows[0]["time"].as_str().unwrap()));
    assert_says(folder.ok("history").out.lines().nth(1).unwrap(), second);
    let of_board = folder.ok("history --id 4 --format json").json();
    assert_eq!(Vec::from_iter(of_board.iter().map(|row| &row["number"])), [2]);
}

#[test]
fn every_command_that_writes_says_what_it_changed_and_can_be_undone() {
    let (sound, with_lf) = (progress(&[0]), progress(&[0]).replace('\r', ""));
    for (before, command, summary) in [
        (&sound, "solve --write", "board 1: 5"),
        (&sound, "import other.data --into sudoku.data", "board 2 added"),
        (&sound, "generate --difficulty easy --count 2 --into sudoku.data", "2 boards added"),
        (&sound, "merge sudoku.data other.data --write", "board 2 added"),
        (&sound, "solve other.data --output sudoku.data", "board 2 added"),
        (&with_lf, "fmt", "no board changed"),
        (&with_lf, "repair --write", "no board changed"),
    ] {
        let folder = Folder::with(before);
        folder.write("other.data", progress(&[0, 0]));
        let said = folder.ok(command).err;
        assert_says(&said, summary);
        assert_says(&said, "`sudoku-lsp undo` takes it back");
        assert_eq!(folder.changes()[0], format!("2 {}", command.split(' ').next().unwrap()));
        assert_ne!(folder.text(), *before);
        folder.ok("undo");
        assert_eq!(folder.text(), *before);
    }
}

#[test]
fn undo_goes_back_one_change_at_a_time_and_can_itself_be_undone() {
    let folder = with_history(&[&[0], &[1], &[2]]);
    for entries in [1, 0] {
        folder.ok("undo");
        assert_eq!(folder.text(), progress(&[entries]));
    }
    let run = folder.run("undo");
    assert_eq!(run.status, 1);
    assert_says(&run.err, "nothing to undo");
    folder.ok("undo --change 5");
    assert_eq!(folder.text(), progress(&[1]));
}

#[test]
fn undo_keeps_later_changes_and_takes_back_another_programs_only_by_number() {
    let folder = with_history(&[&[0, 0], &[3, 0]]);
    folder.replace(progress(&[3, 4]));
    folder.ok("undo");
    assert_eq!(folder.text(), progress(&[0, 4]));
    assert_eq!(folder.run("undo").status, 1);
    folder.ok("undo --change 3");
    assert_eq!(folder.text(), progress(&[0, 0]));
}

#[test]
fn a_diff_writes_nothing() {
    let folder = with_history(&[&[0], &[1]]);
    folder.write("other.data", progress(&[2]));
    for (command, entries) in
        [("undo", 0), ("restore --to 1", 0), ("merge sudoku.data other.data", 2)]
    {
        let diff = folder.ok(&format!("{command} --diff")).out;
        assert_says(&diff, &format!("-{}", line(numbered(1, 1), 1)));
        assert_says(&diff, &format!("+{}", line(numbered(1, entries), 1)));
    }
    assert_eq!((folder.text(), folder.changes().len()), (progress(&[1]), 2));
}

#[test]
fn restore_brings_back_some_boards_or_a_file_that_is_gone() {
    let folder = with_history(&[&[0, 0], &[1, 1, 1]]);
    folder.ok("restore --to 1 --id 2");
    assert_eq!(folder.text(), progress(&[1, 0, 1]));
    for (arguments, cause) in [("--to 9", "no version 9"), ("--to 1 --id 3", "the id 3")] {
        let run = folder.run(&format!("restore {arguments}"));
        assert_eq!((run.status, folder.text()), (1, progress(&[1, 0, 1])));
        assert_says(&run.err, cause);
    }
    std::fs::remove_file(folder.path("sudoku.data")).unwrap();
    folder.ok("restore --to 2");
    assert_eq!(folder.text(), progress(&[1, 1, 1]));
}

#[test]
fn a_forgotten_history_is_gone_and_its_numbers_are_not_used_again() {
    let folder = with_history(&[&[0], &[1]]);
    assert_says(&folder.ok("history --forget").err, "forgot 2 versions");
    assert_eq!(folder.run("undo").status, 1);
    merge_in(&folder, &[2]);
    assert_eq!(folder.changes(), ["4 merge", "3 outside"]);
}

#[test]
fn a_reading_command_records_only_a_file_that_has_a_history() {
    let folder = Folder::with(progress(&[0]));
    for command in ["check", "list", "show", "solve", "fmt --check", "repair", "history"] {
        folder.ok(command);
    }
    assert!(!folder.store().exists());
    merge_in(&folder, &[1]);
    folder.replace(progress(&[2]));
    folder.ok("check");
    folder.replace(progress(&[3]));
    folder.ok("restore --to 3");
    assert_eq!(folder.text(), progress(&[2]));
}

#[test]
fn repair_gets_back_what_a_crash_destroyed_and_keeps_what_survived() {
    let (whole, played_on) = (progress(&[1, 2, 3]), progress(&[5, 2, 3]));
    let one_line = whole.len() / 3;
    let with_nuls = played_on[..one_line].to_owned() + &"\0".repeat(2 * one_line);
    for (crashed, repaired) in [
        (&played_on[..one_line + 100], &played_on),
        (&played_on[..2 * one_line - 1], &played_on),
        (&with_nuls, &played_on),
        ("", &whole),
        (&"\0".repeat(whole.len()), &whole),
    ] {
        let folder = with_history(&[&[0], &[1, 2, 3]]);
        folder.replace(crashed);
        assert_says(&folder.ok("repair --write").err, "board 3 comes back from the history");
        assert_eq!(folder.text(), *repaired);
    }
}

#[test]
fn repair_leaves_a_sound_file_that_looks_cut_and_says_how_to_restore_it() {
    let folder = with_history(&[&[0], &[1, 2, 3]]);
    folder.replace(progress(&[5]));
    let said = folder.ok("repair ./sudoku.data --write").err;
    assert_eq!(folder.text(), progress(&[5]));
    assert_says(&said, "`sudoku-lsp restore ./sudoku.data ");
    folder.ok(said.split('`').nth(1).unwrap().strip_prefix("sudoku-lsp ").unwrap());
    assert_eq!(folder.text(), progress(&[5, 2, 3]));
}

#[test]
fn a_repair_of_something_else_still_says_that_the_file_looks_cut() {
    let folder = with_history(&[&[0], &[1, 2, 3]]);
    folder.replace(progress(&[5]).replace('\r', ""));
    assert_says(&folder.ok("repair --write").err, "restore --to 2 --id 2,3");
}

#[test]
fn base_auto_keeps_what_was_reset_or_deleted_here() {
    let folder = with_history(&[&[0, 0], &[4, 1, 0]]);
    folder.ok("restore --to 1");
    folder.write("laptop.data", progress(&[4, 2, 0, 0]));
    let said = folder.ok("merge sudoku.data laptop.data --base auto --write").err;
    assert_says(&said, "grew from version 2");
    let second = with_entry(numbered(2, 0), 2, 1, true);
    let expected = [line(numbered(1, 0), 1), line(second, 2), line(numbered(4, 0), 4)];
    assert_eq!(folder.text(), file(&expected));
}

#[test]
fn a_wrong_base_is_refused_or_its_deletions_are_named_and_can_be_undone() {
    let folder = Folder::with(progress(&[1, 1, 1]));
    folder.write("other.data", progress(&[1]));
    folder.write("unrelated.data", file(&[line(numbered(9, 0), 9)]));
    let run = folder.run("merge sudoku.data other.data --base unrelated.data --write");
    assert_eq!((run.status, folder.text()), (2, progress(&[1, 1, 1])));
    folder.write("base.data", folder.text());
    let said = folder.ok("merge sudoku.data other.data --base base.data --write").err;
    assert_says(&said, "your board 3 is deleted");
    folder.ok("undo");
    assert_eq!(folder.text(), progress(&[1, 1, 1]));
}

#[cfg(unix)]
#[test]
fn a_link_finds_the_same_history() {
    let folder = with_history(&[&[0], &[1]]);
    std::os::unix::fs::symlink("sudoku.data", folder.path("link.data")).unwrap();
    folder.ok("undo link.data");
    assert_eq!(folder.text(), progress(&[0]));
}

#[cfg(target_os = "linux")]
#[test]
fn output_goes_into_a_pipe_and_makes_no_history() {
    let folder = Folder::with(progress(&[0]));
    for command in ["solve", "export"] {
        assert_eq!(folder.ok(&format!("{command} -o /dev/stdout")).out, folder.ok(command).out);
    }
    assert!(!folder.store().exists());
}
