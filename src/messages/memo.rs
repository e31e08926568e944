//! Remembering sentences, for callers that say the same things over and over.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::catalogue::language;
use crate::facts::Facts;

const MOST_REMEMBERED: usize = 20_000;

/// Facts are told apart by their `Debug` form, which is far cheaper than their words.
#[derive(Default)]
pub struct Memo {
    key: String,
    known: FxHashMap<String, String>,
}

impl Memo {
    pub fn words_or(&mut self, facts: &impl Facts, word: impl FnOnce() -> String) -> String {
        self.key.clear();
        let _ = write!(self.key, "{}{facts:?}", language());
        if let Some(known) = self.known.get(&self.key) {
            return known.clone();
        }
        if self.known.len() >= MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.entry(self.key.clone()).or_insert_with(word).clone()
    }
}
