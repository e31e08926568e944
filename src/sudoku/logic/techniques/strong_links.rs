//! Skyscrapers, kites and their kin: two or three strong links on one digit, end to end.

use valuable::Valuable;

use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::changes::Changes;
use crate::sudoku::logic::choice::{
    bits, cells_at, count, crossings, digit_bit, seeing_all, units_holding,
};
use crate::sudoku::logic::sketch::{Part, Role, Sketch};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Rating, Step, Technique};
use crate::sudoku::{Cell, CellSet, Unit};

/// In `unit`, the digit goes in `from` or in `to`. Each is a cell, or a group in one box and line.
#[derive(Clone, Copy, Debug, Valuable)]
struct StrongLink {
    unit: Unit,
    from: CellSet,
    to: CellSet,
    is_grouped: bool,
    /// The digit's places that see all of `to`.
    beyond: CellSet,
}

#[derive(Debug, Valuable)]
struct StrongLinks {
    digit: u8,
    links: Vec<StrongLink>,
    ends: CellSet,
}

/// A bit for each of a digit's links. A line has two at most, and a box twelve.
type LinkSet = [u64; 3];

struct Search<'a> {
    candidates: &'a Candidates,
    length: usize,
    digit: u8,
    links: Vec<StrongLink>,
    /// For each cell, the links whose `from` begins with it.
    starting: [LinkSet; 81],
    chain: Vec<StrongLink>,
    best: Option<Step>,
}

/// The easiest pattern of `length` links.
pub fn find(candidates: &Candidates, changes: Changes, length: usize) -> Option<Step> {
    let (links, chain, starting) =
        (Vec::with_capacity(48), Vec::with_capacity(length), [[0; 3]; 81]);
    let mut search = Search { candidates, length, digit: 0, links, starting, chain, best: None };
    for digit in changes.digits() {
        search.prepare(digit);
        for first in 0..search.links.len() {
            // Links come in pairs, one for each direction.
            search.extend(first, search.links[first ^ 1].beyond, CellSet::EMPTY);
        }
    }
    search.best
}

impl Search<'_> {
    fn prepare(&mut self, digit: u8) {
        self.digit = digit;
        self.links.clear();
        add_links(self.candidates, digit, &mut self.links);
        self.starting.fill(LinkSet::default());
        for (index, link) in self.links.iter().enumerate() {
            let Some(first) = link.from.first() else { continue };
            self.starting[first.index()][index / 64] |= 1 << (index % 64);
        }
    }

    /// Adds link `index` to the chain, which has the `used` cells and whose start sees `targets`.
    fn extend(&mut self, index: usize, targets: CellSet, used: CellSet) {
        let StrongLink { from, to, beyond, .. } = self.links[index];
        let (targets, is_last) = (targets - from - to, self.chain.len() + 1 == self.length);
        let targets = if is_last { targets & beyond } else { targets };
        if targets.is_empty() || !((from | to) & used).is_empty() {
            return;
        }
        self.chain.push(self.links[index]);
        if is_last {
            self.conclude(targets);
        } else {
            let (used, mut near) = (used | from | to, LinkSet::default());
            for cell in beyond - used {
                near = std::array::from_fn(|word| near[word] | self.starting[cell.index()][word]);
            }
            for (word, mut bits) in near.into_iter().enumerate() {
                while bits != 0 {
                    let next = word * 64 + bits.trailing_zeros() as usize;
                    if (self.links[next].from - beyond).is_empty() {
                        self.extend(next, targets, used);
                    }
                    bits &= bits - 1;
                }
            }
        }
        self.chain.pop();
    }

    fn conclude(&mut self, targets: CellSet) {
        let (digit, chain) = (self.digit, &self.chain);
        if self.best.as_ref().is_none_or(|best| Rating(technique(chain).1) < best.rating()) {
            let ends = chain[0].from | chain[chain.len() - 1].to;
            let eliminate = self.candidates.among(targets, digit_bit(digit));
            let deduction = StrongLinks { digit, links: chain.clone(), ends };
            self.best =
                Step::eliminating(self.candidates, eliminate, deduction).or(self.best.take());
        }
    }
}

fn cells_of(links: &[StrongLink]) -> CellSet {
    links.iter().fold(CellSet::EMPTY, |cells, link| cells | link.from | link.to)
}

