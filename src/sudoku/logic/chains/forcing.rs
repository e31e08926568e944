//! Forcing chains: an assumption that refutes itself, or cases that all end the same way.

use valuable::Valuable;

use super::consequences::{Consequences, Ground, Reach};
use super::hops::{Hops, MOST_ARROWS, Suppose};
use super::inference::{Argument, Cause, Fact, Link, chain_rating};
use super::rivals::Rivals;
use crate::facts::shown_as;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::changes::Changes;
use crate::sudoku::logic::choice::{Candidate, Choice};
use crate::sudoku::logic::effort::Effort;
use crate::sudoku::logic::sketch::{Part, Role, Sketch};
use crate::sudoku::logic::step::Deduction;
use crate::sudoku::logic::{Step, Technique};
use crate::sudoku::{Cell, CellSet, Unit};

#[derive(Debug)]
struct Forcing {
    reach: Reach,
    shape: Shape,
    cases: Vec<Argument>,
    length: usize,
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    /// The one case makes this candidate both true and false.
    Contradiction(Candidate),
    /// A candidate is true or false.
    EitherWay,
    /// One case for each option of a cell or a unit.
    Options(Choice),
}

struct Search<'a> {
    candidates: &'a Candidates,
    reach: Reach,
    shortest: usize,
    best: Option<Step>,
}

/// The shortest forcing chain within `reach`. `if_true` is only room to work in, kept for the next call.
pub fn find(
    candidates: &Candidates,
    changes: Changes,
    reach: Reach,
    if_true: &mut Vec<Consequences>,
    effort: &mut Effort,
) -> Option<Step> {
    if reach == Reach::OneDigit && changes.digits == 0 {
        return None;
    }
    let mut search = Search { candidates, reach, shortest: usize::MAX, best: None };
    let ground = Ground { candidates, rivals: Rivals::of(candidates), reach };
    let (mut off, mut slots) = (Consequences::new(), [0; Candidate::COUNT]);
    let is_worth_trying =
        |it: &Candidate| reach != Reach::OneDigit || changes.has_digit(it.digit());
    for (slot, candidate) in candidates.all().filter(is_worth_trying).enumerate() {
        if slot == if_true.len() {
            if_true.push(Consequences::new());
        }
        slots[candidate.index()] = slot;
        let on = &mut if_true[slot];
        on.follow(Fact::on(candidate), &ground, effort)?;
        if reach != Reach::Static {
            off.follow(Fact::off(candidate), &ground, effort)?;
            search.refute(on);
            search.refute(&off);
            if reach != Reach::OneDigit {
                search.agree(Shape::EitherWay, &[on, &off], effort)?;
            }
        }
    }
    if reach == Reach::OneDigit {
        return search.best;
    }
    let mut cases = Vec::new();
    for choice in Choice::all() {
        cases.clear();
        cases.extend(candidates.options(choice).map(|it| &if_true[slots[it.index()]]));
        if cases.len() > 1 {
            search.agree(Shape::Options(choice), &cases, effort)?;
        }
    }
    search.best
}

impl Search<'_> {
    fn refute(&mut self, case: &Consequences) {
        let Some(fact) = case.contradiction else { return };
        let both = [fact, fact.opposite()];
        let length = both.iter().map(|&fact| case.proof_length(fact, self.candidates)).sum();
        if length < self.shortest {
            let (shape, proof) =
                (Shape::Contradiction(fact.candidate()), case.proof(&both, self.candidates));
            self.keep(proof.assumption().opposite(), shape, vec![proof], length);
        }
    }

    /// Looks for a fact that holds in all `cases`.
    fn agree(&mut self, shape: Shape, cases: &[&Consequences], effort: &mut Effort) -> Option<()> {
        let fewest = cases.iter().min_by_key(|case| case.trail.len())?;
        let mut work = fewest.trail.len() / 2;
        for fact in fewest.trail.iter().map(|inference| inference.fact) {
            let depths = cases.iter().map(|case| Some(case.get(fact)?.depth as usize));
            if depths.sum::<Option<usize>>().is_none_or(|at_least| at_least >= self.shortest) {
                continue;
            }
            let length = cases.iter().map(|case| case.proof_length(fact, self.candidates)).sum();
            work += length;
            if length < self.shortest {
                let proofs = cases.iter().map(|case| case.proof(&[fact], self.candidates));
                self.keep(fact, shape, proofs.collect(), length);
            }
        }
        effort.spend(work)
    }

    fn keep(&mut self, fact: Fact, shape: Shape, cases: Vec<Argument>, length: usize) {
        let deduction = Forcing { reach: self.reach, shape, cases, length };
        self.shortest = length;
        self.best = match fact.is_on() {
            true => Some(Step::placing(fact.candidate().pair(), deduction)),
            false => Step::eliminating(self.candidates, vec![fact.candidate().pair()], deduction),
        };
    }
}

impl Deduction for Forcing {
    fn technique(&self) -> (Technique, u8) {
        let (technique, base) = match (self.reach, self.shape) {
            (Reach::OneDigit, _) => (Technique::Nishio, 75),
            (Reach::Static, Shape::Options(choice)) if choice.unit().is_some() => {
                (Technique::RegionForcingChain, 80)
            }
            (Reach::Static, _) => (Technique::CellForcingChain, 80),
            (Reach::Dynamic, _) => (Technique::DynamicForcingChain, 85),
            (Reach::Patterns, _) => (Technique::DynamicForcingChain, 90),
            (Reach::Nested, _) => (Technique::NestedForcingChain, 95),
        };
        (technique, chain_rating(base, self.length).0)
    }

