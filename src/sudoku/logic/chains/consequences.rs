//! Everything that follows from one assumption, found breadth first so that proofs are short.

use super::alternating;
use super::inference::{Argument, Cause, Fact};
use crate::sudoku::logic::Step;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{Candidate, count};
use crate::sudoku::logic::effort::Effort;
use crate::sudoku::logic::techniques::{fish, locked, subsets};

/// What may be inferred under an assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Hidden singles of the assumed digit alone.
    OneDigit,
    /// Only the links that the board has now.
    Static,
    /// Singles, including those that earlier inferences create.
    Dynamic,
    /// Also locked candidates, pairs and X-wings.
    Patterns,
    /// Also chains.
    Nested,
}

/// The work of one search for locked candidates, pairs and X-wings.
const PATTERN_WORK: usize = 600;

#[derive(Clone, Copy)]
pub struct Inference {
    pub fact: Fact,
    cause: Cause,
    /// The facts on one path from the assumption: no proof of this fact is shorter.
    pub depth: u16,
}

pub struct Consequences {
    pub trail: Vec<Inference>,
    /// For each fact, its place in the trail counted from 1, or 0.
    places: [u16; Fact::COUNT],
    /// Each lemma, with the places in the trail of the facts that it needs.
    lemmas: Vec<(Step, Vec<usize>)>,
    /// A fact that follows together with its opposite.
    pub contradiction: Option<Fact>,
}

impl Consequences {
    pub fn of(
        assumption: Fact,
        candidates: &Candidates,
        reach: Reach,
        effort: &mut Effort,
    ) -> Option<Box<Consequences>> {
        let mut found = Box::new(Consequences {
            trail: Vec::with_capacity(64),
            places: [0; Fact::COUNT],
            lemmas: Vec::new(),
            contradiction: None,
        });
        found.add(assumption, Cause::Assumed, 1, candidates, reach);
        let (mut open, mut done) = (candidates.open, 0);
        loop {
            while done < found.trail.len() && found.contradiction.is_none() {
                let Inference { fact, depth, .. } = found.trail[done];
                done += 1;
                if fact.is_on() {
                    continue;
                }
                for &(choice, bit) in &fact.candidate().choices()[skipped(reach)..] {
                    let rest = open[choice.index()] & !bit;
                    if reach != Reach::Static {
                        open[choice.index()] = rest;
                    }
                    if count(rest) == 1 {
                        let last = Fact::on(choice.option(rest.trailing_zeros() as usize));
                        found.add(last, Cause::LastOption(choice), depth + 1, candidates, reach);
                    }
                }
            }
            if reach < Reach::Patterns || found.contradiction.is_some() {
                break;
            }
            effort.spend(PATTERN_WORK)?;
            if !found.add_lemma(candidates, reach, effort) {
                break;
            }
        }
        effort.spend(found.trail.len() + 8)?;
        Some(found)
    }

    pub fn get(&self, fact: Fact) -> Option<&Inference> {
        self.place(fact).map(|place| &self.trail[place])
    }

    fn place(&self, fact: Fact) -> Option<usize> {
        (self.places[fact.index()] as usize).checked_sub(1)
    }

    /// Adds `fact` if it is new, and with a true candidate the falsity of its rivals.
    fn add(&mut self, fact: Fact, cause: Cause, depth: u16, candidates: &Candidates, reach: Reach) {
        if !self.push(Inference { fact, cause, depth }) || !fact.is_on() {
            return;
        }
        let cause = Cause::Rival(fact.candidate());
        for &(choice, bit) in &fact.candidate().choices()[skipped(reach)..] {
            for rival in choice.options(candidates.mask(choice) & !bit) {
                self.push(Inference { fact: Fact::off(rival), cause, depth: depth + 1 });
            }
        }
    }

    #[inline]
    fn push(&mut self, inference: Inference) -> bool {
        let fact = inference.fact;
        if self.places[fact.index()] != 0 || self.contradiction.is_some() {
            return false;
        }
        self.trail.push(inference);
        self.places[fact.index()] = self.trail.len() as u16;
        if self.places[fact.opposite().index()] != 0 {
            self.contradiction = Some(fact);
        }
        true
    }