/// Adds every strong link on `digit`, in both directions.
fn add_links(candidates: &Candidates, digit: u8, links: &mut Vec<StrongLink>) {
    for unit in Unit::all() {
        let places = candidates.positions(unit, digit);
        if !(2..=6).contains(&count(places)) {
            continue;
        }
        let (is_box, is_grouped) = (matches!(unit, Unit::Box(_)), count(places) > 2);
        let crossings = crossings(unit);
        let (mut parts, mut found) = ([0; 12], 0);
        let mut split = |part: u16| {
            let rest = places & !part;
            if rest == 0
                || parts[..found].contains(&part)
                || crossings.iter().all(|it| rest & !it != 0)
            {
                return;
            }
            (parts[found], parts[found + 1], found) = (part, rest, found + 2);
            let (part, rest) = (cells_at(unit, part), cells_at(unit, rest));
            for (from, to) in [(part, rest), (rest, part)] {
                let beyond = seeing_all(to) & candidates.places(digit);
                links.push(StrongLink { unit, from, to, is_grouped, beyond });
            }
        };
        if !is_grouped {
            split(1 << places.trailing_zeros());
            continue;
        }
        for position in bits(places) {
            split(places & crossings[position / 3]);
            if is_box {
                split(places & crossings[3 + position % 3]);
            }
        }
    }
}

fn technique(links: &[StrongLink]) -> (Technique, u8) {
    let kind = |link: &StrongLink| std::mem::discriminant(&link.unit);
    let has_box = links.iter().any(|link| matches!(link.unit, Unit::Box(_)));
    let is_parallel = links.iter().all(|link| kind(link) == kind(&links[0]));
    let is_grouped = links.iter().any(|link| link.is_grouped);
    match (links.len(), is_grouped, has_box, is_parallel) {
        (2, false, false, true) => (Technique::Skyscraper, 40),
        (2, false, false, false) => (Technique::TwoStringKite, 41),
        (2, false, true, _) => (Technique::TurbotFish, 42),
        (2, true, false, true) => (Technique::GroupedSkyscraper, 43),
        (2, true, false, false) => (Technique::GroupedTwoStringKite, 43),
        (2, true, true, _) => (Technique::GroupedTurbotFish, 43),
        (_, false, false, true) => (Technique::ThreeStrongLinks, 54),
        (_, false, false, false) => (Technique::ThreeStrongLinks, 55),
        (_, false, true, _) => (Technique::ThreeStrongLinks, 56),
        (_, true, ..) => (Technique::ThreeGroupedStrongLinks, 57),
    }
}

impl Deduction for StrongLinks {
    fn technique(&self) -> (Technique, u8) {
        technique(&self.links)
    }

    fn cells(&self) -> CellSet {
        cells_of(&self.links)
    }

    fn unit(&self) -> Unit {
        self.links[0].unit
    }

    fn walk(&self, board: &Candidates, eliminate: &[(Cell, u8)]) -> Vec<Part> {
        let (digit, mut sketch, mut parts) = (self.digit, Sketch::default(), Vec::new());
        let group = |cells| board.among(cells, digit_bit(digit));
        // A line to a group ends at its first cell.
        let head = |cells| group(cells)[0];
        let mut before: Option<CellSet> = None;
        for &StrongLink { unit, from, to, .. } in &self.links {
            sketch.candidates(&group(from), Role::Off).candidates(&group(to), Role::On);
            let text = if let Some(before) = before {
                sketch.weak(head(before), head(from));
                let shared = units_holding(before | from).next().unwrap_or(unit);
                StrongLinkPart::Next { digit, shared, unit, from, to }
            } else {
                sketch.candidates(&group(from), Role::Assumed);
                StrongLinkPart::First { digit, unit, from, to }
            };
            sketch.strong(head(from), head(to));
            parts.push(sketch.clone().cells(unit.cells(), Role::Area).saying(text));
            before = Some(to);
        }
        let ends = [self.links[0].from, self.links[self.links.len() - 1].to].map(head);
        sketch.settled().cells(self.ends, Role::Either).candidates(&group(self.ends), Role::Either);
        sketch.aimed(&ends, eliminate);
        parts.push(sketch.saying(OneEndHolds { digit }));
        parts
    }

    fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        digit == self.digit && self.links.iter().any(|link| link.unit.cells().contains(cell))
    }
}

#[derive(Debug, Valuable)]
enum StrongLinkPart {
    First { digit: u8, unit: Unit, from: CellSet, to: CellSet },
    Next { digit: u8, shared: Unit, unit: Unit, from: CellSet, to: CellSet },
}

#[derive(Debug, Valuable)]
struct OneEndHolds {
    digit: u8,
}
