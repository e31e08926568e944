//! Checking a whole file once, as `check` does.
//!
//! A `Document` keeps every line so that it can take edits, which costs more than solving them. Most
//! lines have nothing to report, so they are passed over, and only the rest go into one.

use std::hash::{BuildHasher, Hash};

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::analysis::Analysis;
use super::codes::RULES;
use super::rule::Subject;
use crate::document::Document;
use crate::play::Verdict;
use crate::record::{Board, Field, Id, Record};

/// It has the findings of all of `lines`, but not all of the lines.
pub fn check(lines: &[&[u8]]) -> Analysis {
    let mut may_repeat = vec![false; lines.len()];
    mark_repeats(lines, &mut may_repeat, |line| line.get(Field::Pattern.span()));
    mark_repeats(lines, &mut may_repeat, |line| {
        Id::parse(&line[line.iter().rposition(|&byte| byte == b'|')? + 1..])
    });
    let alone = Document::default();
    let suspect = |(number, line): (usize, &&[u8])| {
        if may_repeat[number] {
            return Some((number, None));
        }
        let record = Record::parse(line);
        let verdict = record.board.as_ref().map(|board| Verdict::of(board.givens()));
        if record.is_sound()
            && record.board.as_ref().is_some_and(Board::is_fresh)
            && matches!(verdict, Some(Verdict::Unique(_)))
        {
            return None;
        }
        let line = Subject {
            document: &alone,
            index: 0,
            record: &record,
            verdict,
            first_with_givens: None,
        };
        if RULES.iter().all(|rule| rule.findings(&line).is_empty()) {
            return None;
        }
        Some((number, record.board.map(|board| *board.givens()).zip(verdict)))
    };
    let (numbers, verdicts): (Vec<usize>, Vec<_>) =
        lines.par_iter().enumerate().filter_map(suspect).unzip();
    let mut document = Document::excerpt(lines, numbers);
    for (givens, verdict) in verdicts.into_iter().flatten() {
        document.set_verdict(&givens, verdict);
    }
    document.judge_all();
    Analysis::new(document)
}

/// Marks the lines whose `key` another line has too. A chance match of hashes only costs time.
fn mark_repeats<'a, K: Hash>(
    lines: &[&'a [u8]],
    marks: &mut [bool],
    key: impl Fn(&'a [u8]) -> Option<K>,
) {
    let mut first_with = FxHashMap::with_capacity_and_hasher(lines.len(), FxBuildHasher);
    for (number, line) in lines.iter().enumerate() {
        let Some(key) = key(line) else { continue };
        let first =
            *first_with.entry(FxBuildHasher.hash_one(key) as u32).or_insert(number as u32) as usize;
        if first != number {
            (marks[first], marks[number]) = (true, true);
        }
    }
}
