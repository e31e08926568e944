//! X-chains, cycles and alternating inference chains: "if not this, then that", link after link.
//!
//! One end of such a chain is true, so whatever clashes with both ends is false.

use valuable::Valuable;

use super::hops::{Hops, Suppose};
use super::inference::{Argument, Cause, Fact, Link, chain_rating};
use super::prospects::{self, Strong};
use crate::facts::shown_as;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{Candidate, Choice, NINE, count, digit_bit, digits_in};
use crate::sudoku::logic::effort::Effort;
use crate::sudoku::logic::sketch::{Part, Role};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Rating, Step, Technique};
use crate::sudoku::{Cell, CellSet, Unit};

/// Which strong links a chain uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Links {
    /// A digit's two places in a unit.
    X,
    /// A cell's two digits.
    Y,
    Mixed,
}

impl Links {
    fn choices(self, candidate: Candidate) -> &'static [(Choice, u16)] {
        let choices = candidate.choices();
        match self {
            Links::X => &choices[1..],
            Links::Y => &choices[..1],
            Links::Mixed => choices,
        }
    }

    /// The rating, and the facts that count towards it, for a chain of `strong` strong links.
    fn cost(self, strong: usize, is_cycle: bool) -> (Rating, usize) {
        let base = if self == Links::Mixed { 70 } else { 66 - u8::from(is_cycle) };
        // An open chain also counts the candidate that it rules out, assumed and then refuted.
        let facts = 2 * strong + if is_cycle { 0 } else { 2 };
        (chain_rating(base, facts), facts)
    }
}

#[derive(Debug)]
struct Chain {
    links: Links,
    is_cycle: bool,
    argument: Argument,
}

struct Search<'a> {
    candidates: &'a Candidates,
    links: Links,
    /// By digit, the candidates that have a strong link.
    linked: [CellSet; 10],
    /// For each fact reached from the current start, the candidate before it and the link taken.
    reached_from: Vec<(Candidate, Cause)>,
    /// The false candidates of the current start, in the order reached.
    queue: Vec<Candidate>,
    best: Option<((Rating, usize), Step)>,
}

/// The easiest chain, and of those the shortest.
pub fn find(candidates: &Candidates, effort: &mut Effort) -> Option<Step> {
    let mut search = Search {
        candidates,
        links: Links::X,
        linked: [CellSet::EMPTY; 10],
        reached_from: vec![(Candidate::new(Cell::new(0), 1), Cause::Assumed); Fact::COUNT],
        queue: Vec::new(),
        best: None,
    };
    let all: Vec<Candidate> = candidates.all().collect();
    for links in [Links::X, Links::Y, Links::Mixed] {
        (search.links, search.linked) = (links, [CellSet::EMPTY; 10]);
        let useful = (2..).take_while(|&strong| search.improves(strong, true));
        let most = if search.best.is_some() { useful.last() } else { Some(usize::MAX) };
        let Some(most) = most else { continue };
        let (starts, strong) = strong_links(candidates, &all, links);
        for start in &starts {
            search.linked[start.digit() as usize].insert(start.cell());
        }
        // Where strong links are sparse, each search is too short to be worth sparing.
        let fewest = if 3 * starts.len() < all.len() {
            vec![2; starts.len()]
        } else {
            effort.spend(16 * starts.len())?;
            prospects::fewest_links(&starts, &strong, &all, links == Links::Mixed, most)
        };
        for (start, fewest) in starts.into_iter().zip(fewest) {
            if fewest != usize::MAX && search.improves(fewest, true) {
                search.start_at(start);
                effort.spend(2 * search.queue.len())?;
            }
        }
    }
    search.best.map(|(_, step)| step)
}

/// The candidates that have a strong link, and those links.
fn strong_links(
    board: &Candidates,
    all: &[Candidate],
    links: Links,
) -> (Vec<Candidate>, Vec<Strong>) {
    let (mut starts, mut pairs) =
        (Vec::with_capacity(all.len()), Vec::with_capacity(2 * all.len()));
    let mut place = [0; Candidate::COUNT];
    for &candidate in all {
        let before = pairs.len();
        for &(choice, bit) in links.choices(candidate) {
            let rest = board.mask(choice) & !bit;
            if count(rest) == 1 {
                pairs.push((starts.len(), choice.option(rest.trailing_zeros() as usize).index()));
            }
        }
        if pairs.len() > before {
            place[candidate.index()] = starts.len() as u16;
            starts.push(candidate);
        }
    }
    pairs.iter_mut().for_each(|pair| pair.1 = place[pair.1].into());
    (starts, pairs)
}

