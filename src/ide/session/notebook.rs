//! A board's marks and undo steps. It is stored as JSON, so its fields are part of the store's format.
//!
//! The digits are in the text, where the game and the editor change them too. So a step says what it
//! found and what it left, and acts only on the cells that still hold that.

use serde::{Deserialize, Serialize};

use super::marks::{Mark, Marks, Pencil, candidates};
use crate::record::{Board, Kind};
use crate::sudoku::{Cell, CellSet, Grid};

const MOST_STEPS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notebook {
    pub marks: Marks,
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The marks of version 0.1.0 that it has had, so that one which is rubbed out does not return.
    #[serde(rename = "takenOver")]
    taken_over: Marks,
}

/// What a move does to a notebook.
#[derive(Clone, Debug)]
pub enum Entry {
    Step(Step),
    Reset,
    Undo,
    Redo,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Step {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<CellChange>,
    #[serde(skip_serializing_if = "Marks::is_empty")]
    added: Marks,
    #[serde(skip_serializing_if = "Marks::is_empty")]
    removed: Marks,
}

/// A cell, what it held, and what it holds afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct CellChange(Cell, Content, Content);

type Content = (Kind, u8);

fn content(board: &Board, cell: Cell) -> Content {
    (board.kind(cell), board.state()[cell])
}

impl Step {
    pub fn between((board, marks): (&Board, &Marks), (new, new_marks): (&Board, &Marks)) -> Step {
        let cells =
            Cell::all().map(|cell| CellChange(cell, content(board, cell), content(new, cell)));
        Step {
            cells: cells.filter(|CellChange(_, before, after)| before != after).collect(),
            added: new_marks - marks,
            removed: marks - new_marks,
        }
    }

    fn reversed(&self) -> Step {
        let cells = self.cells.iter().map(|&CellChange(cell, old, new)| CellChange(cell, new, old));
        Step { cells: cells.collect(), added: self.removed.clone(), removed: self.added.clone() }
    }

    /// Makes as much of it as still fits, and returns that much.
    fn make(&self, board: &mut Board, marks: &mut Marks) -> Step {
        let mut cells = self.cells.clone();
        cells.retain(|&CellChange(cell, before, _)| content(board, cell) == before);
        for &CellChange(cell, _, (kind, digit)) in &cells {
            board.set(cell, kind, digit);
        }
        let added = self.added.iter().copied().filter(|&mark| marks.insert(mark)).collect();
        let removed = self.removed.iter().copied().filter(|mark| marks.remove(mark)).collect();
        Step { cells, added, removed }
    }

    /// Whether it is of digits alone, and all of it is yet to be made.
    fn lies_ahead(&self, board: &Board) -> bool {
        let fits = |&CellChange(cell, before, _): &CellChange| content(board, cell) == before;
        self.added.is_empty() && self.removed.is_empty() && self.cells.iter().all(fits)
    }

    fn is_empty(&self) -> bool {
        *self == Step::default()
    }

    /// The cell that it changes, if there is just one.
    pub fn only_cell(&self) -> Option<Cell> {
        let marked = self.added.iter().chain(&self.removed).map(|mark| mark.1);
        CellSet::from_iter(self.cells.iter().map(|change| change.0).chain(marked)).only()
    }
}

impl Notebook {
    /// The struck candidates that no digit hides.
    pub fn struck(&self, state: &Grid) -> Vec<(Cell, u8)> {
        let shows = |&&Mark(pencil, cell, digit): &&Mark| {
            pencil == Pencil::Struck && candidates(state, cell).contains(&digit)
        };
        self.marks.iter().filter(shows).map(|&Mark(_, cell, digit)| (cell, digit)).collect()
    }

    pub fn take_over(&mut self, former: &Marks) {
        self.marks.extend(former - &self.taken_over);
        self.taken_over.extend(former);
    }

    /// Changes `board` with it, and returns what was done. `None` if there was nothing to do.
    pub fn write(&mut self, entry: &Entry, board: &mut Board) -> Option<Step> {
        let step = match entry {
            Entry::Undo | Entry::Redo => return self.travel(matches!(entry, Entry::Undo), board),
            Entry::Reset => {
                &Step::between((board, &self.marks), (&Board::new(*board.givens()), &Marks::new()))
            }
            Entry::Step(step) => step,
        };
        let made = Some(step.make(board, &mut self.marks)).filter(|made| !made.is_empty())?;
        self.undone.clear();
        self.done.push(made.clone());
        self.done.drain(..self.done.len().saturating_sub(MOST_STEPS));
        Some(made)
    }

    fn travel(&mut self, is_back: bool, board: &mut Board) -> Option<Step> {
        // The editor's own undo and redo may have moved along the same steps.
        while let Some(step) = self.undone.pop_if(|step| step.reversed().lies_ahead(board)) {
            self.done.push(step);
        }
        while let Some(step) = self.done.pop_if(|step| step.lies_ahead(board)) {
            self.undone.push(step);
        }
        let Notebook { marks, done, undone, .. } = self;
        let (from, to) = if is_back { (done, undone) } else { (undone, done) };
        let turned = |step: Step| if is_back { step.reversed() } else { step };
        let made = std::iter::from_fn(|| from.pop())
            .map(|step| turned(step).make(board, marks))
            .find(|made| !made.is_empty())?;
        to.push(turned(made.clone()));
        Some(made)
    }

    /// The board and its marks just before the first of the `wrong` entries was made. The givens stay.
    /// A wrong entry that was made elsewhere has no known time, and is only cleared.
    pub fn before_first_of(&self, wrong: CellSet, now: &Board) -> (Board, Marks) {
        let made_at = |cell| {
            let is_it = |it: &CellChange| (it.0, it.2) == (cell, content(now, cell));
            self.done.iter().rposition(|step| step.cells.iter().any(is_it))
        };
        let first = wrong.iter().filter_map(made_at).min().unwrap_or(self.done.len());
        let (mut board, mut marks) = (*now, self.marks.clone());
        for mut step in self.done[first..].iter().rev().map(Step::reversed) {
            step.cells.retain(|it| it.1.0 != Kind::Given && it.2.0 != Kind::Given);
            step.make(&mut board, &mut marks);
        }
        for cell in wrong - board.state().differences(now.state()) {
            board.set(cell, Kind::Empty, 0);
        }
        (board, marks)
    }
}
