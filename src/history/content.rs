//! One version of the file, as lines, and whether its end may be missing.

use crate::document::container::Container;
use crate::document::is_ours;
use crate::play::Refusal;
use crate::record::{Board, ID_START, Id, Record, chars, repair};

pub struct Content<'a> {
    pub bytes: &'a [u8],
    container: Container<'a>,
    /// It is empty, has NULs, or ends in a damaged line or without a line end.
    pub is_cut: bool,
}

impl<'a> Content<'a> {
    /// Unlike a `Container`, it also opens what a crash leaves: NULs, or too little to know a board by.
    pub fn open(bytes: &'a [u8]) -> Result<Content<'a>, Refusal> {
        let leading_nuls = bytes.iter().take_while(|&&byte| byte == 0).count();
        let opened = Container::open(&bytes[leading_nuls.saturating_sub(2) & !1..]);
        let container = match opened.map(|it| (is_ours(&it.lines()), it)) {
            Ok((true, container)) => container,
            Ok(_) | Err(Refusal::Binary) if is_debris(bytes) => Container::open(&[])?,
            Ok(_) => return Err(Refusal::NotOurs),
            Err(refusal) => return Err(refusal),
        };
        let last = container.lines().into_iter().rfind(|line| !chars::is_blank(line));
        let is_whole = |line| repair::safe(line).is_some_and(|it| Id::parse(it.id).is_some());
        let text = container.text();
        // Unless every line ends so, a last CR is half a line end.
        let has_end = text.ends_with(b"\n") || text.ends_with(b"\r") && !text.contains(&b'\n');
        let is_cut = !last.is_some_and(is_whole) || !has_end || memchr::memchr(0, text).is_some();
        Ok(Content { bytes, container, is_cut })
    }

    /// Anything that is not the game's file counts as an empty one.
    pub fn or_empty(bytes: &'a [u8]) -> Content<'a> {
        Content::open(bytes).or_else(|_| Content::open(&[])).expect("an empty file opens")
    }

    pub fn container(&self) -> &Container<'a> {
        &self.container
    }

    pub fn lines(&self) -> Vec<&[u8]> {
        self.container.lines()
    }

    /// Those on sound lines.
    pub fn boards(&self) -> Vec<(Board, Id)> {
        let board =
            |line| Board::read(line).and_then(|it| Some((it, Id::parse(&line[ID_START..])?)));
        self.lines().into_iter().filter_map(board).collect()
    }

    pub fn damaged_lines(&self) -> usize {
        self.lines().into_iter().filter(|line| !Record::parse(line).is_sound()).count()
    }

    pub fn is_empty(&self) -> bool {
        self.lines().into_iter().all(chars::is_blank)
    }

    /// Whether two or more of the last boards of `earlier` are gone, as after a cut between two lines.
    pub fn lacks_end_of(&self, earlier: &Content) -> bool {
        let (lines, earlier) = (self.lines(), earlier.lines());
        // A line that has the board's Pattern or its id may be that board, damaged or renumbered.
        let is_gone = |last: &&[u8]| {
            let has_pattern = |line: &&[u8]| line.get(..81) == last.get(..81);
            let has_id = |line: &&[u8]| line.get(ID_START..) == last.get(ID_START..);
            let count = |lines: &[&[u8]]| lines.iter().copied().filter(has_pattern).count();
            !lines.iter().any(|line| has_pattern(line) && has_id(line))
                && count(&lines) < count(&earlier)
        };
        let last_two =
            earlier.iter().copied().rev().filter(|line| Board::read(line).is_some()).take(2);
        last_two.filter(is_gone).count() == 2
    }

    /// Editors hide encodings, line ends and an empty last line, so those make no difference.
    pub fn has_text(&self, text: &[u8]) -> bool {
        fn shown(text: &[u8]) -> impl Iterator<Item = u8> {
            let lines =
                text.split(|byte| matches!(byte, b'\r' | b'\n')).filter(|line| !line.is_empty());
            lines.flat_map(|line| {
                line.iter().copied().filter(|it| matches!(it, 1..128)).chain([b'\n'])
            })
        }
        self.bytes == text
            || self.container.text() == text
            || shown(self.container.text()).eq(shown(text))
    }
}

/// Whether the bytes could be the start of the first line, among NULs.
fn is_debris(bytes: &[u8]) -> bool {
    let mut rest = bytes.iter().filter(|&&byte| byte != 0);
    rest.clone().all(|byte| b" 123456789|pwuh".contains(byte))
        && rest.clone().nth(ID_START).is_none()
        && (rest.clone().count() < 9 || rest.any(|&byte| byte == b' '))
}
