//! A document, and which of its lines each rule finds fault with.

use std::collections::BTreeSet;
use std::ops::{Deref, Range};
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::codes::RULES;
use super::rule::{Check, Finding, Rule, Subject};
use crate::document::{Document, Key, Line};
use crate::record::Record;

/// Fewer lines than this are not worth waking other threads for.
const PARALLEL_LINES: usize = 1024;

#[derive(Debug)]
pub struct Analysis {
    document: Document,
    by_line: FxHashMap<Key, Faults>,
    /// For each rule, the lines that break it and how many findings they make.
    by_rule: Vec<(BTreeSet<Key>, usize)>,
}

#[derive(Debug, Default)]
struct Faults {
    /// Each finding's place in `RULES`.
    rules: Vec<usize>,
    stamp: u64,
}

impl Deref for Analysis {
    type Target = Document;

    fn deref(&self) -> &Document {
        &self.document
    }
}

impl Analysis {
    pub fn new(document: Document) -> Analysis {
        let by_rule = vec![Default::default(); RULES.len()];
        let mut analysis = Analysis { document, by_line: FxHashMap::default(), by_rule };
        analysis.update(|_| {});
        analysis
    }

    /// Changes the document, and checks the lines that this touches.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let result = change(&mut self.document);
        let mut touched = self.document.take_touched();
        touched.sort_unstable();
        touched.dedup();
        for key in &touched {
            for rule in self.by_line.remove(key).unwrap_or_default().rules {
                self.by_rule[rule].0.remove(key);
                self.by_rule[rule].1 -= 1;
            }
        }
        let check = |&key: &Key| Some((key, self.broken_rules(key)?));
        let found: Vec<_> = if touched.len() < PARALLEL_LINES {
            touched.iter().filter_map(check).collect()
        } else {
            touched.par_iter().filter_map(check).collect()
        };
        for (key, rules) in found {
            for &rule in &rules {
                self.by_rule[rule].0.insert(key);
                self.by_rule[rule].1 += 1;
            }
            static STAMPS: AtomicU64 = AtomicU64::new(0);
            self.by_line
                .insert(key, Faults { rules, stamp: STAMPS.fetch_add(1, Ordering::Relaxed) });
        }
        result
    }

    /// `None` for a line that is fine, or gone.
    fn broken_rules(&self, key: Key) -> Option<Vec<usize>> {
        let index = Some(self.index_of(key)).filter(|&index| self.key_of(index) == key)?;
        let record = self.line(index)?.record;
        let line = self.subject(index, &record);
        let mut broken = Vec::new();
        for (place, rule) in RULES.iter().enumerate() {
            broken.extend(rule.findings(&line).iter().map(|_| place));
        }
        if broken.is_empty() { None } else { Some(broken) }
    }

    fn subject<'a>(&'a self, index: usize, record: &'a Record) -> Subject<'a> {
        let (verdict, first_with_givens) = self.standing(index).unwrap_or_default();
        Subject { document: &self.document, index, record, verdict, first_with_givens }
    }

    /// A number that is new each time that a line is checked, and that no other line has. `None` without findings.
    pub fn stamp_of(&self, index: usize) -> Option<u64> {
        Some(self.by_line.get(&self.key_of(index))?.stamp)
    }

    /// The findings of one line, from left to right.
    pub fn findings(&self, index: usize) -> Vec<Finding> {
        let Some(Faults { rules, .. }) = self.by_line.get(&self.key_of(index)) else {
            return Vec::new();
        };
        let Some(Line { record, .. }) = self.line(index) else { return Vec::new() };
        let line = self.subject(index, &record);
        let rules = rules.chunk_by(PartialEq::eq).map(|same| RULES[same[0]]);
        let mut findings: Vec<Finding> = rules.flat_map(|rule| rule.findings(&line)).collect();
        findings.sort_by_key(|finding| finding.span.start);
        findings
    }

    /// How many findings the `chosen` rules have.
    pub fn count(&self, chosen: impl Fn(&Rule) -> bool) -> usize {
        RULES.iter().zip(&self.by_rule).filter(|(rule, _)| chosen(rule)).map(|(_, it)| it.1).sum()
    }

    /// The first `most` lines within `lines` that break a `chosen` rule, in order.
    pub fn flagged(
        &self,
        chosen: impl Fn(&Rule) -> bool,
        lines: Range<usize>,
        most: usize,
    ) -> Vec<usize> {
        let keys = self.key_of(lines.start)..self.key_of(lines.end.max(lines.start));
        let sets = RULES.iter().zip(&self.by_rule).filter(|(rule, _)| chosen(rule));
        let mut found: Vec<Key> =
            sets.flat_map(|(_, it)| it.0.range(keys.clone()).take(most)).copied().collect();
        found.sort();
        found.dedup();
        found.into_iter().take(most).map(|key| self.index_of(key)).collect()
    }

    /// The lines within `lines` that a repair may mend.
    pub fn damaged(&self, lines: Range<usize>) -> Vec<usize> {
        self.flagged(|rule| matches!(rule.check, Check::Damage(_)), lines, usize::MAX)
    }
}
