//! Any bytes as a file: its encoding, its lines, and their diagnostics.

#![no_main]

use sudoku_lsp::document::container::Container;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(container) = Container::open(bytes) else { return };
    assert_eq!(container.ended_lines().concat(), container.text());
    container.lines().into_iter().for_each(invariants::parsing_is_faithful);
});
