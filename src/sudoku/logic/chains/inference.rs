//! The links that every kind of chain is made of: how they are rated, and how they are told.

use crate::sudoku::logic::choice::{Candidate, Choice};
use crate::sudoku::logic::{Rating, Step, words};
use crate::sudoku::{Cell, CellSet};

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(Candidate, bool);

impl Fact {
    pub const COUNT: usize = Candidate::COUNT * 2;

    pub fn on(candidate: Candidate) -> Fact {
        Fact(candidate, true)
    }

    pub fn off(candidate: Candidate) -> Fact {
        Fact(candidate, false)
    }

    pub fn candidate(self) -> Candidate {
        self.0
    }

    pub fn is_on(self) -> bool {
        self.1
    }

    pub fn opposite(self) -> Fact {
        Fact(self.0, !self.1)
    }

    pub fn index(self) -> usize {
        self.0.index() * 2 + usize::from(self.1)
    }
}

impl std::fmt::Display for Fact {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let verb = if self.is_on() { "is" } else { "is not" };
        write!(f, "{} {verb} {}", self.0.cell(), self.0.digit())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Assumed,
    /// False, because this candidate of the same cell or unit is true.
    Rival(Candidate),
    /// True, as the last option of this choice.
    LastOption(Choice),
    /// False by the lemma with this index: a whole step, taken under the assumption.
    Lemma(u16),
}

/// An assumption, then what follows from it, each fact after those that it needs.
#[derive(Clone, Debug)]
pub struct Argument {
    pub links: Vec<(Fact, Cause)>,
    pub lemmas: Vec<Step>,
}

impl Argument {
    pub fn assumption(&self) -> Fact {
        self.links[0].0
    }

    pub fn cells(&self) -> CellSet {
        self.links.iter().map(|(fact, _)| fact.candidate().cell()).collect()
    }

    pub fn rests_on(&self, cell: Cell, digit: u8) -> bool {
        self.links.iter().any(|&(_, cause)| match cause {
            Cause::LastOption(choice) => choice.offers(Candidate::new(cell, digit)),
            Cause::Lemma(index) => self.lemmas[index as usize].deduction.rests_on(cell, digit),
            Cause::Assumed | Cause::Rival(_) => false,
        })
    }

    /// "if r1c1 is 5, that rules out 5 in r1c4; then r1c4 is 3 (its only digit left)"
    pub fn explain(&self) -> String {
        let caused_by = |cause: Cause| -> Vec<(Cell, u8)> {
            let links = self.links.iter().filter(|link| link.1 == cause);
            links.map(|link| link.0.candidate().pair()).collect()
        };
        let mut text = String::new();
        for (index, &(fact, cause)) in self.links.iter().enumerate() {
            let then = if index == 1 { ", then" } else { "; then" };
            match cause {
                Cause::Assumed => text += &format!("if {fact}"),
                Cause::LastOption(choice) => match choice.unit() {
                    Some(unit) => text += &format!("{then} {fact} (the only place left in {unit})"),
                    None => text += &format!("{then} {fact} (its only digit left)"),
                },
                Cause::Lemma(lemma) if self.links[..index].iter().all(|link| link.1 != cause) => {
                    let deduction = &self.lemmas[lemma as usize].deduction;
                    let reason = deduction.explain(&words::ruled_out(&caused_by(cause)));
                    text += &format!("{then} ({}: {reason})", deduction.name());
                }
                Cause::Lemma(_) | Cause::Rival(_) => continue,
            }
            let rivals = caused_by(Cause::Rival(fact.candidate()));
            if fact.is_on() && !rivals.is_empty() {
                let subject = if cause == Cause::Assumed { "that" } else { "which" };
                text += &format!(", {subject} rules out {}", words::candidates(&rivals));
            }
        }
        text
    }
}

/// `base`, and a tenth more for each of 4, 6, 8, 12, 16, 24… that the chain exceeds, not counting
/// its two ends.
pub fn chain_rating(base: u8, facts: usize) -> Rating {
    let limits = (0..32).map(|step| [4usize, 6][step % 2] << (step / 2));
    Rating(base + limits.take_while(|limit| limit + 2 < facts).count() as u8)
}
