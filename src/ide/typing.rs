//! Digits typed straight into Pattern or State.
//!
//! An editor drops an on-type edit when more was typed before it arrived. So the keys are remembered
//! from the last moment that the line was valid, and each answer mends all of them.

use crate::document::Edit;
use crate::play;
use crate::record::{Board, Field, ID_START, Id, Offset, Record, Span};

/// More lines than anyone reaches while an editor is busy.
const REMEMBERED_LINES: usize = 16;

/// The lines whose keys may not be in their cells yet.
#[derive(Default)]
pub struct Unmended(Vec<Typing>);

impl Unmended {
    /// Notes that `text` replaces `span` of `old`, which is line `line`.
    pub fn note(&mut self, line: usize, old: &[u8], span: Span, text: &[u8]) {
        let typing = self.0.extract_if(.., |typing| typing.line == line).next();
        self.0.extend(match typing {
            Some(typing) if text.is_empty() => typing.without(span),
            _ => Typing::after(typing, line, old, span, text),
        });
        if self.0.len() > REMEMBERED_LINES {
            self.0.remove(0);
        }
    }

    /// The edits that put the keys into their cells. `now` is line `line`, with the cursor at `cursor`.
    pub fn edits(
        &mut self,
        line: usize,
        now: &[u8],
        cursor: usize,
        free_id: &Id,
    ) -> Option<Vec<Edit>> {
        Some(self.0.iter_mut().find(|typing| typing.line == line)?.edits(now, cursor, free_id))
    }
}

struct Typing {
    line: usize,
    /// The line before the first key.
    before: Vec<u8>,
    board: Board,
    /// For each character now on the line, its column before the first key; for a typed one, the
    /// column that it was aimed at, and whether it was inserted.
    columns: Vec<(usize, bool)>,
    keys: Vec<(usize, u8)>,
    /// Where the last key left the cursor.
    cursor: usize,
    /// Whether the editor has asked about the last key. If not, it may have been a paste.
    was_asked: bool,
    is_one_burst: bool,
}

fn is_key(byte: &u8) -> bool {
    matches!(byte, b'0'..=b'9' | b' ')
}

/// The field that a key at `column` is aimed at, counting the place just past its end.
fn field_at(column: usize) -> Option<Field> {
    [Field::Pattern, Field::State]
        .into_iter()
        .find(|field| (field.span().start..=field.span().end).contains(&column))
}

impl Typing {
    /// What is being typed once `text` has replaced `span` of `old`, which is line `line`.
    fn after(
        typing: Option<Typing>,
        line: usize,
        old: &[u8],
        span: Span,
        text: &[u8],
    ) -> Option<Typing> {
        if text.is_empty()
            || text.len() > 81
            || !text.iter().all(is_key)
            || ![0, text.len()].contains(&span.len())
        {
            return None;
        }
        let unfinished = typing.filter(|typing| typing.columns.len() == old.len());
        let mut typing =
            match unfinished.filter(|typing| typing.played().line(&typing.before) != old) {
                Some(typing) => typing,
                None => Typing::start(line, old, span.start)?,
            };
        typing.is_one_burst &= typing.was_asked || span.start == typing.cursor;
        for (at, &key) in (span.start..).zip(text) {
            let previous = at.checked_sub(1).and_then(|before| typing.columns.get(before));
            let column = match previous {
                Some(&(column, true)) if span.is_empty() => column + 1,
                _ => typing.columns.get(at)?.0,
            };
            // Keys that run over the end of a field are dropped; one that starts elsewhere is not ours.
            if at != typing.cursor && at == span.start {
                field_at(column)?;
            }
            if span.is_empty() {
                typing.columns.insert(at, (column, true));
            }
            typing.keys.push((column, key));
        }
        Some(Typing { cursor: span.start + text.len(), was_asked: false, ..typing })
    }

    /// What is left once Backspace has deleted `span`, if that holds only the last keys.
    fn without(mut self, span: Span) -> Option<Typing> {
        let kept = self.keys.len().checked_sub(span.len()).filter(|&kept| kept > 0)?;
        let last_keys = self.keys[kept..].iter().map(|key| (key.0, true));
        if span.end != self.cursor || !self.columns.drain(span.clone()).eq(last_keys) {
            return None;
        }
        self.keys.truncate(kept);
        Some(Typing { cursor: span.start, ..self })
    }

