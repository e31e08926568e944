//! What to draw on the board while a step is explained.

use std::sync::Arc;

use valuable::Valuable;

use crate::facts::{AnyFacts, Facts};
use crate::sudoku::{Cell, CellSet};

/// Why a cell or a candidate is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Valuable, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Area,
    Base,
    Cover,
    Pivot,
    Wing,
    Pattern,
    Spot,
    Either,
    Reason,
    Extra,
    Assumed,
    On,
    Off,
    Wrong,
    Restore,
    Eliminate,
    Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Mark {
    pub cell: Cell,
    /// `None` marks the whole cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<u8>,
    pub role: Role,
}

/// Strong: if not `from`, then `to`. Weak: if `from`, then not `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: (Cell, u8),
    pub to: (Cell, u8),
    pub is_strong: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Sketch {
    pub marks: Vec<Mark>,
    pub arrows: Vec<Arrow>,
}

/// A few sentences, and the whole picture that goes with them.
#[derive(Clone, Debug)]
pub struct Part {
    pub text: AnyFacts,
    pub sketch: Sketch,
}

impl Sketch {
    pub fn cells(&mut self, cells: CellSet, role: Role) -> &mut Sketch {
        cells.iter().for_each(|cell| self.mark(Mark { cell, digit: None, role }));
        self
    }

    pub fn candidates(&mut self, candidates: &[(Cell, u8)], role: Role) -> &mut Sketch {
        for &(cell, digit) in candidates {
            self.mark(Mark { cell, digit: Some(digit), role });
        }
        self
    }

    /// A candidate keeps only its latest role, beside being assumed.
    fn mark(&mut self, mark: Mark) {
        let is_replaced = |old: &Mark| {
            let stacks = mark.digit.is_none() || [old.role, mark.role].contains(&Role::Assumed);
            (old.cell, old.digit) == (mark.cell, mark.digit) && (old.role == mark.role || !stacks)
        };
        self.marks.retain(|old| !is_replaced(old));
        self.marks.push(mark);
    }

    pub fn strong(&mut self, from: (Cell, u8), to: (Cell, u8)) -> &mut Sketch {
        self.arrow(Arrow { from, to, is_strong: true })
    }

    pub fn weak(&mut self, from: (Cell, u8), to: (Cell, u8)) -> &mut Sketch {
        self.arrow(Arrow { from, to, is_strong: false })
    }

    fn arrow(&mut self, arrow: Arrow) -> &mut Sketch {
        if arrow.from != arrow.to && !self.arrows.contains(&arrow) {
            self.arrows.push(arrow);
        }
        self
    }

    /// Shows how `sources` rule out the first of `targets`; lines to them all would hide the board.
    pub fn aimed(&mut self, sources: &[(Cell, u8)], targets: &[(Cell, u8)]) -> &mut Sketch {
        for &target in targets.iter().take(1) {
            for &source in sources {
                self.weak(source, target);
            }
        }
        self
    }

    /// Drops the assumption, and keeps the candidates that it passed through.
    pub fn settled(&mut self) -> &mut Sketch {
        self.marks.retain(|mark| mark.role != Role::Assumed);
        for mark in self.marks.iter_mut().filter(|mark| matches!(mark.role, Role::On | Role::Off)) {
            mark.role = Role::Pattern;
        }
        self
    }

    /// Draws `other` on top.
    pub fn add(&mut self, other: &Sketch) -> &mut Sketch {
        other.marks.iter().for_each(|&mark| self.mark(mark));
        for &arrow in &other.arrows {
            self.arrow(arrow);
        }
        self
    }

    pub fn saying(&self, text: impl Facts + 'static) -> Part {
        Part { text: Arc::new(text), sketch: self.clone() }
    }
}
