//! A place in a source, which knows the number of its line.

use crate::record::text::lines_with_ends;

#[derive(Clone)]
pub struct Lines<'a> {
    pub rest: &'a str,
    /// From 0.
    pub number: usize,
    pub above: &'a str,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Lines<'a> {
        Lines { rest: text, number: 0, above: "" }
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    /// Goes on to the start of `part`, which is a slice of the rest, and returns its line.
    pub fn reach(&mut self, part: &str) -> usize {
        let (passed, rest) = self.rest.split_at(part.as_ptr().addr() - self.rest.as_ptr().addr());
        let ends = lines_with_ends(passed.as_bytes()).filter(|(_, end)| !end.is_empty());
        let is_in_line_end = passed.ends_with('\r') && rest.starts_with('\n');
        (self.rest, self.number) = (rest, self.number + ends.count() - usize::from(is_in_line_end));
        self.number
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (line, end) = lines_with_ends(self.rest.as_bytes()).next()?;
        (self.above, self.rest) = (&self.rest[..line.len()], &self.rest[line.len() + end.len()..]);
        self.number += 1;
        Some(self.above)
    }
}