impl Search<'_> {
    fn improves(&self, strong: usize, is_cycle: bool) -> bool {
        self.best.as_ref().is_none_or(|best| self.links.cost(strong, is_cycle) < best.0)
    }

    /// Goes breadth first from `start` being false.
    fn start_at(&mut self, start: Candidate) {
        let (mut not_on, mut not_off) = (self.linked, self.linked);
        not_on[start.digit() as usize].remove(start.cell());
        not_off[start.digit() as usize].remove(start.cell());
        self.queue.clear();
        self.queue.push(start);
        let (mut done, mut strong) = (0, 1);
        while done < self.queue.len() && self.improves(strong, true) {
            let level = done..self.queue.len();
            done = level.end;
            for index in level {
                let off = self.queue[index];
                for &(choice, bit) in self.links.choices(off) {
                    let rest = self.candidates.mask(choice) & !bit;
                    if count(rest) != 1 {
                        continue;
                    }
                    let on = choice.option(rest.trailing_zeros() as usize);
                    if !not_on[on.digit() as usize].contains(on.cell()) {
                        continue;
                    }
                    not_on[on.digit() as usize].remove(on.cell());
                    self.reached_from[Fact::on(on).index()] = (off, Cause::LastOption(choice));
                    if strong > 1 {
                        self.conclude(start, on, strong);
                    }
                    self.queue_rivals(on, &mut not_off);
                }
            }
            strong += 1;
        }
    }

    fn queue_rivals(&mut self, on: Candidate, not_off: &mut [CellSet; 10]) {
        let (cell, digit) = on.pair();
        let in_cell = if self.links == Links::Mixed { self.candidates.digits(cell) } else { 0 };
        let in_cell = digits_in(in_cell & !digit_bit(digit)).map(|other| (cell, other));
        let in_units = (not_off[digit as usize] & cell.peers()).iter().map(|peer| (peer, digit));
        in_cell.chain(in_units).for_each(|(cell, digit)| {
            if not_off[digit as usize].contains(cell) {
                not_off[digit as usize].remove(cell);
                let off = Candidate::new(cell, digit);
                self.reached_from[Fact::off(off).index()] = (on, Cause::Rival(on));
                self.queue.push(off);
            }
        });
    }

    /// Keeps the chain from `start` to `end`, if it rules something out and is the best so far.
    fn conclude(&mut self, start: Candidate, end: Candidate, strong: usize) {
        let ends_meet = start.cell().peers().contains(end.cell());
        let is_cycle = start.digit() == end.digit() && ends_meet;
        // Sudoku Explainer rates an open chain of two-candidate cells as a mixed one.
        if self.links == Links::Y && !is_cycle {
            return;
        }
        let mut eliminate = clashing_with_both(self.candidates, start, end);
        if eliminate.is_empty() || !self.improves(strong, is_cycle) {
            return;
        }
        let argument = self.trace(start, end);
        if is_cycle {
            for (on, off) in weak_links(&argument).filter(|(on, off)| on.digit() == off.digit()) {
                eliminate.extend(clashing_with_both(self.candidates, on, off));
            }
            eliminate.sort();
            eliminate.dedup();
        }
        let step = Step::eliminating(
            self.candidates,
            eliminate,
            Chain { links: self.links, is_cycle, argument },
        );
        self.best = step.map(|step| (self.links.cost(strong, is_cycle), step));
    }

    fn trace(&self, start: Candidate, end: Candidate) -> Argument {
        let (mut links, mut fact) = (Vec::new(), Fact::on(end));
        while fact != Fact::off(start) {
            let (before, cause) = self.reached_from[fact.index()];
            links.push((fact, cause));
            fact = if fact.is_on() { Fact::off(before) } else { Fact::on(before) };
        }
        links.push((fact, Cause::Assumed));
        links.reverse();
        Argument { links, lemmas: Vec::new() }
    }
}

