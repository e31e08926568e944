//! Skyscrapers, kites and their kin: two or three strong links on one digit, end to end.

use valuable::Valuable;

use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{count, digit_bit, seeing_all, units_holding};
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

/// The easiest pattern of `length` links.
pub fn find(candidates: &Candidates, length: usize) -> Option<Step> {
    let mut best: Option<Step> = None;
    let mut chain = Vec::with_capacity(length);
    for digit in 1..=9 {
        let links = links(candidates, digit);
        for &first in &links {
            let targets = seeing_all(first.from) & candidates.places(digit);
            chain.clear();
            chain.push(first);
            extend(&links, &mut chain, length, targets, &mut |chain, targets| {
                if best.as_ref().is_none_or(|best| Rating(technique(chain).1) < best.rating()) {
                    let ends = first.from | chain[length - 1].to;
                    let deduction = StrongLinks { digit, links: chain.to_vec(), ends };
                    best =
                        Step::eliminating(candidates.among(targets, digit_bit(digit)), deduction);
                }
            });
        }
    }
    best
}

fn extend(
    links: &[StrongLink],
    chain: &mut Vec<StrongLink>,
    length: usize,
    targets: CellSet,
    found: &mut impl FnMut(&[StrongLink], CellSet),
) {
    let beyond = chain[chain.len() - 1].beyond;
    let used = cells_of(chain);
    if chain.len() == length {
        let targets = (targets & beyond) - used;
        if !targets.is_empty() {
            found(chain, targets);
        }
        return;
    }
    for next in links {
        if (next.from - beyond).is_empty() && ((next.from | next.to) & used).is_empty() {
            chain.push(*next);
            extend(links, chain, length, targets, found);
            chain.pop();
        }
    }
}

fn cells_of(links: &[StrongLink]) -> CellSet {
    links.iter().fold(CellSet::EMPTY, |cells, link| cells | link.from | link.to)
}

/// Every strong link on `digit`, in both directions.
fn links(candidates: &Candidates, digit: u8) -> Vec<StrongLink> {
    let mut links: Vec<StrongLink> = Vec::new();
    for unit in Unit::all() {
        let size = count(candidates.positions(unit, digit));
        if !(2..=6).contains(&size) {
            continue;
        }
        let places = candidates.places(digit) & unit.cells();
        let start = links.len();
        let mut split = |part: CellSet| {
            let rest = places - part;
            let is_new = links[start..].iter().all(|link| link.from != part);
            if is_new && units_holding(rest).any(|other| other != unit) {
                for (from, to) in [(part, rest), (rest, part)] {
                    let beyond = seeing_all(to) & candidates.places(digit);
                    links.push(StrongLink { unit, from, to, is_grouped: size > 2, beyond });
                }
            }
        };
        let Some(first) = places.first() else { continue };
        if size == 2 {
            split(CellSet::of(first));
            continue;
        }
        for cell in places {
            let crossing = match (unit, cell.units()) {
                (Unit::Box(_), [row, column, _]) => [row, column],
                (_, [.., square]) => [square, square],
            };
            crossing.iter().for_each(|other| split(places & other.cells()));
        }
    }
    links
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
