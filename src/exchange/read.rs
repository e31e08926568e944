//! A whole source: which reader takes each stretch of it.

use super::collector::Collector;
use super::formats::{self, json, opensudoku};
use super::found::{Found, Origin};
use super::lines::Lines;
use super::loose::{self, Loose};
use super::pairing;
use crate::record::text::decode;

/// Every puzzle in `text`, the game's own boards included, and all that could not be read.
pub fn read(text: &str) -> Found {
    read_as(text, false)
}

/// The name counts for one format only: an `.sdx` with no move yet looks like any grid of pencil marks.
pub fn read_file(bytes: &[u8], name: &str) -> Found {
    let is_sdx = name.to_ascii_lowercase().ends_with(".sdx");
    read_as(&String::from_utf8_lossy(&decode(bytes).0), is_sdx)
}

fn read_as(text: &str, is_sdx: bool) -> Found {
    let (mut collector, mut loose) = (Collector::default(), Loose::default());
    if opensudoku::is_it(text) {
        opensudoku::read(text, &mut collector);
        return pairing::settle(collector);
    }
    // An `.sdm` has nothing but a puzzle on each line.
    if Lines::of(text).all(|line| line.is_empty() || loose::plain(line).is_some()) {
        collector.origin = Origin::Listed;
    }
    let (mut lines, mut json) = (Lines::of(text), json::Reader::default());
    while !lines.rest.is_empty() && !collector.is_full() {
        let number = lines.number;
        if json.read(&mut lines, &mut loose, &mut collector) {
            continue;
        }
        match formats::read(&mut lines, is_sdx) {
            Some(content) => {
                loose.finish(&mut collector);
                collector.enter(number..lines.number, content);
            }
            None => loose.read(number, lines.next().unwrap_or_default(), &mut collector),
        }
    }
    loose.finish(&mut collector);
    pairing::settle(collector)
}