fn clashing_with_both(candidates: &Candidates, a: Candidate, b: Candidate) -> Vec<(Cell, u8)> {
    if a.digit() == b.digit() {
        candidates.among(a.cell().peers() & b.cell().peers(), digit_bit(a.digit()))
    } else if a.cell() == b.cell() {
        let others = NINE & !digit_bit(a.digit()) & !digit_bit(b.digit());
        candidates.among(CellSet::of(a.cell()), others)
    } else if a.cell().peers().contains(b.cell()) {
        let crossed = [(a.cell(), b.digit()), (b.cell(), a.digit())];
        crossed.into_iter().filter(|&(cell, digit)| candidates.has(cell, digit)).collect()
    } else {
        Vec::new()
    }
}

fn weak_links(argument: &Argument) -> impl Iterator<Item = (Candidate, Candidate)> {
    argument.links.iter().filter_map(|&(fact, cause)| match cause {
        Cause::Rival(on) => Some((on, fact.candidate())),
        _ => None,
    })
}

impl Chain {
    fn cost(&self) -> (Rating, usize) {
        self.links.cost(self.argument.links.len() / 2, self.is_cycle)
    }

    /// At least one of the two is true.
    fn ends(&self) -> (Fact, Fact) {
        (self.argument.assumption().opposite(), self.argument.conclusion())
    }

    fn proof(&self) -> ChainProof {
        let (links, (start, end)) = (self.argument.told(), self.ends());
        if !self.is_cycle {
            return ChainProof::Open { links, start, end };
        }
        let pairs = weak_links(&self.argument).chain([(end.candidate(), start.candidate())]);
        let pairs = pairs
            .filter(|(on, off)| on.digit() == off.digit())
            .map(|(on, off)| TwoPlaces { digit: on.digit(), first: on.cell(), second: off.cell() });
        ChainProof::Cycle { links, pairs: pairs.collect() }
    }
}

shown_as!(Chain, Chain::proof);

#[derive(Valuable)]
enum ChainProof {
    Open { links: Vec<Link>, start: Fact, end: Fact },
    Cycle { links: Vec<Link>, pairs: Vec<TwoPlaces> },
}

#[derive(Valuable)]
struct TwoPlaces {
    digit: u8,
    first: Cell,
    second: Cell,
}

impl Deduction for Chain {
    fn technique(&self) -> (Technique, u8) {
        let in_unit = |cause| matches!(cause, Cause::LastOption(choice) if choice.unit().is_some());
        let technique = match (self.links, self.is_cycle) {
            (Links::X, true) => Technique::XCycle,
            (Links::X, false) => Technique::XChain,
            (Links::Y, _) => Technique::YCycle,
            (Links::Mixed, true) => Technique::AlternatingCycle,
            _ if self.argument.links.iter().any(|link| in_unit(link.1)) => {
                Technique::AlternatingInferenceChain
            }
            _ => Technique::YChain,
        };
        (technique, self.cost().0.0)
    }

    fn cells(&self) -> CellSet {
        self.argument.cells()
    }

    fn unit(&self) -> Unit {
        self.argument.assumption().candidate().cell().units()[2]
    }

    fn walk(&self, board: &Candidates, eliminate: &[(Cell, u8)]) -> Vec<Part> {
        let (start, end) = self.ends();
        let opening = Suppose(self.argument.assumption());
        let hops = Hops::of(&self.argument, board, opening, end.candidate());
        let (mut sketch, mut parts) = (hops.sketch(), hops.parts);
        let ends = [start, end].map(|fact| fact.candidate().pair());
        if self.is_cycle {
            parts.push(sketch.weak(ends[1], ends[0]).saying(ChainEnd::Closes { start, end }));
            parts.push(sketch.settled().saying(ChainEnd::EitherWayRound));
        } else {
            parts.push(sketch.saying(ChainEnd::Ends { start, end }));
            sketch.settled().cells(ends.iter().map(|end| end.0).collect(), Role::Either);
            sketch.candidates(&ends, Role::Either).aimed(&ends, eliminate);
            parts.push(sketch.saying(ChainEnd::Clashing { start, end }));
        }
        parts
    }

    fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        self.argument.rests_on(cell, digit)
    }

    fn length(&self) -> usize {
        self.cost().1
    }
}

#[derive(Debug, Valuable)]
enum ChainEnd {
    Ends { start: Fact, end: Fact },
    Clashing { start: Fact, end: Fact },
    Closes { start: Fact, end: Fact },
    EitherWayRound,
}
