//! Line numbers, for the readers that go by bytes.

/// Where the line that runs through `from` ends, and where the next starts.
pub fn end_of_line(text: &str, from: usize) -> (usize, usize) {
    let rest = &text.as_bytes()[from..];
    match memchr::memchr2(b'\r', b'\n', rest) {
        Some(at) if rest[at..].starts_with(b"\r\n") => (from + at, from + at + 2),
        Some(at) => (from + at, from + at + 1),
        None => (text.len(), text.len()),
    }
}

pub struct LineCounter<'a> {
    text: &'a [u8],
    counted: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str, first_line: usize) -> LineCounter<'a> {
        LineCounter { text: text.as_bytes(), counted: 0, line: first_line }
    }

    /// The line of the byte at `offset`. It only counts forwards.
    pub fn line_at(&mut self, offset: usize) -> usize {
        let end = offset.min(self.text.len().saturating_sub(1)).max(self.counted);
        for at in self.counted..end {
            let is_lone_return = self.text[at] == b'\r' && self.text[at + 1] != b'\n';
            self.line += usize::from(self.text[at] == b'\n' || is_lone_return);
        }
        self.counted = end;
        self.line
    }
}
