//! A document's text, and the one place that converts the protocol's positions.

use std::borrow::Cow;
use std::ops::Range;

use ropey::{Rope, RopeSlice};
use tower_lsp::lsp_types::{self as lsp, Position, TextEdit};

use crate::document::container::{self, SAMPLE_BYTES};
use crate::document::{Edit, Point, Text};
use crate::history::{Piece, pieces};
use crate::play::Refusal;
use crate::record::Span;
use crate::record::text::lines_with_ends;

const MOST_EDITS: usize = 1_000;

/// What a position's `character` counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PositionEncoding {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

/// Cloning is cheap, so a clone serves as a snapshot.
#[derive(Clone)]
pub struct Buffer {
    rope: Rope,
    pub encoding: PositionEncoding,
}

/// The lines in `old` have become `count` lines.
pub struct Splice {
    pub old: Range<usize>,
    pub count: usize,
}

impl Buffer {
    pub fn new(rope: Rope, encoding: PositionEncoding) -> Buffer {
        Buffer { rope, encoding }
    }

    pub fn apply(&mut self, range: Option<lsp::Range>, text: &str) -> Splice {
        let lines_before = self.line_count();
        let Some(range) = range else {
            self.rope = Rope::from_str(text);
            return Splice { old: 0..lines_before, count: self.line_count() };
        };
        let (a, b) = (self.char_at(range.start), self.char_at(range.end));
        let chars = a.min(b)..a.max(b);
        let old = self.rope.char_to_line(chars.start)
            ..(self.rope.char_to_line(chars.end) + 1).min(lines_before);
        self.rope.remove(chars.clone());
        self.rope.insert(chars.start, text);
        let untouched = old.start + (lines_before - old.end);
        Splice { old, count: self.line_count() - untouched }
    }

    pub fn bytes(&self) -> Vec<u8> {
        String::from(&self.rope).into_bytes()
    }

    /// The edits that give the text these lines, touching only those that differ.
    pub fn edits_to(&self, new: &[&[u8]]) -> Vec<TextEdit> {
        let old = Vec::from_iter((0..self.line_count()).map(|index| self.line(index)));
        let old = Vec::from_iter(old.iter().map(|line| &**line));
        let ends_open = self.rope.len_lines() == old.len();
        let edit = |Piece { old: lines, new: others }| {
            let (before, after) = (&old[lines.clone()], &new[others]);
            match (before, after) {
                _ if before == after => None,
                ([before], [after]) => Some(Edit::rewriting(lines.start, before, after)),
                _ => {
                    let mut text = String::from_iter(
                        after.iter().map(|it| String::from_utf8_lossy(it) + "\n"),
                    );
                    if ends_open && lines.start == old.len() {
                        text.insert(0, '\n');
                    }
                    let [start, end] = [lines.start, lines.end].map(|line| Point { line, byte: 0 });
                    Some(Edit { start, end, text })
                }
            }
        };
        self.text_edits(&Vec::from_iter(pieces(&old, new).into_iter().filter_map(edit)))
    }

    pub fn admit(&self) -> Result<(), Refusal> {
        let start = self.rope.slice(..self.rope.len_chars().min(SAMPLE_BYTES)).to_string();
        container::admit(start.as_bytes(), self.rope.len_bytes(), self.line_count())
    }

