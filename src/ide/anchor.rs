//! Keeping hold of one board while the lines around it change.

use serde::{Deserialize, Serialize};

use crate::document::Document;
use crate::play::Refusal;
use crate::record::{Board, Id};
use crate::rules::Analysis;
use crate::sudoku::Grid;
use crate::sudoku::logic::Technique;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Anchor {
    id: String,
    /// As last seen. A deleted board's id may be given out again, and this tells the two apart.
    givens: Option<String>,
    /// As last seen; it only breaks ties.
    pub line: usize,
    /// Once the board has been missed, only the very same givens are taken for it.
    was_lost: bool,
    /// The technique that is being practised in front of the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice: Option<String>,
}

impl Anchor {
    pub fn new(id: &Id, board: &Board, line: usize) -> Anchor {
        Anchor {
            id: id.to_string(),
            givens: Some(board.givens().to_string()),
            line,
            ..Anchor::default()
        }
    }

    /// For a view that knows only the id, as after a reload.
    pub fn of_id(id: &str) -> Anchor {
        Anchor { id: id.into(), ..Anchor::default() }
    }

    pub fn of_practice(beneath: Option<Anchor>, technique: Technique) -> Anchor {
        Anchor { practice: Some(technique.id().into()), ..beneath.unwrap_or_default() }
    }

    /// `None` if the practice began with no board in view.
    pub fn without_practice(self) -> Option<Anchor> {
        Some(Anchor { practice: None, ..self }).filter(|anchor| !anchor.id.is_empty())
    }

    /// `earlier` lends its givens while the line is too damaged to have any.
    pub fn on_line(document: &Document, index: usize, earlier: Option<&Anchor>) -> Option<Anchor> {
        let line = document.line(index)?;
        let id = line.claimed_id.as_ref()?.to_string();
        let remembered = || earlier.filter(|earlier| earlier.id == id)?.givens.clone();
        let givens = line.record.board.map(|board| board.givens().to_string()).or_else(remembered);
        Some(Anchor { id, givens, line: index, ..Anchor::default() })
    }

    pub fn lost(self) -> Anchor {
        Anchor { was_lost: true, ..self }
    }

    pub fn id(&self) -> Option<Id> {
        Id::parse(self.id.as_bytes())
    }

    fn givens(&self) -> Option<Grid> {
        Grid::parse(self.givens.as_ref()?)
    }

    /// The line that the board is on now.
    pub fn find(&self, document: &Analysis) -> Result<usize, Refusal> {
        let (id, givens) = (self.id().ok_or(Refusal::Gone)?, self.givens());
        let is_it = |&index: &usize| {
            let Some(line) =
                document.line(index).filter(|line| line.claimed_id.as_ref() == Some(&id))
            else {
                return false;
            };
            line.record.board.zip(givens).is_none_or(|(board, givens)| {
                *board.givens() == givens
                    || !self.was_lost && is_same_puzzle(board.givens(), &givens)
            })
        };
        let damaged = || document.damaged(0..document.line_count()).into_iter().find(is_it);
        std::iter::once(self.line)
            .chain(document.lines_with_id(&id))
            .find(is_it)
            .or_else(damaged)
            .ok_or(Refusal::Gone)
    }

    /// The board and its id, if it is safe to change.
    pub fn board_of(anchor: Option<&Anchor>, document: &Analysis) -> Result<(Id, Board), Refusal> {
        let anchor = anchor.ok_or(Refusal::NoBoard)?;
        let board = changeable(document, anchor.find(document)?)?;
        let id = anchor.id().filter(|_| Some(*board.givens()) == anchor.givens());
        Ok((id.ok_or(Refusal::GivensChanged)?, board))
    }
}

/// Allows for givens that were typed or undone since the last look.
pub fn is_same_puzzle(a: &Grid, b: &Grid) -> bool {
    let within =
        |a: &Grid, b: &Grid| a.count() > 0 && a.filled().iter().all(|cell| a[cell] == b[cell]);
    within(a, b) || within(b, a) || a.differences(b).len() <= 4
}

pub fn changeable(document: &Document, index: usize) -> Result<Board, Refusal> {
    let line = document.line(index).filter(|line| line.recognisable || line.claimed_id.is_some());
    let record = line.ok_or(Refusal::NoBoard)?.record;
    let board = record.board.ok_or(Refusal::DamagedInView)?;
    match &record.id {
        None => Err(Refusal::InvalidId),
        Some(id) if document.holder_count(id) > 1 => Err(Refusal::SharedId),
        Some(_) => Ok(board),
    }
}
