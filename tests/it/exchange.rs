//! Other programs' formats are read exactly, or not at all.

use serde_json::json;
use sudoku_lsp::exchange::read as found;
use sudoku_lsp::record::Board;
use sudoku_lsp::sudoku::{Cell, Grid};

use crate::support::boards::{PUZZLE, SOLUTION, entered, fresh, grid, line, other, solved};

fn one_line(drawing: &str, empty: &str) -> String {
    grid(drawing).to_string().replace('.', empty)
}

fn rows(drawing: &str, empty: &str, separator: &str) -> Vec<String> {
    let cells: Vec<String> =
        one_line(drawing, ".").chars().map(|cell| cell.to_string().replace('.', empty)).collect();
    cells.chunks(9).map(|row| row.join(separator)).collect()
}

fn changed(rows: &[String], change: impl Fn(usize, &str) -> String) -> String {
    rows.iter().enumerate().map(|(index, row)| change(index + 1, row) + "\n").collect()
}

#[track_caller]
fn assert_reads(text: &str, drawing: &str) {
    let found = found(text);
    let givens: Vec<_> = found.puzzles.iter().map(|puzzle| puzzle.givens).collect();
    assert_eq!((givens, found.unreadable), (vec![grid(drawing)], vec![]), "{text}");
}

#[track_caller]
fn assert_refuses(text: &str, line: usize, reason: &str) {
    let found = found(text);
    assert!(found.puzzles.is_empty(), "{text}");
    assert_eq!(found.unreadable[0].line, line, "{found:?}");
    assert!(format!("{:?}", found.unreadable[0].reason).contains(reason), "{found:?}");
}

#[test]
fn a_line_gives_its_puzzle_and_not_its_solution() {
    let solution = one_line(SOLUTION, "");
    for puzzle in ["0", ".", "x", "-"].map(|empty| one_line(PUZZLE, empty)) {
        assert_reads(&format!("Title\n# {solution}\n{puzzle} 7.2"), PUZZLE);
        assert_reads(&format!("id;solution;puzzle\n1;\"{solution}\";\"{puzzle}\""), PUZZLE);
        assert_reads(&format!("{solution}\n{puzzle}"), PUZZLE);
    }
    assert_reads(&rows(PUZZLE, "", ",").join(","), PUZZLE);
}

#[test]
fn a_puzzle_that_a_spreadsheet_spoiled_is_refused() {
    let (puzzle, solution) = (one_line(PUZZLE, "0"), one_line(SOLUTION, ""));
    assert_refuses(&format!("{},{solution}", &puzzle[2..]), 0, "lost_zeros: true");
    assert_refuses("puzzle;level\n6,00073E+78;easy", 1, "Rounded");
    assert_refuses(&format!("{:0<81}", &solution[..15]), 0, "Rounded");
}

#[test]
fn grids_are_read_as_typed_and_as_saved() {
    assert_reads(PUZZLE, PUZZLE);
    assert_reads(&format!("{PUZZLE}\n{SOLUTION}"), PUZZLE);
    for (empty, separator) in [("0", ""), ("x", " "), ("-", " "), ("", ","), ("", ";"), ("", "\t")]
    {
        assert_reads(&rows(PUZZLE, empty, separator).join("\n"), PUZZLE);
    }
    let sheet = rows(PUZZLE, "", ",");
    let numbered = changed(&sheet, |number, row| format!("{number},{row}"));
    assert_reads(&format!(",1,2,3,4,5,6,7,8,9\n{numbered}"), PUZZLE);
    assert_reads(&format!("A,B,C,D,E,F,G,H,I\n{}", sheet.join("\n")), PUZZLE);
    assert_reads(&changed(&sheet, |_, row| row.trim_end_matches(',').into()), PUZZLE);
    let margins = changed(&sheet, |_, row| format!(",{row},"));
    assert_reads(&format!(",,,,,,,,,,\n{margins},,,,,,,,,,"), PUZZLE);
}

