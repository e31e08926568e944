//! Keys mean the same cells at any speed, and leave sound lines.

use proptest::prelude::*;
use proptest::sample::select;
use sudoku_lsp::document::Point;
use sudoku_lsp::ide::keys::{Keystroke, mend};
use sudoku_lsp::record::{Board, Field, Kind, Offset};

use super::config;
use crate::support::boards::*;

#[derive(Clone, Debug)]
enum Key {
    Type(String),
    Overtype(char),
    Backspace,
    Delete,
    /// Selects so many characters to the right, and replaces them.
    Replace(usize, String),
    LineAbove,
    Mend,
}

/// An editor with one cursor, which gets its mends only now and then.
struct Typist {
    settled: String,
    text: String,
    cursor: usize,
    steps: Vec<Vec<Keystroke>>,
}

fn point(text: &str, offset: usize) -> Point {
    let before = &text[..offset];
    Point { line: before.matches('\n').count(), byte: before.rsplit('\n').next().unwrap().len() }
}

fn offset(text: &str, point: Point) -> usize {
    text.split('\n').take(point.line).map(|line| line.len() + 1).sum::<usize>() + point.byte
}

impl Typist {
    fn at(lines: &[String], cursor: Point) -> Typist {
        let text = lines.join("\n") + "\n";
        Typist { settled: text.clone(), cursor: offset(&text, cursor), text, steps: Vec::new() }
    }

    fn replace(&mut self, back: usize, ahead: usize, inserted: &str) {
        let start = self.cursor
            - self.text[..self.cursor].chars().rev().take(back).map(char::len_utf8).sum::<usize>();
        let removed: String = self.text[start..].chars().take(back + ahead).collect();
        self.text.replace_range(start..start + removed.len(), inserted);
        self.steps.push(vec![Keystroke {
            start: point(&self.text, start),
            origin: Some(back),
            removed,
            inserted: inserted.into(),
        }]);
        self.cursor = start + inserted.len();
    }

    fn press(&mut self, key: &Key) {
        match key {
            Key::Type(text) => self.replace(0, 0, text),
            Key::Overtype(key) => self.replace(0, 1, &key.to_string()),
            Key::Backspace => self.replace(1, 0, ""),
            Key::Delete => self.replace(0, 1, ""),
            Key::Replace(count, text) => self.replace(0, *count, text),
            Key::LineAbove => {
                let cursor = std::mem::take(&mut self.cursor);
                self.replace(0, 0, &format!("{}\n", line(other(), 1)));
                self.cursor += cursor;
            }
            Key::Mend => self.mend(),
        }
    }

    fn mend(&mut self) {
        let before: Vec<&str> = self.settled.lines().collect();
        let cursor = point(&self.text, self.cursor);
        let mended = mend(&before, &std::mem::take(&mut self.steps), &[cursor]);
        let typed = self.text.clone();
        for edit in mended.edits.iter().rev() {
            self.text
                .replace_range(offset(&typed, edit.start)..offset(&typed, edit.end), &edit.text);
        }
        (self.settled, self.cursor) = (self.text.clone(), offset(&self.text, mended.cursors[0]));
    }
}

/// The boards, with the cursor at `at` of `field` on the last.
struct Model {
    boards: Vec<(Board, usize)>,
    field: Field,
    at: usize,
}

impl Model {
    /// False for a key that is not meant for cells.
    fn press(&mut self, key: &Key) -> bool {
        let (from, cleared, text) = match key {
            Key::Type(text) => (self.at, 0, text.clone()),
            Key::Overtype(key) => (self.at, 1, key.to_string()),
            Key::Backspace if self.at > 0 => (self.at - 1, 1, String::new()),
            Key::Backspace => return self.field == Field::State || self.boards.len() > 1,
            Key::Delete => (self.at, 1, String::new()),
            Key::Replace(count, text) => (self.at, *count, text.clone()),
            Key::LineAbove => {
                self.boards.insert(0, (other(), 1));
                return true;
            }
            Key::Mend => return true,
        };
        if text.ends_with('\n') && (self.field, from) == (Field::Pattern, 0) {
            return false;
        }
        let mut digits: Vec<u8> =
            text.bytes().filter(|it| b" 0123456789".contains(it)).map(|it| it & 15).collect();
        self.at = (from + digits.len()).min(81);
        if text.is_empty() || !digits.is_empty() {
            digits.resize(digits.len().max(cleared), 0);
        }
        let (before, id) = self.boards.pop().unwrap();
        let mut board = before;
        for (cell, digit) in Offset::all().skip(from).map(Offset::cell).zip(digits) {
            if self.field == Field::Pattern && board.givens()[cell] != digit {
                board = Board::new(*board.givens()).with(cell, Kind::Given, digit);
            } else if self.field == Field::State
                && board.kind(cell) != Kind::Given
                && board.state()[cell] != digit
            {
                board.set(cell, Kind::Entry, digit);
            }
        }
        if before.is_fresh()
            || self.field == Field::State
            || board.givens() == before.givens() && board == before
        {
            self.boards.push((board, id));
        } else {
            self.boards.extend([(before, id), (board, 10)]);
        }
        true
    }
}

fn any_key() -> impl Strategy<Value = Key> {
    prop_oneof![
        4 => "[0-9 ]|[0-9 ]|[ał|\n]|[0-9 x]{2,6}".prop_map(Key::Type),
        2 => select(&['5', ' ', 'x', 'ł'][..]).prop_map(Key::Overtype),
        3 => Just(Key::Backspace),
        2 => Just(Key::Delete),
        1 => (1..9usize, "|q|[1-9]").prop_map(|(count, text)| Key::Replace(count, text)),
        1 => Just(Key::LineAbove),
        3 => Just(Key::Mend),
    ]
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn keys_at_any_speed_do_what_the_model_does(
        field in select(&[Field::Pattern, Field::State][..]),
        at in prop_oneof![0..4usize, 0..=81usize, 76..=81usize],
        keys in prop::collection::vec(any_key(), 1..25),
    ) {
        let mut model = Model { boards: vec![(played(), 9)], field, at };
        let mut typist = Typist::at(&[line(played(), 9)], Point { line: 0, byte: field.span().start + at });
        for key in &keys {
            // A selection reaches no further than the typed text does.
            if typist.text.len() - typist.cursor < 12 {
                typist.mend();
            }
            if model.press(key) {
                typist.press(key);
            }
        }
        typist.mend();
        let expected: Vec<String> = model.boards.iter().map(|&(board, id)| line(board, id)).collect();
        prop_assert_eq!(typist.text.lines().collect::<Vec<_>>(), expected);
        let cursor = Point { line: model.boards.len() - 1, byte: field.span().start + model.at };
        prop_assert_eq!(point(&typist.text, typist.cursor), cursor);
    }

    #[test]
    fn any_edits_at_all_get_an_answer_that_can_be_applied(
        edits in prop::collection::vec((any::<prop::sample::Index>(), select(&[0, 0, 1, 3, 250][..]), "[15 |pł\n]{0,3}"), 1..12),
    ) {
        let mut typist = Typist::at(&[line(played(), 1), line(fresh(), 2)], Point { line: 0, byte: 0 });
        for (at, removed, inserted) in edits {
            let places: Vec<usize> = (0..=typist.text.len()).filter(|&at| typist.text.is_char_boundary(at)).collect();
            typist.cursor = *at.get(&places);
            typist.replace(0, removed, &inserted);
        }
        typist.mend();
        prop_assert!(typist.text.is_char_boundary(typist.cursor));
    }
}
