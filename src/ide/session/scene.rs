//! What a session is given to work on, and finding its board there.

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use super::notebook::Notebook;
use crate::document::{Edit, Line, Point, Rated, Text};
use crate::ide::anchor::{self, Anchor};
use crate::play::Refusal;
use crate::record::{Board, Id};
use crate::rules::Analysis;
use crate::sudoku::Grid;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub analysis: &'a Analysis,
    pub text: &'a dyn Text,
    /// Why the file is not read.
    pub refusal: Option<&'a Refusal>,
    pub is_read_only: bool,
    pub notebook_of: &'a dyn Fn(&Id, &Grid) -> Notebook,
    pub rate: &'a dyn Fn(&Grid) -> Option<Rated>,
    /// Picks a position to practise in.
    pub seed: u64,
    /// Once it is set, the result is unsound and must be thrown away.
    pub cancelled: &'a AtomicBool,
}

/// The board of the anchor, or without one, that at the point.
#[derive(Clone, Default)]
pub struct Place {
    pub anchor: Option<Anchor>,
    pub point: Option<Point>,
}

/// The board in view.
#[derive(Clone)]
pub struct Shown {
    pub anchor: Option<Anchor>,
    pub id: Option<Id>,
    /// `None` when it is gone.
    pub index: Option<usize>,
    pub line: Vec<u8>,
    /// Or why it cannot be changed.
    pub board: Result<Board, Refusal>,
}

impl Shown {
    /// A board that is on line `index` once an edit is made.
    pub fn written(index: usize, id: Id, board: Board) -> Shown {
        let (anchor, line) = (Some(Anchor::new(&id, &board, index)), board.line(&id).into());
        Shown { anchor, id: Some(id), index: Some(index), line, board: Ok(board) }
    }
}

impl Scene<'_> {
    pub(super) fn find(&self, Place { anchor, point }: &Place) -> Shown {
        let index = match (self.refusal, anchor) {
            (Some(refusal), _) => Err(refusal.clone()),
            (None, Some(anchor)) => anchor.find(self.analysis),
            (None, None) => Ok(point.map_or(0, |point| point.line)),
        };
        index.map_or_else(
            |refusal| Shown {
                anchor: anchor.clone().map(Anchor::lost),
                id: anchor.as_ref().and_then(Anchor::id),
                index: None,
                line: Vec::new(),
                board: Err(refusal),
            },
            |index| self.on_line(index, anchor.as_ref()),
        )
    }

    pub(super) fn on_line(&self, index: usize, earlier: Option<&Anchor>) -> Shown {
        Shown {
            anchor: Anchor::on_line(self.analysis, index, earlier),
            id: self.analysis.claimed_id(index).cloned(),
            index: Some(index),
            line: self.text.line(index).into(),
            board: anchor::changeable(self.analysis, index),
        }
    }

    /// The first line that `edit` leaves, if that is a sound board.
    pub(super) fn after(&self, Edit { start, end, text }: &Edit) -> Option<Shown> {
        let (first, last) = (self.text.line(start.line), self.text.line(end.line));
        let whole = [first.get(..start.byte)?, text.as_bytes(), last.get(end.byte..)?].concat();
        let Line { record, .. } = Line::parse(whole.split(|&byte| byte == b'\n').next()?);
        Some(Shown::written(start.line, record.id?, record.board?))
    }

    /// The lines above `shown`, and those below. A deleted board's successor has its line.
    fn around(&self, shown: &Shown) -> [Range<usize>; 2] {
        let count = self.analysis.line_count();
        let last_seen = shown.anchor.as_ref().map_or(0, |anchor| anchor.line).min(count);
        let (above, below) = shown.index.map_or((last_seen, last_seen), |line| (line, line + 1));
        [0..above.min(count), below..count]
    }

    pub(super) fn beside(&self, shown: &Shown, step: i8) -> Result<Shown, Refusal> {
        let [mut above, mut below] = self.around(shown);
        let has_id = |index: &usize| self.analysis.claimed_id(*index).is_some();
        let index = match step {
            ..0 => above.rfind(has_id).ok_or(Refusal::FirstBoard)?,
            _ => below.find(has_id).ok_or(Refusal::LastBoard)?,
        };
        Ok(self.on_line(index, None))
    }

    /// After the last, it looks from the start.
    pub(super) fn next_unsolved(&self, shown: &Shown) -> Result<Shown, Refusal> {
        let [above, below] = self.around(shown);
        let is_open = |index: &usize| self.analysis.board(*index).is_some_and(|it| !it.is_solved());
        let index = below.chain(above).find(is_open).ok_or(Refusal::NoOtherUnsolved)?;
        Ok(self.on_line(index, None))
    }
}