    /// Takes one step on the board as the assumption leaves it; false if there is none.
    fn add_lemma(&mut self, candidates: &Candidates, reach: Reach, effort: &mut Effort) -> bool {
        let gone = || self.trail.iter().enumerate().filter(|(_, it)| !it.fact.is_on());
        let mut marks = candidates.clone();
        gone().for_each(|(_, inference)| marks.remove(inference.fact.candidate()));
        let lemma = locked::find(&marks)
            .or_else(|| subsets::naked(&marks, 2))
            .or_else(|| subsets::hidden(&marks, 2))
            .or_else(|| fish::find(&marks, 2))
            .or_else(
                || if reach == Reach::Nested { alternating::find(&marks, effort) } else { None },
            );
        let Some(lemma) = lemma else { return false };
        let is_needed = |it: Candidate| lemma.deduction.rests_on(it.cell(), it.digit());
        let needs: Vec<usize> =
            gone().filter(|(_, it)| is_needed(it.fact.candidate())).map(|it| it.0).collect();
        let depth = needs.iter().map(|&place| self.trail[place].depth).max().unwrap_or(0) + 1;
        let cause = Cause::Lemma(self.lemmas.len() as u16);
        for &(cell, digit) in &lemma.eliminate {
            self.push(Inference { fact: Fact::off(Candidate::new(cell, digit)), cause, depth });
        }
        self.lemmas.push((lemma, needs));
        true
    }

    /// Visits each place in the trail that the proof of `facts` needs, once.
    fn walk_proof(&self, facts: &[Fact], candidates: &Candidates, mut visit: impl FnMut(usize)) {
        let mut needed = [0u64; Fact::COUNT.div_ceil(64)];
        let need = |needed: &mut [u64], place: Option<usize>| {
            place.into_iter().for_each(|place| needed[place / 64] |= 1 << (place % 64));
        };
        facts.iter().for_each(|&fact| need(&mut needed, self.place(fact)));
        // A fact needs only earlier ones, so one pass from the end finds them all.
        for word in (0..self.trail.len().div_ceil(64)).rev() {
            while let Some(bit) = needed[word].checked_ilog2() {
                needed[word] ^= 1 << bit;
                let place = word * 64 + bit as usize;
                visit(place);
                let Inference { fact, cause, .. } = self.trail[place];
                match cause {
                    Cause::Assumed => {}
                    Cause::Rival(rival) => need(&mut needed, self.place(Fact::on(rival))),
                    Cause::LastOption(choice) => candidates
                        .options(choice)
                        .filter(|&option| option != fact.candidate())
                        .for_each(|option| need(&mut needed, self.place(Fact::off(option)))),
                    Cause::Lemma(lemma) => {
                        let needs = &self.lemmas[lemma as usize].1;
                        needs.iter().for_each(|&place| need(&mut needed, Some(place)));
                    }
                }
            }
        }
    }

    /// How many facts the proof of `fact` takes, those of nested chains included.
    pub fn proof_length(&self, fact: Fact, candidates: &Candidates) -> usize {
        let mut length = 0;
        self.walk_proof(&[fact], candidates, |place| {
            length += match self.trail[place].cause {
                Cause::Lemma(lemma) => 1 + self.lemmas[lemma as usize].0.deduction.length(),
                _ => 1,
            }
        });
        length
    }

    pub fn proof(&self, facts: &[Fact], candidates: &Candidates) -> Argument {
        let mut links = Vec::new();
        self.walk_proof(facts, candidates, |place| {
            links.push((self.trail[place].fact, self.trail[place].cause));
        });
        let assumption = (self.trail[0].fact, Cause::Assumed);
        if links.last() != Some(&assumption) {
            links.push(assumption);
        }
        links.reverse();
        Argument { links, lemmas: self.lemmas.iter().map(|lemma| lemma.0.clone()).collect() }
    }
}

/// How many of a candidate's choices to pass over: its cell's, when following one digit.
fn skipped(reach: Reach) -> usize {
    usize::from(reach == Reach::OneDigit)
}
