//! The order in which techniques are tried, which is Sukaku Explainer's.

use Finder::{Chains, Forcing, Locked, OneDigit, Plain, Sized, Unique};

use super::candidates::Candidates;
use super::chains::consequences::{Consequences, Reach};
use super::chains::{alternating, forcing};
use super::changes::Changes;
use super::effort::Effort;
use super::layouts::Layouts;
use super::techniques::{
    aligned, fish, grave, locked, singles, strong_links, subsets, unique_loops, wings,
};
use super::{Rating, Step};
use crate::sudoku::CellSet;

enum Finder {
    Plain(fn(&Candidates) -> Option<Step>),
    Locked(fn(&Candidates, Changes) -> Option<Step>),
    /// Takes the number of cells, lines or links.
    Sized(fn(&Candidates, Changes, usize) -> Option<Step>, usize),
    /// The same, for a pattern in the places of one digit.
    OneDigit(fn(&Candidates, Changes, usize) -> Option<Step>, usize),
    /// Holds only on a board with one solution.
    Unique(fn(&Candidates) -> Option<Step>),
    Chains,
    Forcing(Reach),
}

/// Each finder, after the lowest rating that it or any later one can give.
const LADDER: &[(u8, Finder)] = &[
    (10, Plain(singles::last_cell)),
    (12, Plain(singles::hidden)),
    (17, Locked(locked::direct)),
    (20, Sized(subsets::direct, 2)),
    (23, Plain(singles::naked)),
    (25, Sized(subsets::direct, 3)),
    (26, Locked(locked::find)),
    (30, Sized(subsets::naked, 2)),
    (32, OneDigit(fish::find, 2)),
    (34, Sized(subsets::hidden, 2)),
    (36, Sized(subsets::naked, 3)),
    (38, OneDigit(fish::find, 3)),
    (40, Sized(subsets::hidden, 3)),
    (40, OneDigit(strong_links::find, 2)),
    (42, Sized(wings::find, 3)),
    (45, Unique(unique_loops::find)),
    (50, Sized(subsets::naked, 4)),
    (52, OneDigit(fish::find, 4)),
    (54, Sized(subsets::hidden, 4)),
    (54, OneDigit(strong_links::find, 3)),
    (55, Sized(wings::find, 4)),
    (56, Unique(grave::find)),
    (62, Sized(wings::find, 5)),
    (62, Plain(aligned::find)),
    (65, Sized(wings::find, 6)),
    (65, Chains),
    (75, Sized(wings::find, 7)),
    (75, Forcing(Reach::OneDigit)),
    (80, Forcing(Reach::Static)),
    (85, Forcing(Reach::Dynamic)),
    (90, Forcing(Reach::Patterns)),
    (95, Forcing(Reach::Nested)),
];

const SINGLES: &[Finder] =
    &[Plain(singles::last_cell), Plain(singles::hidden), Plain(singles::naked)];

/// The work of one search for a pattern, roughly.
const PATTERN_WORK: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Purpose {
    /// In teaching, any single comes first, though the scale puts a naked one above some patterns.
    pub singles_first: bool,
    pub ceiling: Rating,
}

impl Purpose {
    pub const TEACHING: Purpose = Purpose { singles_first: true, ceiling: Rating::MAX };

    pub fn rating(ceiling: Rating) -> Purpose {
        Purpose { singles_first: false, ceiling }
    }
}

/// The steps that solve a board, until logic or effort runs out or a step is above the ceiling.
pub struct Solving<'a> {
    pub candidates: Candidates,
    pub is_unique: bool,
    pub purpose: Purpose,
    pub effort: Effort<'a>,
    /// For each rung so far, the digits' places when it last found nothing.
    searched: Vec<[CellSet; 9]>,
    layouts: Layouts,
    room: Vec<Consequences>,
}

impl<'a> Solving<'a> {
    pub fn new(
        candidates: Candidates,
        is_unique: bool,
        purpose: Purpose,
        effort: Effort<'a>,
    ) -> Self {
        Solving {
            candidates,
            is_unique,
            purpose,
            effort,
            searched: Vec::new(),
            layouts: Layouts::default(),
            room: Vec::new(),
        }
    }

    /// Whether a pattern strikes the candidate that `candidates` seek.
    pub fn finds_sought(&self) -> bool {
        let candidates = &self.candidates;
        LADDER.iter().take_while(|rung| Rating(rung.0) <= self.purpose.ceiling).any(|rung| {
            let step = match rung.1 {
                Plain(find) | Unique(find) => find(candidates),
                Locked(find) => find(candidates, Changes::ALL),
                Sized(find, size) | OneDigit(find, size) => find(candidates, Changes::ALL, size),
                Chains | Forcing(_) => None,
            };
            step.is_some_and(|step| step.place.is_none())
        })
    }

    fn easiest(&mut self) -> Option<Step> {
        let ceiling = self.purpose.ceiling;
        let first = if self.purpose.singles_first { SINGLES } else { &[] };
        let rungs = LADDER.iter().take_while(|rung| Rating(rung.0) <= ceiling);
        let Solving { candidates, is_unique, effort, searched, layouts, room, .. } = self;
        for (rung, finder) in first.iter().chain(rungs.map(|rung| &rung.1)).enumerate() {
            effort.spend(PATTERN_WORK)?;
            let changes =
                || searched.get(rung).map_or(Changes::ALL, |it| Changes::since(it, candidates));
            let mut doubtful = || {
                let changes = changes();
                Changes { digits: layouts.doubtful(candidates, changes.digits()), ..changes }
            };
            let step = match *finder {
                OneDigit(find, size) => find(candidates, doubtful(), size),
                Plain(find) => find(candidates),
                Locked(find) => find(candidates, changes()),
                Sized(find, size) => find(candidates, changes(), size),
                Unique(find) if *is_unique => find(candidates),
                Unique(_) => None,
                Chains => alternating::find(candidates, effort),
                Forcing(reach) => forcing::find(candidates, doubtful(), reach, room, effort),
            };
            if step.is_some() {
                return step;
            }
            searched.resize(searched.len().max(rung + 1), [CellSet::ALL; 9]);
            searched[rung] = candidates.places;
        }
        None
    }
}

impl Iterator for Solving<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.candidates.empty.is_empty() {
            return None;
        }
        let step = self.easiest().filter(|step| step.rating() <= self.purpose.ceiling)?;
        step.apply(&mut self.candidates);
        Some(step)
    }
}
