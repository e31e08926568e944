//! `check`, `fmt`, `show` and `solve`, as a script sees them.

use serde_json::json;
use sudoku_lsp::record::{Field, Kind};

use crate::support::boards::*;
use crate::support::command::Folder;

fn with_a_typo() -> String {
    file(&[line(other(), 1), overtyped(&line(played(), 2), Field::State, "r1c4", "ł")])
}

#[test]
fn check_shows_the_part_of_the_line_that_matters() {
    let run = Folder::with(with_a_typo()).run("check");
    assert_eq!(run.status, 1);
    insta::assert_snapshot!(run.out, @"
    error[invalid-character]: State has 'ł' (U+0142) in r1c4, but needs a digit from 1 to 9, or a plain space for an empty cell. `sudoku-lsp repair --write` mends it.
     --> sudoku.data:2:174
      |
    2 | ...wpwpwppppppwppppwwppppwwppwppppwph|1 64    7ł     1  728         812      396 71  2 4 9   ...
      |                                                ^

    sudoku.data: 1 error in 2 lines
    ");
}

#[test]
fn check_is_coloured_only_when_asked_or_on_a_terminal() {
    let output =
        Folder::with(with_a_typo()).command("check").env("CLICOLOR_FORCE", "1").output().unwrap();
    assert!(output.stdout.starts_with(b"\x1b["));
}

#[test]
fn check_prints_json_and_annotations() {
    let folder = Folder::with(with_a_typo());
    let mut reports = folder.run("check --format json").json();
    let message = reports[0]["message"].take();
    let expected = json!({
        "file": "sudoku.data", "line": 2, "column": 174, "endColumn": 175,
        "code": "invalid-character", "severity": "error", "message": null,
    });
    assert_eq!(reports, [expected]);
    let annotation =
        "::error file=sudoku.data,line=2,col=174,endColumn=175,title=invalid-character::";
    assert_eq!(
        folder.run("check --format github").out,
        format!("{annotation}{}\n", message.as_str().unwrap())
    );
}

#[test]
fn the_exit_status_tells_warnings_errors_and_failures_apart() {
    let folder = Folder::with(file(&[line(entered(fresh(), &[("r1c1", 6)]), 1)]));
    assert_eq!(folder.run("check").status, 0);
    assert_eq!(folder.run("check --strict").status, 1);
    assert_eq!(folder.pipe("check -", "Title\r\n").status, 1);
    assert_eq!(folder.run("check --no-such-flag").status, 2);
    let missing = folder.run("check missing.data sudoku.data --format json");
    assert_eq!((missing.status, missing.codes()), (2, vec!["entry-conflict".into()]));
    assert!(missing.err.contains("cannot read missing.data"), "{missing:?}");
}

#[test]
fn fmt_check_and_diff_write_nothing() {
    let (sound, damaged) = (line(fresh(), 1), line(fresh(), 1).replace(' ', "0"));
    let folder = Folder::with(file(&[&damaged]));
    assert_eq!(folder.run("fmt --check").status, 1);
    let diff = folder.run("fmt --diff");
    assert_eq!(
        diff.out,
        format!("--- sudoku.data\n+++ sudoku.data\n@@ -1 +1 @@\n-{damaged}\r\n+{sound}\r\n")
    );
    assert_eq!(folder.text(), file(&[&damaged]));
    assert_eq!(folder.pipe("fmt -", &damaged).out, file(&[&sound]));
    assert_eq!(folder.pipe("fmt --check -", file(&[&sound])).status, 0);
}

#[test]
fn fmt_names_the_lines_that_it_leaves() {
    let ambiguous = overtyped(&line(played(), 2), Field::State, "r1c3", "5");
    let folder = Folder::with(format!("\n{ambiguous}\n"));
    assert!(folder.run("fmt --check").err.contains("sudoku.data:2: no safe repair"));
    let run = folder.run("fmt");
    assert!(run.status == 1 && run.err.contains("sudoku.data:1: no safe repair"), "{run:?}");
    assert_eq!(folder.text(), file(&[ambiguous]));
}

#[test]
fn show_draws_in_row_order_with_marks() {
    let folder =
        Folder::with(file(&[line(other(), 1), line(entered(played(), &[("r2c2", 4)]), "007")]));
    insta::assert_snapshot!(folder.run("show --id 7").out, @"
    Board 7: 28 of 81 filled, one solution, hard 4.0
       c1 c2 c3   c4 c5 c6   c7 c8 c9
    r1  1+ .  6  | .  .  .  | 7  2  8
    r2  4! 4! .  | .  .  .  | .  .  .
    r3  .  .  7  | 1  .  .  | .  .  .
       ----------+----------+---------
    r4  .  .  .  | .  .  .  | .  .  2
    r5  8  1  2  | 3+ 9  6  | .  4  .
    r6  .  .  .  | .  7  1  | 9  .  .
       ----------+----------+---------
    r7  .  .  .  | 7  4  .  | .  3  .
    r8  .  9  .  | .  .  .  | .  .  .
    r9  .  .  .  | 6  3  .  | 4  .  9*
       + entry   * hint   ! conflict
    ");
    assert_eq!(folder.run("show").out.matches("Board ").count(), 2);
    let missing = folder.run("show --id 8");
    assert!(missing.status == 1 && missing.err.contains("no board with the id 8"), "{missing:?}");
}

#[test]
fn solve_prints_or_writes_the_whole_file() {
    let before = file(&[line(other(), 1), line(played(), 2)]);
    let after = file(&[line(other(), 1), line(solved(played()), 2)]);
    let folder = Folder::with(&before);
    assert_eq!(folder.run("solve --id 2").bytes, after.as_bytes());
    assert_eq!(folder.text(), before);
    let run = folder.run("solve --id 2 --write");
    assert_eq!((run.status, run.out.as_str(), folder.text()), (0, "", after));
}

#[test]
fn solve_keeps_and_names_what_it_cannot_solve() {
    let impossible = line(fresh().with(cell("r1c1"), Kind::Given, 3), 1);
    let run = Folder::with(file(&[impossible.as_str(), "Title", &line(fresh(), 2)])).run("solve");
    assert_eq!(
        (run.status, &run.out),
        (1, &file(&[impossible.as_str(), "Title", &line(solved(fresh()), 2)]))
    );
    assert!(
        run.err.contains(":1: This puzzle has no solution")
            && run.err.contains(":2: This line is not a board")
    );
}

#[test]
fn nothing_is_written_for_an_id_that_two_boards_share() {
    let text = file(&[line(fresh(), 2), line(other(), 2)]);
    let folder = Folder::with(&text);
    for command in ["solve --id 2 --write", "hint --id 2 --write"] {
        assert_eq!((folder.run(command).status, &folder.text()), (1, &text));
    }
}
