//! Listing, choosing by id, printing, and `--output`.

use serde_json::{Value, json};
use sudoku_lsp::record::Board;
use sudoku_lsp::sudoku::Grid;

use crate::support::boards::*;
use crate::support::command::Folder;
use crate::support::editor::Editor;

const SAMPLE: &str = include_str!("../../sudoku.data");

/// A started board, a damaged line, a solved board, a new one, and one with many solutions.
fn mixed() -> String {
    let damaged = line(fresh(), 5).replacen('6', "", 1);
    let empty = Board::new(Grid::EMPTY);
    file(&[line(played(), 10), damaged, line(solved(fresh()), 2), line(other(), 7), line(empty, 3)])
}

fn ids(rows: &[Value]) -> String {
    rows.iter().map(|row| row["id"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_list_is_aligned_and_a_damaged_line_hides_nothing() {
    let run = Folder::with(mixed()).run("list");
    insta::assert_snapshot!(run.out, @r"
    id  status   progress  givens  difficulty  rating
    10  started        5%      24  hard           4.0
     2  solved       100%      24  hard           4.0
     7  new            0%      24  hard           4.0
     3  new            0%       0  -                -
    ");
    assert!(run.status == 1 && run.err.starts_with("sudoku.data:2: "), "{run:?}");
}

#[test]
fn the_list_filters_and_sorts() {
    let folder = Folder::with(mixed());
    for (flags, expected) in [
        ("", "10 2 7 3"),
        ("--sort id", "2 3 7 10"),
        ("--sort progress", "7 3 10 2"),
        ("--sort rating --id 3,7", "7 3"),
        ("--status new", "7 3"),
        ("--status started", "10"),
        ("--status solved --difficulty diabolical", ""),
    ] {
        assert_eq!(
            ids(&folder.run(&format!("list --format json {flags}")).json()),
            expected,
            "{flags}"
        );
    }
}

#[test]
fn the_list_agrees_with_rate_under_any_filter() {
    let folder = Folder::with(SAMPLE);
    let mut rated = folder.run("rate --format json").json();
    rated.sort_by(|a, b| a["rating"].as_f64().unwrap().total_cmp(&b["rating"].as_f64().unwrap()));
    let bands = ["easy", "medium", "hard", "diabolical"];
    let list =
        |band| folder.run(&format!("list --format json --sort rating --difficulty {band}")).json();
    let listed = bands.map(list).concat();
    assert_eq!(ids(&listed), ids(&rated));
    for (listed, rated) in listed.iter().zip(&rated) {
        assert!(rated.as_object().unwrap().iter().all(|(key, value)| listed[key] == *value));
    }
}

#[test]
fn every_command_takes_a_list_of_ids_and_names_those_that_are_missing() {
    let folder = Folder::with(SAMPLE);
    for command in ["list", "rate", "hint"] {
        let rows = folder.run(&format!("{command} --format json --id 8,2,5-8,06")).json();
        assert_eq!(ids(&rows), "2 5 6 8");
    }
    for command in ["list", "rate", "hint", "show", "solve --write", "export"] {
        let run = folder.run(&format!("{command} --id 4,19-22"));
        assert_eq!((run.status, &*run.out), (1, ""));
        assert!(run.err.contains("no board with the ids 4 or 19"), "{run:?}");
        let endless = folder.run(&format!("{command} --id 1-{}", "9".repeat(30)));
        assert!(endless.err.contains("no board with the id 999"), "{endless:?}");
        for bad in ["7-5", "1,,2", "1-", "x"] {
            assert_eq!(folder.run(&format!("{command} --id {bad}")).status, 2);
        }
    }
    assert_eq!(folder.text(), SAMPLE);
}

#[test]
fn the_page_has_six_boards_a_sheet_and_the_solutions_apart() {
    let page = Folder::with(SAMPLE).run("export --id 1-9 --format html --solutions").out;
    let sheets: Vec<&str> = page.split("<section").skip(1).collect();
    let boards: Vec<usize> = sheets.iter().map(|sheet| sheet.matches("<table>").count()).collect();
    assert_eq!(boards, [6, 1, 7]);
    assert!(sheets[1].contains("<b>Board 9</b> <span>") && !sheets[2].contains("<td></td>"));
    assert!(!page.contains("http") && !page.contains("src="));
}

#[test]
fn the_page_has_the_digits_in_row_order_and_an_id_stays_text() {
    let folder = Folder::with(file(&[line(played(), "<script>")]));
    let digits = |flags: &str| {
        let page = folder.run(&format!("export --format html {flags}")).out;
        assert!(page.contains("Board &lt;script&gt;") && !page.contains("<script"));
        let cells = page.split("<td>").skip(1).map(|cell| cell.trim_start_matches("<i>"));
        cells.map(|cell| cell[..1].replace('<', ".")).collect::<String>()
    };
    assert_eq!(digits("--solutions"), format!("{}{}", grid(PUZZLE), grid(SOLUTION)));
    assert_eq!(digits("--state"), played().state().to_string());
}

#[test]
fn output_saves_what_would_be_printed_and_never_over_what_is_read() {
    let folder = Folder::with(SAMPLE);
    std::fs::hard_link(folder.path("sudoku.data"), folder.path("link.txt")).unwrap();
    let exports =
        ["line", "sdk", "opensudoku", "html"].map(|format| format!("export --format {format}"));
    for command in exports.iter().map(|it| &**it).chain([
        "solve",
        "repair",
        "import sudoku.data",
        "merge sudoku.data link.txt",
    ]) {
        let saved = folder.run(&format!("{command} --output out"));
        assert_eq!((saved.status, &*saved.out), (0, ""), "{command}");
        assert_eq!(std::fs::read(folder.path("out")).unwrap(), folder.run(command).bytes);
        for same in ["sudoku.data", "./sudoku.data", "link.txt"] {
            let refused = folder.run(&format!("{command} --output {same}"));
            assert!(
                refused.status == 2 && refused.err.contains("the file being read"),
                "{refused:?}"
            );
        }
    }
    assert_eq!(folder.text(), SAMPLE);
}

#[test]
fn output_loses_no_board_of_another_file() {
    let folder = Folder::with(mixed());
    folder.write("other.data", SAMPLE);
    assert_eq!(folder.run("export other.data --output sudoku.data").status, 2);
    assert_eq!(folder.text(), mixed());
    assert_eq!(folder.run("solve other.data --output sudoku.data").status, 0);
    assert_eq!((folder.run("undo").status, folder.text()), (0, mixed()));
}

#[test]
fn a_picker_gets_the_boards_at_once_and_their_ratings_when_it_waits() {
    let mut editor = Editor::opened("vscode", &mixed());
    let mut list = |wait: u64| {
        let list = editor.query("sudoku/list", json!({ "wait": wait }));
        let row = |it: &Value| format!("{} {}: {}\n", it["line"], it["title"], it["facts"]);
        format!(
            "{}{} unrated",
            list["boards"].as_array().unwrap().iter().map(row).collect::<String>(),
            list["unrated"]
        )
    };
    assert!(list(0).ends_with("4 unrated"));
    insta::assert_snapshot!(list(5000), @r#"
    0 "Board 10": "started 5%, 24 givens, hard 4.0"
    1 "Board 5": "damaged"
    2 "Board 2": "solved, 24 givens, hard 4.0"
    3 "Board 7": "new, 24 givens, hard 4.0"
    4 "Board 3": "new, 0 givens"
    0 unrated
    "#);
    assert_eq!(list(0), list(5000));
}

#[test]
fn an_editor_gets_the_same_page_and_hears_what_is_left_out() {
    let mut editor = Editor::opened("vscode", &mixed());
    let page = editor.query("sudoku/print", json!({ "ids": "2-3, 5", "solutions": true }));
    assert_eq!(
        page["html"],
        Folder::with(mixed()).run("export --format html --solutions --id 2,3").out
    );
    let message = page["message"].as_str().unwrap();
    assert!(
        message.starts_with("Line 2 is damaged") && message.contains("Board 3 does not"),
        "{message}"
    );
    let params = json!({ "textDocument": { "uri": editor.uri }, "ids": "4" });
    let failed = editor.try_request("sudoku/print", params);
    assert_eq!(failed["error"]["message"], "This file has no board with the id 4.");
}
