//! Some lines of a damaged file, and what a repair puts in their place.

use std::ops::Range;
use std::sync::Arc;

use valuable::Valuable;

use crate::facts::AnyFacts;
use crate::play::merge::{NoteAbout, Placed};
use crate::record::{Id, MAX_LINE_BYTES, chars, repair};

/// Of a dropped line.
const CHARACTERS_SHOWN: usize = 1000;

#[derive(Debug, Valuable)]
pub enum RepairNote {
    Mended,
    Guessed(AnyFacts),
    Blank,
    Joined { first: usize, last: usize },
    Split(usize),
    Converted,
    Merged,
    GaveWay(NoteAbout),
    IdCleaned(Id),
    IdMissing(Id),
    IdShared { old: Id, new: Id },
    Dropped(String),
    BoardFromHistory(Id),
    EntriesFromHistory { id: Id, digits: Vec<Placed> },
    IdFromHistory(Id),
}

/// Some lines of the file, and what takes their place.
#[derive(Default)]
pub struct Patch {
    pub old: Range<usize>,
    pub new: Vec<Vec<u8>>,
    pub notes: Vec<RepairNote>,
    pub loses_digits: bool,
}

impl Patch {
    /// Adds the likeliest board behind `line`, with no id if none can be read.
    pub fn add(&mut self, line: &[u8]) {
        let mended = match repair::safe(line) {
            Some(mended) if mended.line() == line => mended,
            Some(mended) => {
                self.notes.push(RepairNote::Mended);
                mended
            }
            None if chars::is_blank(line) => return self.notes.push(RepairNote::Blank),
            None => {
                let Some(reading) = repair::likeliest(line) else {
                    self.loses_digits |= line.iter().any(|byte| matches!(byte, b'1'..=b'9'));
                    return self
                        .notes
                        .push(RepairNote::Dropped(chars::shown(line, CHARACTERS_SHOWN)));
                };
                self.loses_digits |= reading.assumed.loses_digits();
                self.notes.push(RepairNote::Guessed(Arc::new(reading.assumed.in_full())));
                reading.mended
            }
        };
        self.new.push(match (Id::parse(mended.id), mended.likely_id()) {
            (Some(_), _) if mended.line().len() <= MAX_LINE_BYTES => mended.line(),
            (None, Some(id)) => {
                self.notes.push(RepairNote::IdCleaned(id.clone()));
                mended.board.line(&id).into()
            }
            _ => mended.board.fields().into(),
        });
    }
}
