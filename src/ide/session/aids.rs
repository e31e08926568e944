//! The moves for a player who is stuck: the help, the check, going back, and the fixes for a typo.

use super::help::Help;
use super::intent::Mode;
use super::notebook::Entry;
use super::practice::{Practice, struck_marks};
use super::table::{Outcome, Table};
use crate::messages::{say, words};
use crate::play::{self, Goal, Hint, HintStep, Refusal, typos};
use crate::record::Kind;
use crate::sudoku::Cell;

impl Table<'_> {
    pub fn hint(&mut self) -> Outcome {
        let board = self.board()?;
        let hint = Hint::to_next_digit(&board, self.scene.cancelled)?;
        self.change_digits(hint.applied_to(&board))?;
        hint.place().into_iter().for_each(|(cell, _)| self.session.select(cell));
        self.say(words(&hint));
        Ok(())
    }

    pub fn reveal(&mut self, cell: Cell, digit: u8) -> Outcome {
        self.change_digits(play::entered(&self.board()?, cell, digit)?.with(
            cell,
            Kind::Hint,
            digit,
        ))
    }

    /// The help in progress, or else a new one at its nudge.
    pub fn help(&mut self) -> Result<&mut Help, Refusal> {
        if self.session.mode == Mode::Givens {
            self.session.set_mode(Mode::Play);
        }
        let help = match (self.session.remarks.help.take(), &self.session.practice) {
            (Some(help), _) => help,
            (None, Some(Practice { position, .. })) => Help::of(
                HintStep::Deduced(position.step.clone()),
                position.digits(),
                &position.struck(),
            ),
            (None, None) => {
                let (board, struck) = (self.board()?, self.struck()?);
                Help::of(
                    Hint::next_step(&board, &struck, self.scene.cancelled)?,
                    board.state(),
                    &struck,
                )
            }
        };
        Ok(self.session.remarks.help.insert(help))
    }

    /// Makes the chosen fix or the step whose conclusion is in view, and otherwise goes on to a `stage`.
    pub fn help_on(&mut self, stage: impl Fn(Option<usize>) -> usize) -> Outcome {
        let remarks = &self.session.remarks;
        if remarks.chosen_fix.is_some() || remarks.help.as_ref().is_some_and(Help::is_at_conclusion)
        {
            return self.apply();
        }
        let stage = stage(remarks.help.as_ref().map(|help| help.stage));
        let help = self.help()?;
        help.stage = stage.min(help.last_stage());
        Ok(())
    }

    pub fn apply(&mut self) -> Outcome {
        let remarks = &self.session.remarks;
        if let (Some(typos), Some(chosen)) = (&remarks.typos, remarks.chosen_fix) {
            return self.correct(&typos.fixes[chosen].givens.clone());
        }
        let help = self.help()?;
        help.stage = help.last_stage();
        let step = help.step.clone();
        if let Some((cell, digit)) = step.place() {
            self.session.select(cell);
            return self.reveal(cell, digit);
        }
        let marks = &(&self.notebook.marks | &struck_marks(step.eliminate()))
            - &struck_marks(step.restore());
        self.session.shows_candidates = true;
        self.change(self.board()?, &marks)
    }

    pub fn teach(&mut self, cell: Cell) -> Outcome {
        if self.board()?.kind(cell) == Kind::Hint {
            self.reveal(cell, 0)?;
        }
        self.session.select(cell);
        self.help().map(|help| help.stage = 0)
    }

    pub fn check(&mut self) -> Outcome {
        let board = self.board()?;
        let wrong = Goal::of(&board)?.wrong;
        let is_again = std::mem::replace(&mut self.session.remarks.has_counted, !wrong.is_empty());
        if is_again {
            self.session.exposed = wrong.iter().map(|cell| (cell, board.state()[cell])).collect();
            self.say(say!("check-shown", count = wrong.len(), cells = wrong));
        } else {
            self.say(say!("check-counted", count = wrong.len()));
        }
        Ok(())
    }

    pub fn rewind(&mut self) -> Outcome {
        let now = self.board()?;
        let wrong = Some(Goal::of(&now)?.wrong).filter(|it| !it.is_empty());
        let (board, marks) =
            self.notebook.before_first_of(wrong.ok_or(Refusal::NothingWrong)?, &now);
        self.change(board, &marks)?;
        self.say(say!("rewound", cells = board.state().differences(now.state()).len()));
        Ok(())
    }

    /// `entry` is an undo or a redo.
    pub fn travel(&mut self, entry: Entry, nothing: Refusal) -> Outcome {
        let (before, struck, mode) = (self.board()?, self.struck()?, self.session.mode);
        let step = self.write(entry)?.ok_or(nothing)?;
        // A key that is held down must not go on from the entries to the puzzle itself.
        if mode != Mode::Givens && self.board()?.givens() != before.givens() {
            return Err(Refusal::UndoesGivens);
        }
        self.session.shows_candidates |= self.board()? == before && self.struck()? != struck;
        step.only_cell().into_iter().for_each(|cell| self.session.select(cell));
        Ok(())
    }

    pub fn correct(&mut self, givens: &[(Cell, u8)]) -> Outcome {
        self.change_digits(typos::corrected(&self.board()?, givens))
    }

    /// With no fix to choose, it goes to the next cell that may lack its given.
    pub fn next_fix(&mut self) {
        let session = &mut self.session;
        let Some(typos) = session.remarks.typos.as_ref().filter(|_| session.mode == Mode::Givens)
        else {
            return;
        };
        let next = session.remarks.chosen_fix.map_or(0, |chosen| chosen + 1);
        session.remarks.chosen_fix = next.checked_rem(typos.fixes.len());
        let fixed = session.remarks.chosen_fix.map(|chosen| typos.fixes[chosen].givens[0].0);
        let missing = typos.missing.iter().find(|&cell| cell > session.selected);
        if let Some(cell) = fixed.or(missing).or(typos.missing.first()) {
            session.select(cell);
        }
    }
}
