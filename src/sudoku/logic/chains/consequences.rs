//! Everything that follows from one assumption, found breadth first so that proofs are short.

use super::alternating;
use super::inference::{Argument, Cause, Fact};
use super::rivals::{MOST_RIVALS, Rivals};
use crate::sudoku::logic::Step;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::changes::Changes;
use crate::sudoku::logic::choice::{Candidate, bits, count};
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
    places: Box<[u16; Fact::COUNT]>,
    /// Each lemma, with the places in the trail of the facts that it needs.
    lemmas: Vec<(Step, Vec<usize>)>,
    /// A fact that follows together with its opposite.
    pub contradiction: Option<Fact>,
}

/// What every assumption on one board shares.
pub struct Ground<'a> {
    pub candidates: &'a Candidates,
    pub rivals: Rivals,
    pub reach: Reach,
}

impl Consequences {
    pub fn new() -> Consequences {
        let (trail, places) = (Vec::with_capacity(128), vec![0; Fact::COUNT]);
        let places = places.into_boxed_slice().try_into().expect("it has that length");
        Consequences { trail, places, lemmas: Vec::new(), contradiction: None }
    }

    /// Forgets what it held, and follows `assumption`.
    pub fn follow(&mut self, assumption: Fact, ground: &Ground, effort: &mut Effort) -> Option<()> {
        let Ground { candidates, reach, .. } = *ground;
        self.trail.drain(..).for_each(|inference| self.places[inference.fact.index()] = 0);
        self.lemmas.clear();
        self.contradiction = None;
        self.add(assumption, Cause::Assumed, 1, ground);
        let (mut open, mut done) = (candidates.open, 0);
        loop {
            while done < self.trail.len() && self.contradiction.is_none() {
                let Inference { fact, depth, .. } = self.trail[done];
                done += 1;
                if fact.is_on() {
                    continue;
                }
                // Whether a choice forces something new cannot be foreseen, so it is noted without a branch.
                let (choices, mut forced, mut fresh) = (fact.candidate().choices(), [fact; 4], 0);
                for (number, &(choice, bit)) in choices.iter().enumerate() {
                    let rest = open[choice.index()] & !bit;
                    if reach != Reach::Static {
                        open[choice.index()] = rest;
                    }
                    forced[number] =
                        Fact::on(choice.option((rest | 1 << 8).trailing_zeros() as usize));
                    let is_new = self.places[forced[number].index()] == 0;
                    fresh |= u16::from((count(rest) == 1) & is_new) << number;
                }
                // A cell's last digit is no part of following one digit.
                for number in bits(fresh & !u16::from(reach == Reach::OneDigit)) {
                    self.add(
                        forced[number],
                        Cause::LastOption(choices[number].0),
                        depth + 1,
                        ground,
                    );
                }
            }
            if reach < Reach::Patterns || self.contradiction.is_some() {
                break;
            }
            effort.spend(PATTERN_WORK)?;
            if !self.add_lemma(candidates, reach, effort) {
                break;
            }
        }
        effort.spend(self.trail.len() + 8)
    }

    pub fn get(&self, fact: Fact) -> Option<&Inference> {
        self.place(fact).map(|place| &self.trail[place])
    }

    fn place(&self, fact: Fact) -> Option<usize> {
        (self.places[fact.index()] as usize).checked_sub(1)
    }

    /// Adds `fact` if it is new, and with a true candidate the falsity of its rivals.
    fn add(&mut self, fact: Fact, cause: Cause, depth: u16, ground: &Ground) {
        if !self.push(Inference { fact, cause, depth }) || !fact.is_on() {
            return;
        }
        let rivals = match ground.reach {
            Reach::OneDigit => ground.rivals.of_same_digit(fact.candidate()),
            _ => ground.rivals.all(fact.candidate()),
        };
        let (mut fresh, mut count) = ([fact; MOST_RIVALS + 1], 0);
        for &rival in rivals {
            fresh[count] = Fact::off(rival);
            count += usize::from(self.places[Fact::off(rival).index()] == 0);
        }
        let cause = Cause::Rival(fact.candidate());
        for &fact in &fresh[..count] {
            self.push(Inference { fact, cause, depth: depth + 1 });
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
        let lemma = locked::find(&marks, Changes::ALL)
            .or_else(|| subsets::naked(&marks, Changes::ALL, 2))
            .or_else(|| subsets::hidden(&marks, Changes::ALL, 2))
            .or_else(|| fish::find(&marks, Changes::ALL, 2))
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
