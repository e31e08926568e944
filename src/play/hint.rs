//! Help on a board. A hint is a run of steps: one, those up to the next digit, or all to the solution.

use std::sync::atomic::AtomicBool;

use valuable::Valuable;

use super::goal::Goal;
use super::hint_step::{HintStep, Nudge};
use super::refusal::Refusal;
use crate::record::{Board, Kind};
use crate::sudoku::logic::{self, Technique};
use crate::sudoku::{Cell, CellSet, Difficulty, solve};

#[derive(Clone, Debug, Default, Valuable)]
pub struct Hint {
    pub steps: Vec<HintStep>,
}

#[derive(Clone, Copy, Debug, Valuable)]
pub struct LongHint {
    pub cell: Cell,
    digit: u8,
    steps: usize,
    technique: Technique,
}

impl Hint {
    /// The one thing to do next once `struck` are gone: mend a mistake, or else take the easiest step.
    pub fn next_step(
        board: &Board,
        struck: &[(Cell, u8)],
        cancelled: &AtomicBool,
    ) -> Result<HintStep, Refusal> {
        let (goal, state) = (Goal::of(board)?, board.state());
        if let Some(mistake) = wrong_entry(board, &goal) {
            return Ok(mistake);
        }
        let is_possible = |&(cell, digit): &(Cell, u8)| {
            let mut trial = *state;
            trial[cell] = digit;
            goal.solution[cell] == digit || !goal.is_unique && solve(&trial).any().is_some()
        };
        let candidates: Vec<_> = struck.iter().copied().filter(is_possible).collect();
        if !candidates.is_empty() {
            return Ok(HintStep::struck_by_mistake(candidates, goal.is_unique));
        }
        let step = logic::next_step(state, struck, goal.is_unique, cancelled);
        step.map_or_else(|| revealed(board, &goal), |step| Ok(HintStep::Deduced(step)))
    }

    /// Its last step places a digit, or clears a wrong one.
    pub fn to_next_digit(board: &Board, cancelled: &AtomicBool) -> Result<Hint, Refusal> {
        let goal = Goal::of(board)?;
        if let Some(mistake) = wrong_entry(board, &goal) {
            return Ok(Hint { steps: vec![mistake] });
        }
        let steps = match logic::to_next_digit(board.state(), goal.is_unique, cancelled) {
            Some(steps) => steps.into_iter().map(HintStep::Deduced).collect(),
            None => vec![revealed(board, &goal)?],
        };
        Ok(Hint { steps })
    }

    /// As far as it gets, and why it got no further.
    pub fn to_solution(board: &Board) -> (Hint, Option<Refusal>) {
        let mut hint = Hint::default();
        let cut_short = hint.extend_to_solution(board).err();
        (hint, cut_short)
    }

    fn extend_to_solution(&mut self, start: &Board) -> Result<(), Refusal> {
        let (mut goal, mut board) = (Goal::of(start)?, *start);
        while let Some(mistake) = wrong_entry(&board, &goal) {
            self.steps.push(mistake);
            board = self.applied_to(start);
            goal.wrong &= board.played();
        }
        loop {
            // One path keeps its eliminations from digit to digit, as pencil marks would.
            let path = logic::path(board.state(), goal.is_unique, &AtomicBool::new(false));
            self.steps.extend(path.into_iter().map(HintStep::Deduced));
            board = self.applied_to(start);
            if board.state().count() == 81 {
                return Ok(());
            }
            self.steps.push(revealed(&board, &goal)?);
            board = self.applied_to(start);
        }
    }

    pub fn applied_to(&self, board: &Board) -> Board {
        let places = self.steps.iter().filter_map(HintStep::place);
        places.fold(*board, |board, (cell, digit)| board.with(cell, Kind::Hint, digit))
    }

    /// The cell that it fills or clears last, and the digit.
    pub fn place(&self) -> Option<(Cell, u8)> {
        self.steps.last()?.place()
    }

    pub fn nudge(&self) -> Option<Nudge> {
        Some(self.steps.first()?.nudge(self.steps.len()))
    }

    /// `None` if the reason itself is short enough for a message.
    pub fn summary(&self) -> Option<LongHint> {
        let hardest =
            self.steps.iter().filter_map(HintStep::deduced).max_by_key(|it| it.rating())?;
        let ((cell, digit), steps) = (self.place()?, self.steps.len());
        if steps == 1 && Difficulty::of(hardest.rating()) != Difficulty::Diabolical {
            return None;
        }
        Some(LongHint { cell, digit, steps, technique: hardest.technique() })
    }

    pub fn reveals_a_digit(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, HintStep::Revealed { .. }))
    }
}

/// One that clashes comes first.
fn wrong_entry(board: &Board, goal: &Goal) -> Option<HintStep> {
    let first = goal.wrong.first()?;
    let cell = (goal.wrong & board.state().conflicts()).first().unwrap_or(first);
    let (digit, more) = (board.state()[cell], goal.wrong.len() - 1);
    Some(HintStep::WrongEntry { cell, digit, is_unique: goal.is_unique, more })
}

/// For when logic has run out.
fn revealed(board: &Board, goal: &Goal) -> Result<HintStep, Refusal> {
    let empty = (CellSet::ALL - board.state().filled()).iter();
    let easiest = empty.min_by_key(|&cell| board.state().legal_digits(cell).count());
    let cell = easiest.filter(|_| goal.is_unique).ok_or(Refusal::NothingForced)?;
    Ok(HintStep::Revealed { cell, digit: goal.solution[cell] })
}