    /// Without its line end; `index` must be a line of the rope.
    fn content(&self, index: usize) -> RopeSlice<'_> {
        let line = self.rope.line(index);
        let ending = line
            .chars_at(line.len_chars())
            .reversed()
            .take(2)
            .take_while(|end| matches!(end, '\r' | '\n'));
        line.slice(..line.len_chars() - ending.count())
    }

    /// The bytes of a byte order mark that the client left in the text. It is no part of line 1.
    fn mark_len(&self, line: usize) -> usize {
        if line == 0 && self.rope.get_char(0) == Some('\u{feff}') {
            '\u{feff}'.len_utf8()
        } else {
            0
        }
    }

    /// A position past the end of its line or of the text means that end.
    fn char_at(&self, position: Position) -> usize {
        let (index, units) = (position.line as usize, position.character as usize);
        if index >= self.rope.len_lines() {
            return self.rope.len_chars();
        }
        let line = self.content(index);
        self.rope.line_to_char(index)
            + match self.encoding {
                PositionEncoding::Utf8 => line.byte_to_char(units.min(line.len_bytes())),
                PositionEncoding::Utf16 => line.utf16_cu_to_char(units.min(line.len_utf16_cu())),
                PositionEncoding::Utf32 => units.min(line.len_chars()),
            }
    }

    /// In characters, of which a line end is one. `None` if `to` comes first.
    pub fn distance(&self, from: Position, to: Position) -> Option<usize> {
        let between = self.rope.get_slice(self.char_at(from)..self.char_at(to))?.to_string();
        Some(between.chars().count() - between.matches("\r\n").count())
    }

    pub fn point(&self, position: Position) -> Point {
        let char_index = self.char_at(position);
        let line = self.rope.char_to_line(char_index);
        let byte = self.rope.char_to_byte(char_index) - self.rope.line_to_byte(line);
        Point { line, byte: byte.saturating_sub(self.mark_len(line)) }
    }

    pub fn position(&self, point: Point) -> Position {
        let last = self.rope.len_lines() - 1;
        let (index, byte) =
            if point.line > last { (last, usize::MAX) } else { (point.line, point.byte) };
        let line = self.content(index);
        let byte = byte.saturating_add(self.mark_len(index)).min(line.len_bytes());
        let units = match self.encoding {
            _ if line.len_bytes() == line.len_chars() => byte,
            PositionEncoding::Utf8 => line.char_to_byte(line.byte_to_char(byte)),
            PositionEncoding::Utf16 => line.char_to_utf16_cu(line.byte_to_char(byte)),
            PositionEncoding::Utf32 => line.byte_to_char(byte),
        };
        Position::new(index as u32, units as u32)
    }

    pub fn range(&self, line: usize, span: Span) -> lsp::Range {
        lsp::Range::new(
            self.position(Point { line, byte: span.start }),
            self.position(Point { line, byte: span.end }),
        )
    }

    /// The lines that a selection touches. One that ends at the start of a line leaves that line out.
    pub fn lines_in(&self, range: lsp::Range) -> Range<usize> {
        let (a, b) = (self.point(range.start), self.point(range.end));
        let (start, end) = (a.min(b), a.max(b));
        start.line..if end.byte == 0 && end.line > start.line { end.line } else { end.line + 1 }
    }

    /// Each edit costs us and the editor kilobytes, so past `MOST_EDITS` neighbours become one, with the
    /// text between them.
    pub fn text_edits(&self, edits: &[Edit]) -> Vec<TextEdit> {
        let is_in_order = edits.windows(2).all(|pair| pair[0].end <= pair[1].start);
        let together = if is_in_order { edits.len().div_ceil(MOST_EDITS).max(1) } else { 1 };
        edits.chunks(together).map(|run| self.joined(run)).collect()
    }

    fn joined(&self, run: &[Edit]) -> TextEdit {
        let mut whole = self.text_edit(&run[0]);
        for next in run[1..].iter().map(|edit| self.text_edit(edit)) {
            let between = self.char_at(whole.range.end)..self.char_at(next.range.start);
            whole.new_text.extend(self.rope.slice(between).chunks().chain([&*next.new_text]));
            whole.range.end = next.range.end;
        }
        whole
    }

    pub fn text_edit(&self, edit: &Edit) -> TextEdit {
        let text = if edit.text.contains('\n') {
            edit.text.replace('\n', self.line_end())
        } else {
            edit.text.clone()
        };
        TextEdit::new(lsp::Range::new(self.position(edit.start), self.position(edit.end)), text)
    }

    /// The first line's, or the game's where there is none yet.
    fn line_end(&self) -> &'static str {
        match self.rope.line(0).chars_at(self.content(0).len_chars()).collect::<String>().as_str() {
            "\n" => "\n",
            "\r" => "\r",
            _ => "\r\n",
        }
    }
}

impl Text for Buffer {
    fn line_count(&self) -> usize {
        let last = self.rope.len_lines() - 1;
        last + usize::from(self.rope.line(last).len_bytes() > self.mark_len(last))
    }

    fn line(&self, index: usize) -> Cow<'_, [u8]> {
        let Some(line) = self.rope.get_line(index) else { return Cow::Borrowed(&[]) };
        let content = |text: &str| self.mark_len(index)..text.trim_end_matches(['\r', '\n']).len();
        match Cow::from(line) {
            Cow::Borrowed(text) => Cow::Borrowed(&text.as_bytes()[content(text)]),
            Cow::Owned(text) => Cow::Owned(text.as_bytes()[content(&text)].to_vec()),
        }
    }

    /// Walks the rope's chunks, which spares a slice of the rope for each line.
    fn each_line(&self, lines: Range<usize>, visit: &mut dyn FnMut(&[u8])) {
        let byte_at = |line: usize| self.rope.line_to_byte(line.min(self.rope.len_lines()));
        let start = (byte_at(lines.start) + self.mark_len(lines.start)).min(byte_at(lines.end));
        let (mut pending, slice) = (Vec::new(), self.rope.byte_slice(start..byte_at(lines.end)));
        // No chunk ends between a CR and its LF.
        for (text, end) in slice.chunks().flat_map(|chunk| lines_with_ends(chunk.as_bytes())) {
            if end.is_empty() || !pending.is_empty() {
                pending.extend_from_slice(text);
            }
            if !end.is_empty() {
                visit(if pending.is_empty() { text } else { &pending });
                pending.clear();
            }
        }
        if !pending.is_empty() {
            visit(&pending);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_of_lines_is_the_same_as_each_line_alone() {
        let ends = ["\r\n", "\n", "\r", "\r\n\r\n"];
        let line =
            |number: usize| format!("{}{}", "ż1".repeat(number * 37 % 700), ends[number % 4]);
        let text = format!("\u{feff}{}last", (0..400).map(line).collect::<String>());
        let buffer = Buffer::new(Rope::from_str(&text), PositionEncoding::Utf16);
        for lines in [0..buffer.line_count(), 0..0, 0..1, 7..8, 250..300] {
            let mut run = Vec::new();
            buffer.each_line(lines.clone(), &mut |line| run.push(line.to_vec()));
            assert!(run == lines.map(|index| buffer.line(index).to_vec()).collect::<Vec<_>>());
        }
    }
}
