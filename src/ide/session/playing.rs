//! The three things that a door asks for: a look at a board, a move, and a new board.

use super::intent::{Mode, Move};
use super::marks::Pencil;
use super::notebook::Entry;
use super::offer;
use super::scene::{Place, Scene};
use super::state::Session;
use super::table::{Outcome, Played, Table};
use crate::ide::anchor::Anchor;
use crate::ide::candidate::Candidate;
use crate::messages::words;
use crate::play::{self, Refusal};
use crate::record::{Board, place_at};
use crate::sudoku::Grid;

/// With a `step`, at the board before or after; at either end it stays.
pub fn look(scene: &Scene, session: &Session, place: &Place, step: i8) -> Played {
    let mut table = Table::at(scene, session, place);
    if let (Ok(beside), true) = (scene.beside(&table.shown, step), step != 0) {
        table.show(beside);
    }
    let point = place.point.filter(|point| Some(point.line) == table.shown.index);
    let cursor = point.and_then(|point| place_at(&table.shown.line, point.byte)).map(|it| it.1);
    cursor.into_iter().for_each(|cell| table.session.select(cell));
    let mut played = table.finish();
    played.view.cursor = cursor;
    played
}

pub fn play(scene: &Scene, session: &Session, place: &Place, wanted: &Move) -> Played {
    attempt(Table::at(scene, session, place), |table| make(table, wanted))
}

pub fn add(scene: &Scene, session: &Session, givens: Grid) -> Played {
    let place =
        Place { anchor: session.anchor.clone().and_then(Anchor::without_practice), point: None };
    attempt(Table::at(scene, session, &place), |table| table.append(&[Board::new(givens)]))
}

fn attempt(mut before: Table, act: impl FnOnce(&mut Table) -> Outcome) -> Played {
    before.session.remarks.message = None;
    let mut after = before.clone();
    let refusal = match act(&mut after) {
        Ok(()) if after.scene.is_read_only && !after.edits.is_empty() => Refusal::ReadOnly,
        Ok(()) => return after.finish(),
        Err(refusal) => refusal,
    };
    before.say(words(&refusal));
    before.finish()
}

fn make(table: &mut Table, wanted: &Move) -> Outcome {
    let session = &mut table.session;
    let practised = session.practice.as_ref().map(|practice| practice.technique().id());
    match *wanted {
        Move::Practise { ref technique } => table.practise(technique)?,
        Move::Turn { .. } | Move::NextUnsolved if practised.is_some() => {
            table.practise(practised.unwrap_or_default())?
        }
        Move::EndPractice => {
            let anchor = table.shown.anchor.clone().and_then(Anchor::without_practice);
            table.show(table.scene.find(&Place { anchor, point: None }))
        }
        _ if practised.is_some() && wanted.needs_file() => return Err(Refusal::NotInPractice),

        Move::Enter(Candidate { cell, digit }) => table.enter(cell, digit)?,
        Move::Give(Candidate { cell, digit }) => table.give(cell, digit)?,
        Move::Reveal(Candidate { cell, digit }) => table.reveal(cell, digit)?,
        Move::Note(Candidate { cell, digit }) => table.toggle(Pencil::Note, cell, digit)?,
        Move::Strike(Candidate { cell, digit }) => table.toggle(Pencil::Struck, cell, digit)?,
        Move::Correct { ref givens } => {
            table.correct(&Vec::from_iter(givens.iter().map(Candidate::pair)))?
        }
        Move::Hint => table.hint()?,
        Move::Solve => {
            let (board, solved) = play::solve(&table.board()?)?;
            table.change_digits(board)?;
            table.say(words(&solved));
        }
        Move::Reset => table.write(Entry::Reset)?.map(drop).ok_or(Refusal::NoEntries)?,
        Move::ClearHints => table.change_digits(play::without_hints(&table.board()?)?)?,
        Move::Undo => table.travel(Entry::Undo, Refusal::NothingToUndo)?,
        Move::Redo => table.travel(Entry::Redo, Refusal::NothingToRedo)?,
        Move::Check => table.check()?,
        Move::Rewind => table.rewind()?,
        Move::Mend => {
            table.edits = offer::mend(table.scene, &table.shown)?.edits;
            let mended = table.edits.first().and_then(|edit| table.scene.after(edit));
            mended.into_iter().for_each(|shown| table.show(shown));
        }

        Move::Type { digit } => table.type_digit(digit)?,
        Move::Erase => table.put(0)?,
        Move::Backspace => table.backspace()?,
        Move::Mark { digit, cell } => {
            let (pencil, cell) = (session.pencil(), cell.unwrap_or(session.selected));
            session.select(cell);
            table.toggle(pencil, cell, digit)?
        }
        Move::Paste { ref text } => table.paste(text)?,
        Move::Go { to } => session.select(to.from(session.selected)),
        Move::Select { cell } => session.select(cell),
        Move::Tap { cell } => {
            // Its cell is selected even if it takes no digit.
            if let Err(refusal) = table.tap(cell) {
                table.say(words(&refusal));
            }
        }
        Move::Pad { digit } if !session.digit_first => table.type_digit(digit)?,
        Move::Highlight { digit: 0 } => session.chosen_digit = None,
        Move::Pad { digit } | Move::Highlight { digit } => {
            session.chosen_digit = Some(digit).filter(|&digit| session.chosen_digit != Some(digit))
        }
        Move::Toggle { mode } if session.mode == mode => session.set_mode(Mode::Play),
        Move::Mode { mode } | Move::Toggle { mode } => session.set_mode(mode),
        Move::Candidates => {
            session.shows_candidates = !session.has_candidates_in_view();
            session.remarks.help.take_if(|help| help.needs_candidates());
        }
        Move::DigitFirst => {
            (session.digit_first, session.chosen_digit) = (!session.digit_first, None)
        }
        Move::Help => table.help_on(|stage| stage.map_or(0, |stage| stage + 1))?,
        Move::Conclude => table.help_on(|_| usize::MAX)?,
        Move::Back => {
            session.remarks.help.iter_mut().for_each(|it| it.stage = it.stage.saturating_sub(1))
        }
        Move::Nudge => table.help()?.stage = 0,
        Move::Apply => table.apply()?,
        Move::Teach { cell } => table.teach(cell)?,
        Move::Dismiss => {
            (session.remarks, session.exposed, session.chosen_digit) = Default::default()
        }
        Move::NextFix => table.next_fix(),
        Move::Turn { step } => table.show(table.scene.beside(&table.shown, step)?),
        Move::NextUnsolved => table.show(table.scene.next_unsolved(&table.shown)?),
    }
    Ok(())
}
