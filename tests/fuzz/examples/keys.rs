//! Any text, typed or pasted over any stretch of a line, and pasted on its board.

#![no_main]

use std::sync::atomic::AtomicBool;

use sudoku_lsp::document::Point;
use sudoku_lsp::ide::keys::{Keystroke, mend};
use sudoku_lsp::ide::session::{self, Move, Place, Scene, Session};
use sudoku_lsp::record::{Field, Record};

const SAMPLE: &str = include_str!("../../../sudoku.data");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [start, length, text @ ..] = bytes else { return };
    let (line, text) =
        (SAMPLE.lines().next().unwrap(), String::from_utf8_lossy(text).replace('\r', ""));
    let start = line.len().min(usize::from(*start));
    let end = line.len().min(start + usize::from(*length));
    typing_keeps_the_line_sound(line, start..end, &text);
    pasting_writes_sound_lines(line, text);
});

fn typing_keeps_the_line_sound(line: &str, span: std::ops::Range<usize>, text: &str) {
    let (start, removed) = (Point { line: 0, byte: span.start }, line[span.clone()].into());
    let key = Keystroke { start, removed, inserted: text.into(), origin: Some(0) };
    let mut typed = format!("{}{text}{}\n", &line[..span.start], &line[span.end..]);
    let cursor = key.end_of(text);
    for edit in mend(&vec![line], &[vec![key]], &[cursor]).edits.iter().rev() {
        let offset = |at: Point| {
            typed.split('\n').take(at.line).map(|it| it.len() + 1).sum::<usize>() + at.byte
        };
        typed.replace_range(offset(edit.start)..offset(edit.end), &edit.text);
    }
    // From the line's start it may be whole lines, and with a separator an action's edit.
    let is_in_cells =
        [Field::Pattern, Field::State].iter().any(|it| it.span().contains(&span.start));
    if is_in_cells && span.start > 0 && !text.contains('|') {
        assert!(Record::parse(typed.lines().next().unwrap().as_bytes()).is_sound(), "{typed}");
    }
}

fn pasting_writes_sound_lines(line: &str, text: String) {
    let scene = Scene {
        seed: 0,
        analysis: &invariants::judged(&vec![line]),
        text: &vec![line],
        refusal: None,
        is_read_only: false,
        notebook_of: &|_, _| Default::default(),
        rate: &|_| None,
        cancelled: &AtomicBool::new(false),
    };
    let played =
        session::play(&scene, &Session::default(), &Place::default(), &Move::Paste { text });
    for edit in played.edits.iter().filter(|edit| edit.text.contains('\n')) {
        assert!(
            edit.text.lines().all(|it| it.is_empty() || Record::parse(it.as_bytes()).is_sound())
        );
    }
}
