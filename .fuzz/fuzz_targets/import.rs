//! Any bytes as another program's file.

#![no_main]

use sudoku_lsp::document::container::Container;
use sudoku_lsp::exchange;
use sudoku_lsp::messages::words;
use sudoku_lsp::sudoku::Cell;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(container) = Container::open(bytes) else { return };
    let lines = container.lines();
    let found = exchange::read(&lines);
    for problem in &found.unreadable {
        assert!(problem.line < lines.len(), "{problem:?}");
        assert!(!words(&problem.reason).contains(char::is_control), "{problem:?}");
    }
    assert!(found.puzzles.is_sorted_by_key(|puzzle| puzzle.lines.start));
    for puzzle in &found.puzzles {
        let digits = Cell::all().map(|cell| b'0' + puzzle.givens[cell]);
        let row_order: Vec<u8> = digits.collect();
        let source = lines[puzzle.lines.clone()].concat();
        for digit in b'1'..=b'9' {
            let count = |text: &[u8]| text.iter().filter(|&&byte| byte == digit).count();
            assert!(count(&row_order) <= count(&source), "a digit was invented: {puzzle:?}");
        }
        // No real puzzle has fewer givens.
        if puzzle.givens.count() >= 17 {
            let again = exchange::read(&[&row_order]).puzzles;
            assert_eq!(again.iter().map(|it| it.givens).collect::<Vec<_>>(), [puzzle.givens]);
        }
    }
});
