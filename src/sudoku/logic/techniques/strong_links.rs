//! Skyscrapers, kites and their kin: two or three strong links on one digit, end to end.

use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{count, digit_bit, seeing_all, units_holding};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Rating, Step, words};
use crate::sudoku::{Cell, CellSet, Unit};

/// In `unit`, the digit goes in `from` or in `to`. Each is a cell, or a group in one box and line.
#[derive(Clone, Copy, Debug)]
struct Link {
    unit: Unit,
    from: CellSet,
    to: CellSet,
    is_grouped: bool,
    /// The digit's places that see all of `to`.
    beyond: CellSet,
}

#[derive(Debug)]
struct StrongLinks {
    digit: u8,
    links: Vec<Link>,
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
                    let deduction = StrongLinks { digit, links: chain.to_vec() };
                    best =
                        Step::eliminating(candidates.among(targets, digit_bit(digit)), deduction);
                }
            });
        }
    }
    best
}

fn extend(
    links: &[Link],
    chain: &mut Vec<Link>,
    length: usize,
    targets: CellSet,
    found: &mut impl FnMut(&[Link], CellSet),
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

fn cells_of(links: &[Link]) -> CellSet {
    links.iter().fold(CellSet::EMPTY, |cells, link| cells | link.from | link.to)
}

/// Every strong link on `digit`, in both directions.
fn links(candidates: &Candidates, digit: u8) -> Vec<Link> {
    let mut links: Vec<Link> = Vec::new();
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
                    links.push(Link { unit, from, to, is_grouped: size > 2, beyond });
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

fn technique(links: &[Link]) -> (&'static str, u8) {
    let kind = |link: &Link| std::mem::discriminant(&link.unit);
    let has_box = links.iter().any(|link| matches!(link.unit, Unit::Box(_)));
    let is_parallel = links.iter().all(|link| kind(link) == kind(&links[0]));
    let is_grouped = links.iter().any(|link| link.is_grouped);
    match (links.len(), is_grouped, has_box, is_parallel) {
        (2, false, false, true) => ("skyscraper", 40),
        (2, false, false, false) => ("two-string kite", 41),
        (2, false, true, _) => ("turbot fish", 42),
        (2, true, false, true) => ("grouped skyscraper", 43),
        (2, true, false, false) => ("grouped two-string kite", 43),
        (2, true, true, _) => ("grouped turbot fish", 43),
        (_, false, false, true) => ("three strong links", 54),
        (_, false, false, false) => ("three strong links", 55),
        (_, false, true, _) => ("three strong links", 56),
        (_, true, ..) => ("three grouped strong links", 57),
    }
}

impl Deduction for StrongLinks {
    fn name(&self) -> &'static str {
        technique(&self.links).0
    }

    fn rating(&self) -> Rating {
        Rating(technique(&self.links).1)
    }

    fn cells(&self) -> CellSet {
        cells_of(&self.links)
    }

    fn unit(&self) -> Unit {
        self.links[0].unit
    }

    fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        digit == self.digit && self.links.iter().any(|link| link.unit.cells().contains(cell))
    }

    fn explain(&self, outcome: &str) -> String {
        let (digit, first, last) = (self.digit, self.links[0], self.links[self.links.len() - 1]);
        let links = self.links.iter().map(|link| {
            let (from, to) = (words::or(link.from), words::or(link.to));
            format!("it is not in {from}, {} has it in {to}", link.unit)
        });
        let links = links.collect::<Vec<_>>().join("; then, as ");
        let ends = words::or(first.from | last.to);
        format!("follow the {digit}. If {links}. So {ends} is {digit}, and {outcome}")
    }
}
