//! A file as bytes: its encoding, its line ends and its size.

use std::borrow::Cow;

use crate::play::Refusal;
use crate::record::repair::is_recognisable;
use crate::record::text::{Encoding, decode, lines_with_ends};

pub const MAX_FILE_BYTES: usize = 256 * 1024 * 1024;
pub const MAX_LINES: usize = 1_000_000;

/// How much of a file is looked at to tell whether it is binary.
pub const SAMPLE_BYTES: usize = 16 * 1024;

/// Refuses a file whose lines are not to be read at all. `start` is its text, or the start of it.
pub fn admit(start: &[u8], bytes: usize, lines: usize) -> Result<(), Refusal> {
    let sample = &start[..start.len().min(SAMPLE_BYTES)];
    // Counted in narrow lanes, which a sample cannot overflow.
    let controls: u16 =
        sample.iter().map(|&byte| u16::from((byte < 9) | (14..26).contains(&byte))).sum();
    let looks_binary = sample.contains(&0) || usize::from(controls) > 1 + sample.len() / 50;
    if bytes > MAX_FILE_BYTES {
        Err(Refusal::TooManyBytes)
    } else if looks_binary && !lines_with_ends(sample).any(|(line, _)| is_recognisable(line)) {
        Err(Refusal::Binary)
    } else if lines > MAX_LINES {
        Err(Refusal::TooManyLines)
    } else {
        Ok(())
    }
}

/// A file's text as plain bytes, with no byte order mark.
pub struct Container<'a> {
    text: Cow<'a, [u8]>,
    encoding: Encoding,
    /// Where each line's text ends, and where its line end does.
    ends: Vec<(u32, u32)>,
}

impl<'a> Container<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Container<'a>, Refusal> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Refusal::TooManyBytes);
        }
        let (text, encoding) = decode(bytes);
        let ends = lines_with_ends(&text).scan(0, |at, (line, end)| {
            *at += (line.len() + end.len()) as u32;
            Some((*at - end.len() as u32, *at))
        });
        let ends: Vec<_> = ends.take(MAX_LINES + 1).collect();
        admit(&text, text.len(), ends.len())?;
        Ok(Container { text, encoding, ends })
    }

    /// Each line with its line end, and the length of its text.
    pub fn split(&self) -> impl Iterator<Item = (&[u8], usize)> {
        let starts = std::iter::once(0).chain(self.ends.iter().map(|ends| ends.1 as usize));
        starts.zip(&self.ends).map(|(start, &(text_end, end))| {
            (&self.text[start..end as usize], text_end as usize - start)
        })
    }

    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn lines(&self) -> Vec<&[u8]> {
        self.split().map(|(line, len)| &line[..len]).collect()
    }

    /// The lines with their line ends.
    pub fn ended_lines(&self) -> Vec<&[u8]> {
        self.split().map(|(line, _)| line).collect()
    }
}

/// The lines as the game writes them.
pub fn game_bytes(lines: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(lines.iter().map(|line| line.as_ref().len() + 2).sum());
    for line in lines {
        bytes.extend_from_slice(line.as_ref());
        bytes.extend_from_slice(b"\r\n");
    }
    bytes
}
