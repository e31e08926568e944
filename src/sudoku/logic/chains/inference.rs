//! The links that every kind of chain is made of: how they are rated, and what there is to tell of them.

use valuable::Valuable;

use crate::facts::{AnyFacts, shown_as};
use crate::sudoku::cell::Unit;
use crate::sudoku::logic::choice::{Candidate, Choice};
use crate::sudoku::logic::marks::{Conclusion, Marks, grouped, ruled_out};
use crate::sudoku::logic::{Rating, Step, Technique};
use crate::sudoku::{Cell, CellSet};

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(u16);

impl Fact {
    pub const COUNT: usize = Candidate::COUNT * 2;

    pub fn on(candidate: Candidate) -> Fact {
        Fact(candidate.index() as u16 * 2 + 1)
    }

    pub fn off(candidate: Candidate) -> Fact {
        Fact(candidate.index() as u16 * 2)
    }

    pub fn candidate(self) -> Candidate {
        Candidate::at(self.index() / 2)
    }

    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn opposite(self) -> Fact {
        Fact(self.0 ^ 1)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

shown_as!(Fact, |fact: &Fact| Claim {
    cell: fact.candidate().cell(),
    digit: fact.candidate().digit(),
    is_true: fact.is_on()
});

#[derive(Valuable)]
struct Claim {
    cell: Cell,
    digit: u8,
    is_true: bool,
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

    pub fn conclusion(&self) -> Fact {
        self.links[self.links.len() - 1].0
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

    /// The links, with each false candidate gathered under what rules it out.
    pub fn told(&self) -> Vec<Link> {
        let caused_by = |cause: Cause| -> Vec<(Cell, u8)> {
            let links = self.links.iter().filter(|link| link.1 == cause);
            links.map(|link| link.0.candidate().pair()).collect()
        };
        let mut told = Vec::new();
        for (index, &(fact, cause)) in self.links.iter().enumerate() {
            let rivals = if fact.is_on() {
                grouped(&caused_by(Cause::Rival(fact.candidate())))
            } else {
                Vec::new()
            };
            told.push(match cause {
                Cause::Assumed => Link::Assumed { fact, rivals },
                Cause::LastOption(choice) => {
                    Link::Forced { index, fact, unit: choice.unit(), rivals }
                }
                Cause::Lemma(lemma) if self.links[..index].iter().all(|link| link.1 != cause) => {
                    let step = &self.lemmas[lemma as usize];
                    let (technique, outcome) = (step.technique(), ruled_out(&caused_by(cause)));
                    Link::Lemma { index, technique, deduction: step.deduction.clone(), outcome }
                }
                Cause::Lemma(_) | Cause::Rival(_) => continue,
            });
        }
        told
    }
}

#[derive(Valuable)]
pub enum Link {
    Assumed { fact: Fact, rivals: Vec<Marks> },
    Forced { index: usize, fact: Fact, unit: Option<Unit>, rivals: Vec<Marks> },
    Lemma { index: usize, technique: Technique, deduction: AnyFacts, outcome: Conclusion },
}

/// `base`, and a tenth more for each of 4, 6, 8, 12, 16, 24… that the chain exceeds, not counting
/// its two ends.
pub fn chain_rating(base: u8, facts: usize) -> Rating {
    let limits = (0..32).map(|step| [4usize, 6][step % 2] << (step / 2));
    Rating(base + limits.take_while(|limit| limit + 2 < facts).count() as u8)
}
