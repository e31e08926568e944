//! Reading and changing lines, whoever stores them.

use std::borrow::Cow;
use std::ops::Range;

/// A file's lines, without their line ends. What follows the last line end is a line only if it
/// holds something.
pub trait Text: Sync {
    fn line_count(&self) -> usize;

    /// Empty past the end.
    fn line(&self, index: usize) -> Cow<'_, [u8]>;

    /// The same for a run of lines, where that can be quicker.
    fn each_line(&self, lines: Range<usize>, visit: &mut dyn FnMut(&[u8])) {
        lines.for_each(|index| visit(&self.line(index)));
    }
}

impl<T: AsRef<[u8]> + Sync> Text for Vec<T> {
    fn line_count(&self) -> usize {
        self.len()
    }

    fn line(&self, index: usize) -> Cow<'_, [u8]> {
        Cow::Borrowed(self.get(index).map_or(&[], T::as_ref))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub line: usize,
    pub byte: usize,
}

/// `text` uses `\n` for a line end; whoever applies the edit writes the buffer's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub start: Point,
    pub end: Point,
    pub text: String,
}

impl Edit {
    pub fn within(line: usize, span: Range<usize>, text: impl Into<String>) -> Edit {
        Edit {
            start: Point { line, byte: span.start },
            end: Point { line, byte: span.end },
            text: text.into(),
        }
    }

    /// Turns `old` into `new` at the start of a line, touching only the stretch that differs.
    pub fn rewriting(line: usize, old: &[u8], new: &[u8]) -> Edit {
        // Only ASCII is skipped, so that no character is cut in two.
        let same = |(a, b): &(&u8, &u8)| a == b && a.is_ascii();
        let prefix = old.iter().zip(new).take_while(same).count();
        let suffix =
            old[prefix..].iter().rev().zip(new[prefix..].iter().rev()).take_while(same).count();
        Edit::within(
            line,
            prefix..old.len() - suffix,
            String::from_utf8_lossy(&new[prefix..new.len() - suffix]),
        )
    }

    /// Inserts before the line's own end, so that it also works on a last line that has none.
    pub fn adding_after(text: &dyn Text, line: usize, new: &str) -> Edit {
        let end = text.line(line).len();
        Edit::within(line, end..end, format!("\n{new}"))
    }

    /// Adds a last line, and says which that is. An empty last line is used up: Neovim shows one in an empty file.
    pub fn appending(text: &dyn Text, new: &str) -> (usize, Edit) {
        match text.line_count().checked_sub(1) {
            None => (0, Edit::within(0, 0..0, format!("{new}\n"))),
            Some(last) if text.line(last).is_empty() => (last, Edit::within(last, 0..0, new)),
            Some(last) => (last + 1, Edit::adding_after(text, last, new)),
        }
    }

    /// Puts `new` in place of whole lines.
    pub fn replacing_lines(text: &dyn Text, old: Range<usize>, new: &[Vec<u8>]) -> Edit {
        let (start, last) = (Point { line: old.start, byte: 0 }, old.end - 1);
        match new {
            [] => Edit { start, ..Edit::deleting(last) },
            [line] if old.len() == 1 => Edit::rewriting(last, &text.line(last), line),
            _ => Edit {
                start,
                end: Point { line: last, byte: text.line(last).len() },
                text: String::from_utf8_lossy(&new.join(&b'\n')).into(),
            },
        }
    }

    /// Makes it in `lines`. Returns those that it replaced, and how many stand there now.
    pub fn apply(&self, lines: &mut Vec<Vec<u8>>) -> (Range<usize>, usize) {
        let whole = [
            &lines.line(self.start.line)[..self.start.byte],
            self.text.as_bytes(),
            &lines.line(self.end.line)[self.end.byte..],
        ]
        .concat();
        let mut new = Vec::from_iter(whole.split(|&byte| byte == b'\n').map(Vec::from));
        new.pop_if(|last| last.is_empty() && self.end.line >= lines.len());
        let (old, count) = (self.start.line..lines.len().min(self.end.line + 1), new.len());
        lines.splice(old.clone(), new);
        (old, count)
    }

    pub fn deleting(line: usize) -> Edit {
        Edit {
            start: Point { line, byte: 0 },
            end: Point { line: line + 1, byte: 0 },
            text: String::new(),
        }
    }
}