#[test]
fn a_blank_row_of_a_sheet_keeps_its_place() {
    for blank in [0, 4, 8] {
        let mut drawing = one_line(PUZZLE, ".");
        drawing.replace_range(blank * 9..blank * 9 + 9, ".........");
        let sheet = rows(&drawing, "", ",").join("\n");
        assert_reads(&sheet, &drawing);
        if blank != 4 {
            assert_refuses(&format!("{sheet}\n,,,,,,,,"), usize::from(blank == 0), "RowCount");
        }
    }
}

#[test]
fn a_line_inside_a_grid_moves_no_row() {
    let sheet = rows(PUZZLE, "", ",");
    let with = |extra: &str| format!("{}\n{extra}\n{}", sheet[0], sheet[1..].join("\n"));
    assert_reads(&with(""), PUZZLE);
    assert_reads(&with("# a comment"), PUZZLE);
    assert_refuses(&with("A title,,,,,,,,\n,,,,,,,,"), 0, "rows: 1");
}

#[test]
fn a_stack_of_sheets_bears_stray_lines() {
    let sheet = rows(PUZZLE, "", ";");
    let with = |extra: &str| {
        format!("{}\n{extra}\n{}\n{}", sheet[0], sheet[1..].join("\n"), sheet.join("\n"))
    };
    assert_gives(&with(""), &[fresh(); 2]);
    assert_gives(&format!("{0}\n{0}\n;;;;;;;;\n;;;;;;;;", sheet.join("\n")), &[fresh(); 2]);
    let found = found(&with("A title;;;;;;;;\n;;;;;;;;"));
    assert!(found.puzzles.iter().all(|it| it.board() == fresh()) && !found.unreadable.is_empty());
}

#[test]
fn a_grid_is_never_padded() {
    let typed = rows(PUZZLE, "0", " ");
    assert_refuses(&typed[1..].join("\n"), 0, "rows: 8");
    assert_refuses(&format!("{}\n{SOLUTION}", typed[1..].join("\n")), 0, "RowCount");
    assert_refuses(&format!("1 2 3 4 5 6 7 8 9\n{}", typed[1..].join("\n")), 1, "rows: 8");
    for rows in [typed, rows(PUZZLE, "", ",")] {
        let short = changed(&rows, |number, row| row[if number == 5 { 2 } else { 0 }..].into());
        assert_refuses(&short, 4, "cells: 8");
    }
}

fn in_play() -> Board {
    entered(fresh(), &[("r1c1", 1), ("r1c2", 3)])
}

#[track_caller]
fn assert_gives(text: &str, boards: &[Board]) {
    let found = found(text);
    let read: Vec<Board> = found.puzzles.iter().map(|puzzle| puzzle.board()).collect();
    assert_eq!((&read[..], found.unreadable), (boards, vec![]), "{text}");
}

/// `extra` stands under a sound puzzle, which is read all the same.
#[track_caller]
fn assert_names(extra: &str, reason: &str) {
    let found = found(&format!("{}\n{extra}", fresh().givens()));
    assert_eq!(Vec::from_iter(found.puzzles.iter().map(|it| it.board())), [fresh()], "{extra}");
    assert!(format!("{:?}", found.unreadable[0].reason).contains(reason), "{found:?}");
}

fn digits(drawing: &str) -> Vec<u8> {
    one_line(drawing, "0").bytes().map(|byte| byte - b'0').collect()
}

#[test]
fn progress_goes_to_its_puzzle() {
    let (givens, state) = (fresh().givens().to_string(), in_play().state().to_string());
    let drawn = rows(&state, ".", "").join("\n");
    let marks = "12,,3,,45,,,,\n".repeat(9);
    let fixed: Vec<bool> = digits(&givens).iter().map(|&digit| digit != 0).collect();
    for text in [
        format!("[Puzzle]{PUZZLE}\n[State]\n{drawn}\n[PencilMarks]\n{marks}"),
        format!("{PUZZLE}\n\n{drawn}"),
        format!("Easy\n{state},{givens}"),
        format!(":0000:x:+1+3{}:::", &givens[2..]),
        json!({ "board": digits(&state), "first": givens, "notes": vec![[1, 2]; 81] }).to_string(),
        json!({ "puzzle": { "cells": givens }, "saved": { "cells": state } }).to_string(),
        json!({ "cells": digits(&state), "fixed": fixed }).to_string(),
    ] {
        assert_gives(&text, &[in_play()]);
    }
}