    fn start(line: usize, before: &[u8], cursor: usize) -> Option<Typing> {
        let record = Record::parse(before);
        field_at(cursor)?;
        Some(Typing {
            line,
            board: record.id.and(record.board)?,
            before: before.to_vec(),
            columns: (0..before.len()).map(|column| (column, false)).collect(),
            keys: Vec::new(),
            cursor,
            was_asked: false,
            is_one_burst: true,
        })
    }

    fn edits(&mut self, now: &[u8], cursor: usize, free_id: &Id) -> Vec<Edit> {
        let line = self.line;
        if now.len() != self.columns.len() {
            return Vec::new();
        }
        self.was_asked = true;
        let inserted = now.len() - self.before.len();
        // Some editors report a key typed beside its like at the wrong end of the run. The cursor knows.
        let by_cursor = cursor.checked_sub(inserted).filter(|&start| {
            inserted == self.keys.len()
                && field_at(start).is_some()
                && now.get(start..cursor).is_some_and(|keys| keys.iter().all(is_key))
                && [&now[..start], &now[cursor..]].concat() == self.before
        });
        if let Some(start) = by_cursor {
            self.keys = (start..cursor).map(|column| (column, now[column])).collect();
        } else if !self.is_one_burst {
            return Vec::new();
        }
        let cursor = if by_cursor.is_some() { cursor } else { self.cursor };
        let played = self.played();
        let field_end = self
            .keys
            .first()
            .and_then(|key| field_at(key.0))
            .map_or(ID_START, |field| field.span().end);
        let pushed =
            cursor.min(field_end).max(self.keys.last().map_or(0, |key| key.0).min(field_end));
        let mut edits = mend(line, now, &played.line(&self.before), pushed..pushed + inserted);
        if played.is_new {
            // The old board goes above, so that the cursor stays on the new one for the next digit.
            let old = format!("{}\n", String::from_utf8_lossy(&self.before));
            match edits.first_mut().filter(|edit| edit.start.byte == 0) {
                Some(first) => first.text.insert_str(0, &old),
                None => edits.insert(0, Edit::within(line, 0..0, old)),
            }
            edits.push(Edit::within(line, ID_START + inserted..now.len(), free_id.to_string()));
        }
        edits
    }

    fn played(&self) -> Played {
        let mut played = Played { board: self.board, is_new: false };
        let mut overran = None;
        for &(column, key) in &self.keys {
            let field = field_at(column)
                .filter(|field| column < field.span().end && overran != Some(column));
            let Some(field) = field else {
                overran = Some(column + 1);
                continue;
            };
            let (cell, digit) = (Offset::new(column - field.span().start).cell(), key & 0x0f);
            if field == Field::State {
                played.board = play::entered(&played.board, cell, digit).unwrap_or(played.board);
            } else if let Some(board) = play::given(&played.board, cell, digit) {
                played.is_new |= play::is_another_board(&played.board, &board);
                played.board = board;
            }
        }
        played
    }
}

struct Played {
    board: Board,
    /// The givens of a board with entries were changed, which makes a new board.
    is_new: bool,
}

impl Played {
    fn line(&self, before: &[u8]) -> Vec<u8> {
        [self.board.fields().as_bytes(), &before[ID_START..]].concat()
    }
}

/// Deletes `pushed`, the characters that the keys pushed aside, and replaces those that still differ.
/// The typed ones stay where they can, and the cursor with them.
fn mend(line: usize, now: &[u8], wanted: &[u8], pushed: Span) -> Vec<Edit> {
    let kept = (0..now.len()).filter(|at| !pushed.contains(at));
    let differing = kept.zip(wanted).filter(|&(at, &byte)| now[at] != byte);
    let mut edits: Vec<Edit> =
        differing.map(|(at, &byte)| Edit::within(line, at..at + 1, char::from(byte))).collect();
    edits.extend((!pushed.is_empty()).then(|| Edit::within(line, pushed, "")));
    edits.sort_by_key(|edit| edit.start);
    edits
}