    fn cells(&self) -> CellSet {
        self.cases.iter().fold(CellSet::EMPTY, |cells, case| cells | case.cells())
    }

    fn unit(&self) -> Unit {
        let around_start = self.cases[0].assumption().candidate().cell().units()[2];
        match self.shape {
            Shape::Options(choice) => choice.unit().unwrap_or(around_start),
            _ => around_start,
        }
    }

    fn walk(&self, board: &Candidates, _: &[(Cell, u8)]) -> Vec<Part> {
        let Shape::Contradiction(clash) = self.shape else { return self.walk_cases(board) };
        let assumption = self.cases[0].assumption();
        let hops = Hops::of(&self.cases[0], board, Suppose(assumption), clash);
        let (mut sketch, mut parts) = (hops.sketch(), hops.parts);
        let (cell, digit) = clash.pair();
        sketch.cells(CellSet::of(cell), Role::Wrong);
        parts.push(sketch.saying(ForcingPart::Impossible { cell, digit }));
        parts.push(sketch.saying(ForcingPart::Refuted(assumption)));
        parts
    }

    fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        matches!(self.shape, Shape::Options(choice) if choice.offers(Candidate::new(cell, digit)))
            || self.cases.iter().any(|case| case.rests_on(cell, digit))
    }
}

shown_as!(Forcing, Forcing::proof);

#[derive(Valuable)]
enum ForcingProof {
    Contradiction { links: Vec<Link>, cell: Cell, digit: u8 },
    DeadEnd { links: Vec<Link>, cell: Cell, digit: u8, unit: Option<Unit> },
    EitherWay { cell: Cell, digit: u8, cases: Vec<Case> },
    Places { unit: Unit, digit: u8, cells: CellSet, cases: Vec<Case> },
    Digits { cell: Cell, digits: Vec<u8>, cases: Vec<Case> },
}

#[derive(Valuable)]
enum Case {
    Trivial(Fact),
    Argued(Vec<Link>),
}

impl Forcing {
    fn proof(&self) -> ForcingProof {
        let starts = self.cases.iter().map(|case| case.assumption().candidate());
        let (cell, digit) = self.cases[0].assumption().candidate().pair();
        let case = |case: &Argument| match case.links.len() {
            1 => Case::Trivial(case.assumption()),
            _ => Case::Argued(case.told()),
        };
        let cases = self.cases.iter().map(case).collect();
        match self.shape {
            Shape::Contradiction(candidate) => refutation(&self.cases[0], candidate),
            Shape::EitherWay => ForcingProof::EitherWay { cell, digit, cases },
            Shape::Options(choice) => match choice.unit() {
                Some(unit) => ForcingProof::Places {
                    unit,
                    digit,
                    cells: starts.map(Candidate::cell).collect(),
                    cases,
                },
                None => ForcingProof::Digits {
                    cell,
                    digits: starts.map(Candidate::digit).collect(),
                    cases,
                },
            },
        }
    }
}

/// An argument that makes `clash` both true and false, as a dead end where it is one.
fn refutation(argument: &Argument, clash: Candidate) -> ForcingProof {
    let ((cell, digit), mut before) = (clash.pair(), argument.clone());
    let Some((_, Cause::LastOption(choice))) = before.links.pop() else {
        return ForcingProof::Contradiction { links: argument.told(), cell, digit };
    };
    ForcingProof::DeadEnd { links: before.told(), cell, digit, unit: choice.unit() }
}

#[derive(Debug, Valuable)]
enum ForcingPart {
    Impossible { cell: Cell, digit: u8 },
    Refuted(Fact),
    EitherWay { cell: Cell, digit: u8 },
    Places { unit: Unit, digit: u8, cells: CellSet },
    Digits { cell: Cell, digits: Vec<u8> },
    Case { number: usize, cases: usize, assumption: Fact },
    Agreed(Fact),
}

impl Forcing {
    fn walk_cases(&self, board: &Candidates) -> Vec<Part> {
        let starts: Vec<_> =
            self.cases.iter().map(|it| it.assumption().candidate().pair()).collect();
        let ((cell, digit), mut sketch) = (starts[0], Sketch::default());
        let opening = match self.shape {
            Shape::Options(choice) => match choice.unit() {
                Some(unit) => {
                    sketch.cells(unit.cells(), Role::Area);
                    ForcingPart::Places {
                        unit,
                        digit,
                        cells: starts.iter().map(|it| it.0).collect(),
                    }
                }
                None => {
                    ForcingPart::Digits { cell, digits: starts.iter().map(|it| it.1).collect() }
                }
            },
            _ => ForcingPart::EitherWay { cell, digit },
        };
        let mut parts = vec![sketch.candidates(&starts, Role::Assumed).saying(opening)];
        let (shared, mut all_cases) = (self.cases[0].conclusion(), sketch.clone());
        for (index, case) in self.cases.iter().enumerate() {
            let (number, cases) = (index + 1, self.cases.len());
            let opening = ForcingPart::Case { number, cases, assumption: case.assumption() };
            let hops = Hops::of(case, board, opening, shared.candidate());
            all_cases.add(&hops.sketch());
            parts.extend(hops.parts);
        }
        let last = if all_cases.arrows.len() <= MOST_ARROWS { all_cases } else { sketch };
        parts.push(last.saying(ForcingPart::Agreed(shared)));
        parts
    }
}
