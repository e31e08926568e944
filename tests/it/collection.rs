//! Listing, choosing by id, printing, and `--output`.

use serde_json::{Value, json};
use sudoku_lsp::record::{Board, Kind};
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
    id  status   progress  givens  difficulty  rating  hardest step
    10  started        5%      24  hard           4.0  skyscraper
     2  solved       100%      24  hard           4.0  skyscraper
     7  new            0%      24  hard           4.0  skyscraper
     3  new            0%       0  -                -  ! several solutions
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
        ("--status NOWE,rozpoczęta --difficulty trudne easy", "10 7"),
        ("--status solved --status started sudoku.data", "10 2"),
        ("--technique Hidden Single --id 1-9", "2 7"),
        ("--technique miecznik,wieżowiec", "10 2 7"),
        ("--technique xwing,jellyfish", ""),
        ("--duplicates", "10 7"),
        ("--id #3, 007 2,", "2 7 3"),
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
    assert_eq!(folder.ok(&format!("export --id 4-{}", "9".repeat(30))).out.lines().count(), 17);
    for command in [
        "list",
        "rate",
        "hint",
        "show",
        "solve --write",
        "export",
        "remove --write",
        "reset",
        "sort --by id",
    ] {
        let run = folder.run(&format!("{command} --id 4,1,90-99"));
        assert_eq!((run.status, &*run.out), (1, ""));
        assert!(run.err.contains("no board with the ids 4 or 90-99"), "{run:?}");
        assert_eq!(folder.run(&format!("{command} --technique wing")).status, 2);
        for bad in ["7-5", ",", "1-", "x"] {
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
    assert!(sheets[1].contains("Sheet 2 of 3"));
    let large = Folder::with(SAMPLE).ok("export --id 1-9 --format html --per-sheet 2").out;
    assert_eq!(large.matches("<section class=\"of-2\"").count(), 4);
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
    0 "Board 10": "started 5%, 24 givens, hard 4.0, skyscraper"
    1 "Board 5": "damaged"
    2 "Board 2": "solved, 24 givens, hard 4.0, skyscraper"
    3 "Board 7": "new, 24 givens, hard 4.0, skyscraper"
    4 "Board 3": "new, 0 givens, several solutions"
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

#[test]
fn this_board_is_one_board_even_if_its_id_is_shared() {
    let mut editor = Editor::opened("vscode", &file(&[line(fresh(), "007"), line(other(), 7)]));
    let page = editor.query("sudoku/print", json!({ "lines": [0, 0] }));
    assert_eq!(page["html"].as_str().unwrap().matches("<b>Board 7</b>").count(), 1);
}

#[test]
fn remove_reset_and_sort_print_or_write_and_undo_takes_each_back() {
    let start = mixed();
    let old: Vec<&str> = start.lines().collect();
    let [unhinted, cleared] =
        [played().with(cell("r9c9"), Kind::Empty, 0), fresh()].map(|it| line(it, 10));
    for (command, expected) in [
        ("remove --status solved", file(&[old[0], old[1], old[3], old[4]])),
        ("remove --duplicates", file(&[old[1], old[2], old[4]])),
        ("reset --id 10", file(&[cleared.as_str(), old[1], old[2], old[3], old[4]])),
        (
            "reset --hints --status started",
            file(&[unhinted.as_str(), old[1], old[2], old[3], old[4]]),
        ),
        ("sort --by id", file(&[old[2], old[1], old[4], old[3], old[0]])),
        ("sort --by progress", file(&[old[3], old[1], old[4], old[0], old[2]])),
        ("sort --by id --status new", file(&[old[0], old[1], old[2], old[4], old[3]])),
    ] {
        let folder = Folder::with(&start);
        assert_eq!(
            (folder.run(command).out, folder.text()),
            (expected.clone(), start.clone()),
            "{command}"
        );
        folder.run(&format!("{command} --write"));
        assert_eq!(folder.text(), expected, "{command}");
        folder.ok("undo");
        assert_eq!(folder.text(), start, "{command}");
    }
    let folder = Folder::with(&start);
    assert_eq!((folder.run("remove --write").status, folder.text()), (2, start));
}

#[test]
fn boards_move_to_another_file_with_their_progress_and_come_back_by_selection() {
    let folder = Folder::with(progress(&[0, 3, 5]));
    folder.ok("export --format data --status started --output started.data");
    folder.ok("remove --status started --write");
    assert_eq!(folder.ok("merge sudoku.data started.data").out, progress(&[0, 3, 5]));
    assert_eq!(
        folder.ok("import started.data").out,
        file(&[line(numbered(2, 3), 1), line(numbered(3, 5), 2)])
    );
    folder.ok("restore --to 1 --status started --id 3");
    assert_eq!(folder.text(), file(&[line(numbered(1, 0), 1), line(numbered(3, 5), 3)]));
    assert_eq!(folder.ok("history --status started --format json").json().len(), 3);
}

#[test]
fn generated_boards_have_their_technique_as_hint_tells_it() {
    let folder = Folder::empty();
    folder.ok("generate --technique X-wing --count 3 --seed 1 --into sudoku.data");
    folder.ok("generate --count 20 --seed 1 --difficulty hard --into sudoku.data");
    let mut uses = folder.ok("hint --all --format json").json();
    uses.retain(|row| {
        row["steps"].as_array().unwrap().iter().any(|step| step["technique"] == "X-wing")
    });
    assert!(ids(&uses).starts_with("1 2 3") && uses.len() < 23);
    assert_eq!(ids(&folder.ok("list --technique x-wing --format json").json()), ids(&uses));
    let impossible = folder.run("generate --technique swordfish --difficulty easy");
    assert!(impossible.status == 2 && impossible.err.contains("at least hard"), "{impossible:?}");
}
