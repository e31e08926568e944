//! Files that are legal but hostile, each of about `count` boards' worth of lines.

use sudoku_lsp::record::Board;
use sudoku_lsp::sudoku::Grid;

pub fn shapes(puzzles: &[Grid], count: usize) -> Vec<(&'static str, String)> {
    let fields = |number: usize| Board::new(puzzles[number % puzzles.len()]).fields();
    let (first, long_id) = (fields(0), "1".repeat(60_000));
    let file = |lines: usize, line: &dyn Fn(usize) -> String| {
        format!("{first}0\r\n")
            + &(1..=lines).map(|number| line(number) + "\r\n").collect::<String>()
    };
    let without_a_letter = |number| format!("{}{number}", fields(number).replacen('p', "", 1));
    let conflict =
        |n| format!("<<<<<<<\r\n{}{n}\r\n=======\r\n{}{n}\r\n>>>>>>>", fields(n), fields(n + 1));
    vec![
        ("all blank", file(10 * count, &|_| String::new())),
        ("all damaged", file(count, &without_a_letter)),
        (
            "all in halves",
            file(count, &|n| format!("{}\r\n{}{n}", &fields(n)[..100], &fields(n)[100..])),
        ),
        ("all conflicts", file(count / 2, &conflict)),
        ("all one id", file(count, &|number| fields(number) + "7")),
        ("all one puzzle", file(count, &|number| format!("{first}{number}"))),
        ("very long lines", file(count / 240, &|_| format!("{first}{long_id}"))),
    ]
}