#[test]
fn the_answers_alone_are_no_puzzle() {
    let pairs = digits(PUZZLE).into_iter().zip(digits(SOLUTION));
    let answers: Vec<u8> = pairs.map(|(given, digit)| digit - given).collect();
    assert_gives(&json!({ "answers": answers, "clues": digits(PUZZLE) }).to_string(), &[fresh()]);
}

#[test]
fn the_grids_tell_progress_from_a_second_puzzle() {
    let (givens, state) = (fresh().givens().to_string(), in_play().state().to_string());
    assert_gives(&format!("The puzzle\n{givens}\nHow far I got\n{state}"), &[in_play()]);
    assert_refuses(&format!("{},{state}", &givens[..80]), 0, "cells: 80");
    let (puzzle, solution) = (grid(PUZZLE), grid(SOLUTION));
    let is_shown = |cell: Cell| puzzle[cell] != 0 || puzzle[Cell::new(80 - cell.index())] != 0;
    let easier = Grid::from_fn(|cell| if is_shown(cell) { solution[cell] } else { 0 });
    let (both, easier) = ([fresh(), Board::new(easier)], easier.to_string());
    assert_gives(&json!({ "a": givens, "current": easier }).to_string(), &both);
}

#[test]
fn each_line_of_a_bare_list_is_a_puzzle_whatever_its_end() {
    let boards = [fresh(), Board::new(*in_play().state())];
    for end in ["\r\n", "\n", "\r"] {
        assert_gives(&format!("{}{end}{}{end}", boards[0].givens(), boards[1].givens()), &boards);
    }
}

#[test]
fn a_format_keeps_its_moves_and_names_those_that_have_no_puzzle() {
    assert_gives(&format!("{PUZZLE}\n\nI001\nI019\nE00004\nI013\nI035\nI030"), &[in_play()]);
    assert_refuses("I001", 0, "Progress");
    assert_refuses(&format!("[State]\n{}", rows(PUZZLE, ".", "").join("\n")), 0, "Progress");
    let sdx = rows(PUZZLE, "12", " ").join("\n");
    assert_refuses(&sdx, 0, "PencilMarks");
    let unlike_givens = rows(PUZZLE, "00", " ").join("\n");
    assert_gives(&unlike_givens.replacen("00 00", "u1 u3", 1), &[in_play()]);
    let named = sudoku_lsp::exchange::read_file(unlike_givens.as_bytes(), "a.SDX");
    assert_eq!(named.puzzles[0].board(), fresh());
}

#[test]
fn a_mask_makes_a_full_grid_the_finished_game_unless_it_is_the_solution() {
    let is_open = Vec::from_iter(digits(PUZZLE).iter().map(|&digit| digit == 0));
    let mut record = json!({ "a": digits(SOLUTION), "open": is_open });
    let finished = found(&record.to_string()).puzzles[0].board();
    assert_eq!((finished.givens(), finished.state()), (&grid(PUZZLE), &grid(SOLUTION)));
    record["start"] = json!(digits(PUZZLE));
    assert_gives(&record.to_string(), &[fresh()]);
}

#[test]
fn a_packed_link_is_named_and_a_source_is_not() {
    for link in
        ["https://sudokupad.app/8jbG4z7qW2", "see www.sudoku.example/?s=2IdO7uUEHPCRVpXRDQ&d=3"]
    {
        assert_names(link, "Packed");
    }
    let sources = "From https://www.sudoku.example/daily/2024-05-09/puzzle17.html\n# http://sudoku.example/a1B2c3D4";
    assert_gives(&format!("{sources}\n{PUZZLE}"), &[fresh()]);
}

