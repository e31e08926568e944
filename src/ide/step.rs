//! A step of the help in words, with the parts to draw.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::candidate::Candidate;
use crate::messages::{say, words};
use crate::play::{Hint, Refusal};
use crate::record::Board;
use crate::sudoku::Cell;
use crate::sudoku::logic::{Arrow, Mark, Part, Role, Technique};

#[derive(Default, Serialize)]
pub struct StepView {
    technique: &'static str,
    #[serde(flatten)]
    name: Option<TechniqueName>,
    nudge: String,
    area: Vec<Cell>,
    parts: Vec<PartView>,
    legend: Vec<LegendEntry>,
    eliminate: Vec<Candidate>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    restore: Vec<Candidate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Candidate>,
}

#[derive(Serialize)]
pub struct TechniqueName {
    name: String,
    guide: String,
}

#[derive(Serialize)]
pub struct PartView {
    text: String,
    marks: Vec<Mark>,
    links: Vec<Link>,
}

#[derive(Serialize)]
struct Link {
    from: Candidate,
    to: Candidate,
    strong: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    old: bool,
}

#[derive(Serialize)]
pub struct LegendEntry {
    role: Role,
    label: String,
}

impl StepView {
    /// Those of `struck` that are no candidates do not count.
    pub fn of(board: &Board, struck: &[(Cell, u8)], cancelled: &AtomicBool) -> StepView {
        let state = board.state();
        let is_candidate = |&(cell, digit): &(Cell, u8)| {
            state[cell] == 0 && state.legal_digits(cell).any(|it| it == digit)
        };
        let struck: BTreeSet<_> = struck.iter().copied().filter(is_candidate).collect();
        let struck = Vec::from_iter(struck);
        let step = match Hint::next_step(board, &struck, cancelled) {
            Ok(step) => step,
            Err(refusal) => return StepView::refused(&refusal),
        };
        let (nudge, parts) = (step.nudge(1), step.parts(state, &struck));
        StepView {
            technique: step.id(),
            name: step.technique().map(TechniqueName::of),
            nudge: words(&nudge),
            area: nudge.area().iter().collect(),
            parts: (0..parts.len()).map(|index| PartView::of(&parts, index)).collect(),
            legend: legend(&parts),
            eliminate: Candidate::all_of(step.eliminate()),
            restore: Candidate::all_of(step.restore()),
            place: step.place().map(Candidate::of),
        }
    }

    pub fn refused(refusal: &Refusal) -> StepView {
        StepView { nudge: words(refusal), ..Default::default() }
    }
}

impl TechniqueName {
    pub fn of(technique: Technique) -> TechniqueName {
        TechniqueName {
            name: words(&technique),
            guide: say!("guide", section = technique.heading()),
        }
    }
}

impl PartView {
    pub fn of(parts: &[Part], index: usize) -> PartView {
        let Part { text, sketch } = &parts[index];
        let earlier = index.checked_sub(1).map_or(&[][..], |before| &parts[before].sketch.arrows);
        let has_news =
            index + 1 < parts.len() && sketch.arrows.iter().any(|it| !earlier.contains(it));
        let link = |arrow: &Arrow| Link {
            from: Candidate::of(arrow.from),
            to: Candidate::of(arrow.to),
            strong: arrow.is_strong,
            old: has_news && earlier.contains(arrow),
        };
        let links = sketch.arrows.iter().map(link).collect();
        PartView { text: words(text), marks: sketch.marks.clone(), links }
    }
}

pub fn legend(parts: &[Part]) -> Vec<LegendEntry> {
    let marks = parts.iter().flat_map(|part| &part.sketch.marks);
    let roles: BTreeSet<Role> = marks.map(|mark| mark.role).collect();
    roles.into_iter().map(|role| LegendEntry { role, label: words(&role) }).collect()
}
