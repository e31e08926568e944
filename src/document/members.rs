//! The lines that share an id or a Pattern.

use std::collections::BTreeSet;
use std::num::NonZero;

/// Names a line for as long as it is not edited. Keys sort as their lines do.
pub type Key = u64;

/// A set of keys that needs no allocation in the usual case of one.
#[derive(Debug, Default)]
pub struct Members {
    /// No key is 0.
    first: Option<NonZero<Key>>,
    #[expect(
        clippy::box_collection,
        reason = "there are two of these for every line, nearly all empty"
    )]
    rest: Option<Box<BTreeSet<Key>>>,
}

impl Members {
    pub fn insert(&mut self, key: Key) {
        if let Some(first) = self.first() {
            self.rest.get_or_insert_default().insert(first.max(key));
        }
        self.first = NonZero::new(self.first().map_or(key, |first| first.min(key)));
    }

    pub fn remove(&mut self, key: Key) {
        if self.first() == Some(key) {
            self.first = self.rest.as_mut().and_then(|rest| NonZero::new(rest.pop_first()?));
        } else if let Some(rest) = &mut self.rest {
            rest.remove(&key);
        }
    }

    pub fn first(&self) -> Option<Key> {
        self.first.map(NonZero::get)
    }

    pub fn only(&self) -> Option<Key> {
        if self.len() == 1 { self.first() } else { None }
    }

    pub fn len(&self) -> usize {
        usize::from(self.first.is_some()) + self.rest.as_ref().map_or(0, |rest| rest.len())
    }

    pub fn iter(&self) -> impl Iterator<Item = Key> + '_ {
        self.first().into_iter().chain(self.rest.iter().flat_map(|rest| rest.iter().copied()))
    }

    /// The member after `key`, wrapping round.
    pub fn after(&self, key: Key) -> Option<Key> {
        self.rest.as_ref().and_then(|rest| rest.range(key + 1..).next().copied()).or(self.first())
    }
}