#[test]
fn opensudoku_keeps_its_progress_in_each_version() {
    let (givens, state) = (digits(PUZZLE), digits(&in_play().state().to_string()));
    for (version, notes) in [(1, "1,2,"), (1, "-"), (2, "3|"), (3, "3"), (4, "3|0"), (5, "3|0|2")] {
        let cell =
            |(given, digit): (&u8, &u8)| format!("{digit}|{notes}|{}|", u8::from(*given == 0));
        let cells: String = givens.iter().zip(&state).map(cell).collect();
        for (root, name) in [("opensudoku", "data"), ("opensudoku2", "cells_data")] {
            let game = format!("<game {name}='version: {version}&#10;{cells}'/>");
            assert_gives(&format!("<{root}><folder>{game}</folder></{root}>"), &[in_play()]);
        }
    }
    assert_refuses("<opensudoku>\n<game data='123'/>\n</opensudoku>", 1, "cells: 3");
    assert_refuses("<opensudoku>\n<game data='version: 6 1|'/></opensudoku>", 1, "SavedGame");
}

#[test]
fn a_puzzle_in_an_unknown_layout_is_named() {
    let puzzle = other().givens().to_string();
    let each = |write: &dyn Fn(usize, char) -> String| -> String {
        let givens = puzzle.chars().enumerate().filter(|it| it.1 != '.');
        givens.map(|(at, digit)| write(at, digit)).collect()
    };
    let objects: Vec<_> = digits(&puzzle).iter().map(|digit| json!({ "value": digit })).collect();
    for text in [
        each(&|at, digit| format!("{} {} {digit}\n", at / 9 + 1, at % 9 + 1)),
        each(&|at, digit| format!("r{}c{}={digit} ", at / 9 + 1, at % 9 + 1)),
        each(&|_, digit| format!("<td class=\"given\">{digit}</td>\n")),
        json!(objects).to_string(),
        "1 . . 2\n. 2 1 .\n2 . . 1\n. 1 2 .".into(),
    ] {
        assert_names(&text, "Leftovers");
    }
    assert_names(&puzzle.replace('.', " "), "Leftovers");
    assert_names(&format!("# {puzzle}"), "InComment");
    assert_names(&format!("S9B{}", "0204070z83081v038j".repeat(9)), "Packed");
}

#[test]
fn a_grid_that_is_no_puzzle_is_named() {
    let foreign: String = digits(SOLUTION).iter().map(|digit| (10 - digit).to_string()).collect();
    assert_names(&foreign, "Solution");
    assert_names(&"0".repeat(81), "NoGivens");
    assert_names(&"111222333\n".repeat(9), "Clashes");
    assert_names(&fresh().fields()[..81].replace(' ', "0"), "BoxOrder");
    assert_names(&other().givens().to_string().replacen('.', "x", 1), "'x'");
}

#[test]
fn titles_and_statistics_raise_no_alarm() {
    let facts = "Number of Givens: 25\nNumber of Guesses: 1\nTime: 0.123456 s\n2024-05-09\n";
    assert_gives(&format!("1\n9 9\n---- 1 ----\n{PUZZLE}\n{facts}"), &[fresh()]);
    let id = "3f786850e387550fdab836ed7e6dc881de23001b";
    let record = json!({ "id": "123456789", "hash": id, "box": [3, 3], "grid": digits(PUZZLE) });
    assert_gives(&format!("{record}\n{record}"), &[fresh(), fresh()]);
}

#[test]
fn json_is_refused_at_the_line_of_the_fault() {
    let mut cells = digits(PUZZLE);
    cells.pop();
    assert_refuses(&format!("{{\n\"a\": 1,\n\"grid\": {cells:?}\n}}"), 2, "cells: 80");
    assert_refuses(&format!("\n{}{}", "[".repeat(100_000), "]".repeat(100_000)), 1, "TooMany");
    assert_refuses(&format!("[{}", "0,".repeat(40_000)), 0, "JSON");
}

#[test]
fn a_line_of_json_may_be_of_any_length() {
    let text = json!(vec![digits(PUZZLE); 1000]).to_string();
    assert_gives(&text, &[fresh(); 1000]);
}

#[test]
fn the_state_of_the_games_own_board_is_no_puzzle() {
    assert_gives(&line(solved(fresh()), 1), &[solved(fresh())]);
}
