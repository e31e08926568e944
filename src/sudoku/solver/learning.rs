//! The second stage: conflict-driven clause learning, as in SAT solvers.
//!
//! Each contradiction is traced back to the few facts that caused it, and a clause that forbids
//! them together is kept. The search then undoes every guess that played no part, and guesses next
//! among the candidates that did, so it stays in the corner of the board where the trouble is.

use std::mem::take;

use super::Solutions;
use super::rules::{CANDIDATES, Literal, clauses, rivals};
use super::solutions::{Budget, OutOfSteps};
use crate::sudoku::{Cell, Grid};

/// Spends a step on each contradiction.
pub fn solve(givens: &Grid, budget: &mut Budget) -> Solutions {
    count_solutions(givens, budget).unwrap_or(Solutions::Undecided)
}

fn count_solutions(givens: &Grid, budget: &mut Budget) -> Result<Solutions, OutOfSteps> {
    let mut learner = Learner::new();
    if !clauses(givens).all(|clause| learner.require(clause)) || !learner.satisfy(budget)? {
        return Ok(Solutions::None);
    }
    let solution = learner.solution();
    // The guesses imply this solution, so any other one breaks a guess.
    let differs = learner.guesses.iter().map(|&at| !learner.trail[at]).collect();
    learner.undo_to(0);
    Ok(if learner.require(differs) && learner.satisfy(budget)? {
        Solutions::Multiple(solution)
    } else {
        Solutions::Unique(solution)
    })
}

/// Why a literal holds.
#[derive(Clone, Copy)]
enum Reason {
    /// It is a guess, or true in any case.
    Assumed,
    /// This rival was placed.
    Rival(Literal),
    /// The other literals of this clause are false.
    Clause(usize),
}

struct Learner {
    /// At least one literal of each clause holds.
    clauses: Vec<Vec<Literal>>,
    /// By literal: the clauses that have it in one of their first two places. A clause needs a look
    /// only when one of those two becomes false.
    watchers: Vec<Vec<usize>>,
    /// By literal.
    holds: [bool; 2 * CANDIDATES],
    /// The literals that hold, oldest first.
    trail: Vec<Literal>,
    /// How much of the trail has had its consequences drawn.
    propagated: usize,
    /// Where in the trail each guess is.
    guesses: Vec<usize>,
    /// By candidate: how many guesses were in force when it was decided.
    depths: [usize; CANDIDATES],
    /// By candidate.
    reasons: [Reason; CANDIDATES],
    /// By candidate: grows with how often and how lately it took part in a contradiction.
    activity: [usize; CANDIDATES],
}

impl Learner {
    fn new() -> Learner {
        Learner {
            clauses: Vec::new(),
            watchers: vec![Vec::new(); 2 * CANDIDATES],
            holds: [false; 2 * CANDIDATES],
            trail: Vec::new(),
            propagated: 0,
            guesses: Vec::new(),
            depths: [0; CANDIDATES],
            reasons: [Reason::Assumed; CANDIDATES],
            activity: [0; CANDIDATES],
        }
    }

    /// Adds a clause while no guess is in force. False if that is a contradiction.
    fn require(&mut self, mut clause: Vec<Literal>) -> bool {
        clause.retain(|&literal| !self.holds(!literal));
        match clause[..] {
            [] => return false,
            _ if clause.iter().any(|&literal| self.holds(literal)) => {}
            [only] => self.assign(only, Reason::Assumed),
            _ => _ = self.watch(clause),
        }
        self.propagate().is_ok()
    }

    /// Searches until every candidate is decided. False if the clauses cannot all hold.
    fn satisfy(&mut self, budget: &mut Budget) -> Result<bool, OutOfSteps> {
        loop {
            if let Err(conflict) = self.propagate() {
                if self.guesses.is_empty() {
                    return Ok(false);
                }
                budget.spend()?;
                let lesson = self.analyse(conflict);
                self.learn(lesson);
            } else if let Some(guess) = self.most_active() {
                self.guesses.push(self.trail.len());
                self.assign(guess, Reason::Assumed);
            } else {
                return Ok(true);
            }
        }
    }

    fn most_active(&self) -> Option<Literal> {
        let open = Literal::placements().filter(|&it| !self.holds(it) && !self.holds(!it));
        open.max_by_key(|literal| self.activity[literal.candidate()])
    }

