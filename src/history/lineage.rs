//! Which version grew from which, and which of them a user sees as one change.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// It rises with each version of a file, and is never used again.
pub type Number = u64;

/// Small saves with no pause this long are one change.
pub const PAUSE_IN_A_SITTING: std::time::Duration = std::time::Duration::from_secs(10 * 60);
const SECONDS_KEPT_WHOLE: u64 = 90 * 24 * 60 * 60;

/// In the store, as JSON: a change needs a migration there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Author {
    Command(String),
    Editor,
    Page,
    Game,
    #[default]
    Outside,
}

/// How a version came about. In the store, as JSON.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Origin {
    pub by: Author,
    /// The versions that its writer had read.
    pub parents: Vec<Number>,
    /// The change that it takes back.
    pub undoes: Option<Number>,
    /// It is one change with the version before it.
    pub continues: bool,
    /// It brings back what was written over.
    pub is_rescue: bool,
    pub is_cut: bool,
    /// A version that has boards or digits which this one may have lost.
    pub may_lack: Option<Number>,
}

#[derive(Clone, Debug)]
pub struct Version {
    pub number: Number,
    /// In seconds since 1970.
    pub time: u64,
    pub origin: Origin,
}

impl Version {
    pub fn is_old(&self, now: u64) -> bool {
        self.time + SECONDS_KEPT_WHOLE < now
    }
}

impl Author {
    pub fn is_ours(&self) -> bool {
        !matches!(self, Author::Game | Author::Outside)
    }

    pub fn name(&self) -> &str {
        match self {
            Author::Command(name) => name,
            Author::Editor => "editor",
            Author::Page => "page",
            Author::Game => "game",
            Author::Outside => "outside",
        }
    }
}

impl From<String> for Author {
    fn from(name: String) -> Author {
        let named = [Author::Editor, Author::Page, Author::Game, Author::Outside];
        named.into_iter().find(|author| author.name() == name).unwrap_or(Author::Command(name))
    }
}

impl From<Author> for String {
    fn from(author: Author) -> String {
        author.name().into()
    }
}

/// What a change started from.
#[derive(Clone, Copy)]
pub enum Start {
    NoFile,
    Version(Number),
}

impl Start {
    pub fn number(self) -> Option<Number> {
        if let Start::Version(number) = self { Some(number) } else { None }
    }
}

/// All the versions of one file.
#[derive(Default)]
pub struct Lineage(BTreeMap<Number, Version>);

impl Lineage {
    pub fn new(versions: impl IntoIterator<Item = Version>) -> Lineage {
        Lineage(versions.into_iter().map(|version| (version.number, version)).collect())
    }

    pub fn get(&self, number: Number) -> Option<&Version> {
        self.0.get(&number)
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Version> {
        self.0.values().rev()
    }

    /// The latest version that both sets of versions grew from.
    pub fn common_ancestor(&self, ours: &[Number], theirs: &[Number]) -> Option<Number> {
        let [mut ours, mut theirs] =
            [ours, theirs].map(|it| BTreeSet::from_iter(it.iter().copied()));
        loop {
            let (our, their) = (*ours.last()?, *theirs.last()?);
            if our == their {
                return self.get(our).map(|_| our);
            }
            let newer = if our > their { &mut ours } else { &mut theirs };
            let parents = self.get(newer.pop_last()?).map(|version| &version.origin.parents);
            newer.extend(parents.into_iter().flatten().filter(|&&parent| parent < our.max(their)));
        }
    }

    /// The last version of each change, newest first.
    pub fn changes(&self) -> impl Iterator<Item = &Version> {
        let goes_on =
            |version: &&Version| self.get(version.number + 1).is_some_and(|it| it.origin.continues);
        self.newest_first().filter(move |version| !goes_on(version))
    }

    /// What the change that ends in `last` started from. `None` if that is not known.
    pub fn start_of(&self, last: &Version) -> Option<Start> {
        let mut sitting = self.0.range(..=last.number).rev().map(|it| it.1);
        let first = sitting.find(|version| !version.origin.continues)?;
        match first.origin.parents.iter().max() {
            // What another program had read is a guess, so its change is all that it did to the file.
            _ if first.origin.by == Author::Outside => self.get(first.number - 1),
            None if first.origin.by.is_ours() => return Some(Start::NoFile),
            parent => self.get(*parent?),
        }
        .map(|start| Start::Version(start.number))
    }

    /// The same for a listing, which makes do with an older version where that one is no longer kept.
    pub fn shown_start_of(&self, last: &Version) -> Option<Start> {
        self.start_of(last)
            .or_else(|| self.0.range(..last.number).next_back().map(|it| Start::Version(*it.0)))
    }

    /// The latest change of ours that is not yet undone.
    pub fn next_to_undo(&self) -> Option<&Version> {
        let mut undone = BTreeSet::new();
        self.changes().find(|version| {
            let Origin { by, undoes, is_rescue, .. } = &version.origin;
            if undone.contains(&version.number) {
                return false;
            }
            undone.extend(*undoes);
            by.is_ours() && undoes.is_none() && !is_rescue && self.start_of(version).is_some()
        })
    }

    /// Those over 90 days old, but for the last of each month.
    pub fn expired<M: PartialEq>(&self, now: u64, month_of: impl Fn(u64) -> M) -> Vec<Number> {
        let is_expired = |(version, next): &(&Version, &Version)| {
            version.is_old(now) && month_of(version.time) == month_of(next.time)
        };
        let with_next = self.0.values().zip(self.0.values().skip(1));
        with_next.filter(is_expired).map(|(version, _)| version.number).collect()
    }
}
