//! What holds for any bytes that are imported. The fuzz target shares it.

use sudoku_lsp::exchange;
use sudoku_lsp::messages::words;
use sudoku_lsp::record::text::decode;
use sudoku_lsp::sudoku::Cell;

pub fn check(bytes: &[u8]) {
    let text = String::from_utf8_lossy(&decode(bytes).0).into_owned();
    let unified = text.replace("\r\n", "\n");
    let lines: Vec<&str> = unified.split(['\r', '\n']).collect();
    let found = exchange::read(&text);
    for fault in &found.unreadable {
        assert!(fault.line < lines.len(), "{fault:?}");
        assert!(!words(&fault.reason).is_empty(), "{fault:?}");
    }
    assert!(found.puzzles.is_sorted_by_key(|puzzle| puzzle.lines.start));
    for puzzle in &found.puzzles {
        assert!(!puzzle.lines.is_empty() && puzzle.lines.end <= lines.len(), "{puzzle:?}");
        // A flat list in JSON is placed at its first line, so the digits are sought from there on.
        let source = lines[puzzle.lines.start..].concat();
        let may_be_spelled_otherwise =
            !source.is_ascii() || source.contains('\\') || source.to_lowercase().contains("true");
        for digit in 1..=9 {
            let given = Cell::all().filter(|&cell| puzzle.givens[cell] == digit).count();
            let written = source.matches(char::from(b'0' + digit)).count();
            assert!(
                given <= written || may_be_spelled_otherwise,
                "a digit was invented: {puzzle:?}"
            );
        }
        let again = exchange::read(&exchange::write::opensudoku(&[puzzle.givens])).puzzles;
        assert_eq!(Vec::from_iter(again.iter().map(|it| it.givens)), [puzzle.givens]);
    }
}
