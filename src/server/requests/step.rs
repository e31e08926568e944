//! `sudoku/step`: the next step on a board with pencil marks, in parts to draw.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;

use super::board_moves::{BoardTarget, Candidate};
use crate::messages::{say, words};
use crate::play::NextStep;
use crate::server::snapshot::{Snapshot, Work};
use crate::sudoku::Cell;
use crate::sudoku::logic::{Arrow, Mark, Part, Role};

#[derive(Deserialize)]
pub struct StepParams {
    #[serde(flatten)]
    pub target: BoardTarget,
    #[serde(default)]
    struck: Vec<Candidate>,
}

impl StepParams {
    pub fn checked_struck(&self) -> Result<Vec<(Cell, u8)>> {
        self.struck.iter().map(Candidate::checked).collect()
    }
}

#[derive(Default, Serialize)]
pub struct StepView {
    technique: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guide: Option<String>,
    nudge: String,
    area: Vec<usize>,
    parts: Vec<PartView>,
    legend: Vec<LegendView>,
    eliminate: Vec<Candidate>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    restore: Vec<Candidate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Candidate>,
}

#[derive(Serialize)]
struct PartView {
    text: String,
    marks: Vec<MarkView>,
    links: Vec<LinkView>,
}

#[derive(Serialize)]
struct MarkView {
    cell: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
    role: Role,
}

#[derive(Serialize)]
struct LinkView {
    from: Candidate,
    to: Candidate,
    strong: bool,
}

#[derive(Serialize)]
struct LegendView {
    role: Role,
    label: String,
}

pub fn step(
    file: &Snapshot,
    target: &BoardTarget,
    struck: Vec<(Cell, u8)>,
) -> impl Work<StepView> + use<> {
    let found = target.anchor.board(file.analysis);
    move |cancelled| match found.and_then(|(_, board)| NextStep::of(&board, &struck, cancelled)) {
        Ok(step) => step_view(step),
        Err(refusal) => StepView { nudge: words(&refusal), ..Default::default() },
    }
}

fn step_view(step: NextStep) -> StepView {
    let marks = step.parts.iter().flat_map(|part| &part.sketch.marks);
    let roles: BTreeSet<Role> = marks.map(|mark| mark.role).collect();
    StepView {
        technique: step.id,
        name: step.technique.as_ref().map(words),
        guide: step.technique.map(|technique| say!("guide", section = technique.heading())),
        nudge: words(&step.nudge),
        area: step.nudge.area().iter().map(Cell::index).collect(),
        parts: step.parts.iter().map(part_view).collect(),
        legend: roles.into_iter().map(|role| LegendView { role, label: words(&role) }).collect(),
        eliminate: step.eliminate.into_iter().map(Candidate::of).collect(),
        restore: step.restore.into_iter().map(Candidate::of).collect(),
        place: step.place.map(Candidate::of),
    }
}

fn part_view(Part { text, sketch }: &Part) -> PartView {
    let mark = |&Mark { cell, digit, role }| MarkView { cell: cell.index(), digit, role };
    let link = |&Arrow { from, to, is_strong }| LinkView {
        from: Candidate::of(from),
        to: Candidate::of(to),
        strong: is_strong,
    };
    PartView {
        text: words(text),
        marks: sketch.marks.iter().map(mark).collect(),
        links: sketch.arrows.iter().map(link).collect(),
    }
}
