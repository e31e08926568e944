use base64::Engine;
use serde_json::json;
use sudoku_lsp::record::Field;

use crate::support::boards::*;
use crate::support::editor::*;

#[test]
fn the_board_is_drawn_in_row_order_with_the_cursor_marked() {
    let mut editor = Editor::opened("eglot", &file(&[line(entered(played(), &[("r2c2", 4)]), 7)]));
    insta::assert_snapshot!(editor.hover(0, column(Field::Type, "r5c4")), @"
    Board 7: 28 of 81 filled, one solution, hard 4.0
       c1 c2 c3   c4 c5 c6   c7 c8 c9
    r1  1+ .  6  | .  .  .  | 7  2  8
    r2  4! 4! .  | .  .  .  | .  .  .
    r3  .  .  7  | 1  .  .  | .  .  .
       ----------+----------+---------
    r4  .  .  .  | .  .  .  | .  .  2
    r5  8  1  2  |[3+]9  6  | .  4  .
    r6  .  .  .  | .  7  1  | 9  .  .
       ----------+----------+---------
    r7  .  .  .  | 7  4  .  | .  3  .
    r8  .  9  .  | .  .  .  | .  .  .
    r9  .  .  .  | 6  3  .  | 4  .  9*
       + entry   * hint   ! conflict
    r5c4: entry 3
    ");
}

#[test]
fn every_client_gets_the_board_anywhere_on_the_line() {
    for client in CLIENTS {
        let mut editor = Editor::opened(client, &file(&[line(played(), 7)]));
        for character in [0, 81, 200, 246, 247] {
            let hover = editor.hover(0, character);
            assert!(hover.contains("r5  8  1  2  | 3+ 9  6  | .  4  ."), "{hover}");
            assert_eq!(hover.contains("```"), client != "eglot");
        }
        assert_eq!(editor.hover(1, 0), "");
    }
}

#[test]
fn a_damaged_line_shows_what_can_be_read() {
    let sound = line(played(), 7);
    let lines = [
        overtyped(&sound, Field::State, "r1c3", "5"),
        sound[1..].into(),
        sound[..100].into(),
        "12 34".into(),
    ];
    let mut editor = Editor::opened("eglot", &file(&lines));
    for (index, row) in
        ["r1  1+ .  ?  |", "r1  1+ .  6  |", "r1  ?  .  6  |", "no board can be read"]
            .iter()
            .enumerate()
    {
        let hover = editor.hover(index, 160);
        assert!(hover.contains(row) && hover.contains("Damaged line"), "{hover}");
    }
}

#[test]
fn a_client_that_names_its_theme_gets_an_image_without_the_solution() {
    let mut editor = Editor::opened("vscode", &file(&[line(played(), 7)]));
    let mut image = |theme: &str| {
        editor.notify("sudoku/didChangeTheme", json!({ "theme": theme }));
        let hover = editor.hover(0, 0);
        let encoded = hover.split("base64,").nth(1).unwrap().split(')').next().unwrap();
        String::from_utf8(base64::engine::general_purpose::STANDARD.decode(encoded).unwrap())
            .unwrap()
    };
    let dark = image("dark");
    let nines = sudoku_lsp::sudoku::Cell::all().filter(|&cell| played().state()[cell] == 9).count();
    assert_eq!(dark.matches(">9</text>").count(), nines);
    assert_ne!(dark, image("light"));
}

#[test]
fn styled_lines_are_the_lines_of_the_hover() {
    let mut editor = Editor::opened("neovim", &file(&[line(played(), 7)]));
    let styled = editor.query("sudoku/styledHover", json!({ "position": at(0, 0) }));
    let spans = styled["lines"][1].as_array().unwrap();
    assert!(spans.contains(&json!({ "text": "1+", "style": "entry" })), "{spans:?}");
    let text: String = spans.iter().map(|span| span["text"].as_str().unwrap()).collect();
    assert!(editor.hover(0, 0).lines().any(|line| line == text));
}
