//! One line's safe repair and its likeliest reading. With no document around it, this is much the faster target.

#![no_main]

use sudoku_lsp::record::repair::{Mended, likeliest, safe};
use sudoku_lsp::record::{Board, Field};

fn assert_comes_from(line: &[u8], mended: &Mended) {
    let fields = mended.board.fields().into_bytes();
    assert_eq!(Board::read(&fields), Some(mended.board));
    let count = |text: &[u8], digit: u8| text.iter().filter(|&&byte| byte == digit).count();
    let kept = [&fields[Field::State.span()], mended.id].concat();
    for digit in b'1'..=b'9' {
        assert!(count(&kept, digit) <= count(line, digit), "a digit was invented");
    }
}

libfuzzer_sys::fuzz_target!(|line: &[u8]| {
    if line.iter().any(|byte| b"\r\n".contains(byte)) {
        return;
    }
    if let Some(mended) = safe(line) {
        assert_comes_from(line, &mended);
        assert_eq!(safe(&mended.line()).map(|again| again.board), Some(mended.board));
    } else if let Some(reading) = likeliest(line).filter(|it| it.assumed.from_solution == 0) {
        assert_comes_from(line, &reading.mended);
    }
});
