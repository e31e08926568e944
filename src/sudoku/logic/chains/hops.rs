//! An argument in short parts: one for each digit that it forces, with what that digit rests on.

use valuable::Valuable;

use super::inference::{Argument, Cause, Fact};
use crate::facts::Facts;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::candidates::Candidates;
use crate::sudoku::logic::choice::{Candidate, Choice, NINE};
use crate::sudoku::logic::marks::{Marks, grouped};
use crate::sudoku::logic::sketch::{Part, Role, Sketch};
use crate::sudoku::{Cell, Unit};

/// More lines than this hide the board, so the oldest give way.
pub const MOST_ARROWS: usize = 20;
/// A hop that rests on more true candidates, or rules out more, leaves the naming to the picture.
const MOST_SOURCES: usize = 2;
const MOST_RULED_OUT: usize = 5;

#[derive(Debug, Valuable)]
struct Hop {
    causes: Vec<RulesOut>,
    /// The options that went for reasons which the text does not repeat.
    earlier: usize,
    cell: Cell,
    digit: u8,
    /// `None` for a cell's last digit.
    unit: Option<Unit>,
}

#[derive(Debug, Valuable)]
enum RulesOut {
    InCell { cell: Cell, digit: u8, others: Vec<u8> },
    Elsewhere { cell: Cell, digit: u8, targets: Vec<Marks> },
}

impl RulesOut {
    fn new(source: Candidate, targets: &[(Cell, u8)]) -> RulesOut {
        let (cell, digit) = source.pair();
        if targets.iter().all(|target| target.0 == cell) {
            return RulesOut::InCell {
                cell,
                digit,
                others: targets.iter().map(|it| it.1).collect(),
            };
        }
        RulesOut::Elsewhere { cell, digit, targets: grouped(targets) }
    }
}

#[derive(Debug, Valuable)]
struct LemmaStart {
    technique: Technique,
}

pub struct Hops<'a> {
    argument: &'a Argument,
    board: &'a Candidates,
    /// The assumption and the true candidates, which stay in view.
    lasting: Sketch,
    /// The false candidates and the lines of each hop so far.
    drawn: Vec<Sketch>,
    pub parts: Vec<Part>,
}

impl<'a> Hops<'a> {
    /// `opening` states the assumption. `goal` is the candidate that the argument is about in the end.
    pub fn of(
        argument: &'a Argument,
        board: &'a Candidates,
        opening: impl Facts + 'static,
        goal: Candidate,
    ) -> Hops<'a> {
        let (assumption, mut lasting) = (argument.assumption(), Sketch::default());
        let start = [assumption.candidate().pair()];
        lasting.candidates(&start, if assumption.is_on() { Role::On } else { Role::Off });
        let parts = vec![lasting.candidates(&start, Role::Assumed).saying(opening)];
        let mut hops = Hops { argument, board, lasting, drawn: Vec::new(), parts };
        for (index, &(fact, cause)) in argument.links.iter().enumerate() {
            match cause {
                Cause::LastOption(choice) => hops.force(fact.candidate(), choice),
                Cause::Lemma(lemma) if argument.links[..index].iter().all(|it| it.1 != cause) => {
                    hops.prove(lemma, index)
                }
                Cause::Rival(source) if fact.candidate() == goal => hops.rule_out(source, goal),
                _ => {}
            }
        }
        hops
    }

    pub fn sketch(&self) -> Sketch {
        let mut arrows = 0;
        let too_old = self.drawn.iter().rposition(|hop| {
            arrows += hop.arrows.len();
            arrows > MOST_ARROWS
        });
        let mut sketch = self.lasting.clone();
        for hop in &self.drawn[too_old.map_or(0, |index| index + 1)..] {
            sketch.add(hop);
        }
        sketch
    }

    /// The true candidate that rules `option` out, if that is why it is false.
    fn source(&self, option: Candidate) -> Option<Candidate> {
        self.argument.links.iter().find_map(|&(fact, cause)| match cause {
            Cause::Rival(source) if fact == Fact::off(option) => Some(source),
            _ => None,
        })
    }

    fn force(&mut self, forced: Candidate, choice: Choice) {
        let gone: Vec<Candidate> = self.board.options(choice).filter(|&it| it != forced).collect();
        let (mut hop, mut sources) = (Sketch::default(), Vec::new());
        for &option in &gone {
            hop.candidates(&[option.pair()], Role::Off);
            if let Some(source) = self.source(option) {
                hop.weak(source.pair(), option.pair());
                sources.extend(Some(source).filter(|it| !sources.contains(it)));
            }
            hop.strong(option.pair(), forced.pair());
        }
        if sources.len() > MOST_SOURCES || gone.len() > MOST_RULED_OUT {
            sources.clear();
        }
        let mut earlier = gone.len();
        let causes = sources.iter().map(|&source| {
            let targets = gone.iter().filter(|&&option| self.source(option) == Some(source));
            let targets: Vec<_> = targets.map(|option| option.pair()).collect();
            earlier -= targets.len();
            RulesOut::new(source, &targets)
        });
        let (causes, (cell, digit), unit) = (causes.collect(), forced.pair(), choice.unit());
        if gone == [self.argument.assumption().candidate()] && sources.is_empty() {
            earlier = 0;
        }
        self.lasting.candidates(&[forced.pair()], Role::On);
        self.drawn.push(hop);
        let mut sketch = self.sketch();
        let cells = choice.options(NINE).map(Candidate::cell);
        sketch.candidates(&[forced.pair()], Role::On).cells(cells.collect(), Role::Area);
        self.parts.push(sketch.saying(Hop { causes, earlier, cell, digit, unit }));
    }

    fn rule_out(&mut self, source: Candidate, target: Candidate) {
        let mut hop = Sketch::default();
        hop.candidates(&[target.pair()], Role::Off).weak(source.pair(), target.pair());
        self.drawn.push(hop);
        self.parts.push(self.sketch().saying(RulesOut::new(source, &[target.pair()])));
    }

    /// Walks through a whole step that holds once the links before `index` do.
    fn prove(&mut self, lemma: u16, index: usize) {
        let (step, links) = (&self.argument.lemmas[lemma as usize], &self.argument.links);
        let (mut board, mut needs) = (self.board.clone(), Sketch::default());
        for gone in links[..index].iter().filter(|it| !it.0.is_on()).map(|it| it.0.candidate()) {
            board.remove(gone);
            if step.deduction.rests_on(gone.cell(), gone.digit()) {
                needs.candidates(&[gone.pair()], Role::Off);
                if let Some(source) = self.source(gone) {
                    needs.weak(source.pair(), gone.pair());
                }
            }
        }
        needs.arrows.truncate(MOST_ARROWS);
        let start = LemmaStart { technique: step.technique() };
        self.parts.push(self.lasting.clone().add(&needs).saying(start));
        needs.arrows.clear();
        let ruled_out = links.iter().filter(|link| link.1 == Cause::Lemma(lemma));
        let ruled_out: Vec<_> = ruled_out.map(|link| link.0.candidate().pair()).collect();
        for Part { text, sketch } in step.parts_as_lemma(&board, &ruled_out) {
            self.parts.push(Part { text, sketch: needs.clone().add(&sketch).clone() });
        }
        self.drawn.push(Sketch::default().candidates(&ruled_out, Role::Off).clone());
    }
}

#[derive(Debug, Valuable)]
pub struct Suppose(pub Fact);