    /// Draws all consequences of the trail. The error is a clause whose literals are all false.
    fn propagate(&mut self) -> Result<(), Vec<Literal>> {
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            if literal.is_placement() {
                for rival in rivals(literal) {
                    if self.holds(rival) {
                        return Err(vec![!literal, !rival]);
                    } else if !self.holds(!rival) {
                        self.assign(!rival, Reason::Rival(literal));
                    }
                }
            }
            self.visit_watchers(!literal)?;
        }
        Ok(())
    }

    /// Has each clause that watches `failed` watch another literal, or else assigns its last one.
    fn visit_watchers(&mut self, failed: Literal) -> Result<(), Vec<Literal>> {
        let mut result = Ok(());
        let mut watchers = take(&mut self.watchers[failed.index()]);
        watchers.retain(|&index| {
            let clause = &mut self.clauses[index];
            if clause[0] == failed {
                clause.swap(0, 1);
            }
            let first = clause[0];
            if result.is_err() || self.holds[first.index()] {
                return true;
            }
            if let Some(at) = (2..clause.len()).find(|&at| !self.holds[(!clause[at]).index()]) {
                clause.swap(1, at);
                self.watchers[clause[1].index()].push(index);
                return false;
            }
            if self.holds[(!first).index()] {
                result = Err(clause.clone());
            } else {
                self.assign(first, Reason::Clause(index));
            }
            true
        });
        self.watchers[failed.index()] = watchers;
        result
    }

    /// Replaces literals of `conflict` by their reasons, newest first, until only one of them dates
    /// from the last guess. That one comes first in the clause returned.
    fn analyse(&mut self, conflict: Vec<Literal>) -> Vec<Literal> {
        let mut lesson = Vec::new();
        let mut seen = [false; CANDIDATES];
        let mut causes = &conflict[..];
        let mut rival;
        let mut recent = 0;
        for &literal in self.trail.iter().rev() {
            for &cause in take(&mut causes) {
                let candidate = cause.candidate();
                if seen[candidate] || self.depths[candidate] == 0 {
                    continue;
                }
                seen[candidate] = true;
                // The number of clauses serves as a clock.
                self.activity[candidate] = self.activity[candidate] / 2 + self.clauses.len();
                if self.depths[candidate] == self.guesses.len() {
                    recent += 1;
                } else {
                    lesson.push(cause);
                }
            }
            if !seen[literal.candidate()] {
                continue;
            }
            recent -= 1;
            match self.reasons[literal.candidate()] {
                Reason::Clause(index) if recent > 0 => causes = &self.clauses[index],
                Reason::Rival(placed) if recent > 0 => {
                    rival = [!placed];
                    causes = &rival;
                }
                _ => {
                    lesson.insert(0, !literal);
                    break;
                }
            }
        }
        lesson
    }

    /// Undoes the guesses that the rest of `lesson` does not need, and assigns its first literal.
    fn learn(&mut self, mut lesson: Vec<Literal>) {
        let first = lesson[0];
        let depth = |literal: Literal| self.depths[literal.candidate()];
        if let Some(deepest) = (1..lesson.len()).max_by_key(|&at| depth(lesson[at])) {
            lesson.swap(1, deepest);
            self.undo_to(depth(lesson[1]));
            let index = self.watch(lesson);
            self.assign(first, Reason::Clause(index));
        } else {
            self.undo_to(0);
            self.assign(first, Reason::Assumed);
        }
    }

    fn watch(&mut self, clause: Vec<Literal>) -> usize {
        let index = self.clauses.len();
        for literal in &clause[..2] {
            self.watchers[literal.index()].push(index);
        }
        self.clauses.push(clause);
        index
    }

    fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    fn assign(&mut self, literal: Literal, reason: Reason) {
        self.holds[literal.index()] = true;
        self.depths[literal.candidate()] = self.guesses.len();
        self.reasons[literal.candidate()] = reason;
        self.trail.push(literal);
    }

    /// Keeps the first `depth` guesses and their consequences.
    fn undo_to(&mut self, depth: usize) {
        let Some(&kept) = self.guesses.get(depth) else { return };
        for literal in self.trail.drain(kept..) {
            self.holds[literal.index()] = false;
        }
        self.guesses.truncate(depth);
        self.propagated = kept;
    }

    fn solution(&self) -> Grid {
        let digit = |cell: Cell| (1..=9).find(|&digit| self.holds(Literal::placed(cell, digit)));
        Grid::from_fn(|cell| digit(cell).unwrap_or(0))
    }
}
