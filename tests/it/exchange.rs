//! Other programs' formats are read exactly, or not at all.

use sudoku_lsp::exchange::{Found, read};
use sudoku_lsp::messages::words;

use crate::support::boards::{PUZZLE, SOLUTION, fresh, grid, line, played, solved};

fn found(text: &str) -> Found {
    read(&text.lines().map(str::as_bytes).collect::<Vec<_>>())
}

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
    assert_eq!(found.puzzles, [], "{text}");
    assert_eq!(found.unreadable[0].line, line, "{found:?}");
    assert!(words(&found.unreadable[0].reason).contains(reason), "{found:?}");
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
    assert_refuses(&format!("{},{solution}", &puzzle[2..]), 0, "leading zeros");
    assert_refuses("puzzle;level\n6,00073E+78;easy", 1, "7E+80");
    assert_refuses(&format!("{:0<81}", &solution[..15]), 0, "rounded");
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
            assert_refuses(&format!("{sheet}\n,,,,,,,,"), usize::from(blank == 0), "put 0");
        }
    }
}

#[test]
fn a_line_inside_a_grid_moves_no_row() {
    let sheet = rows(PUZZLE, "", ",");
    let with = |extra: &str| format!("{}\n{extra}\n{}", sheet[0], sheet[1..].join("\n"));
    assert_reads(&with(""), PUZZLE);
    assert_reads(&with("# a comment"), PUZZLE);
    assert_refuses(&with("A title,,,,,,,,\n,,,,,,,,"), 0, "1 row");
}

#[test]
fn a_grid_is_never_padded() {
    let typed = rows(PUZZLE, "0", " ");
    assert_refuses(&typed[1..].join("\n"), 0, "8 rows");
    assert_refuses(&format!("{}\n{SOLUTION}", typed[1..].join("\n")), 0, "8 rows");
    assert_refuses(&format!("1 2 3 4 5 6 7 8 9\n{}", typed[1..].join("\n")), 1, "8 rows");
    for rows in [typed, rows(PUZZLE, "", ",")] {
        let short = changed(&rows, |number, row| row[if number == 5 { 2 } else { 0 }..].into());
        assert_refuses(&short, 4, "8 cells");
    }
}

#[test]
fn saved_games_give_their_givens() {
    let state = rows(&played().state().to_string(), ".", "").join("\n");
    assert_reads(&format!("[Puzzle]{PUZZLE}\n[State]\n{state}"), PUZZLE);
    let cells: String = (one_line(PUZZLE, "0").chars().zip(one_line(SOLUTION, "").chars()))
        .map(|(given, digit)| format!("{digit}|-|{}|", u8::from(given == '0')))
        .collect();
    assert_reads(
        &format!("<opensudoku><game data='version: 1&#10;{cells}'/></opensudoku>"),
        PUZZLE,
    );
    assert_refuses("<opensudoku>\n<game data='123'/>\n</opensudoku>", 1, "81 digits");
}

#[test]
fn the_state_of_the_games_own_board_is_no_puzzle() {
    assert_eq!(found(&line(solved(fresh()), 1)), Found { own_lines: vec![0], ..Found::default() });
}
