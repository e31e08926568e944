//! The help in progress: one step, shown first as a nudge and then part by part.

use serde::Serialize;

use crate::ide::step::{LegendEntry, PartView, TechniqueName, legend};
use crate::messages::say;
use crate::play::HintStep;
use crate::sudoku::logic::{Part, Role, Sketch};
use crate::sudoku::{Cell, Grid};

#[derive(Clone)]
pub struct Help {
    pub step: HintStep,
    /// The nudge, and then the step's own.
    parts: Vec<Part>,
    pub stage: usize,
}

#[derive(Serialize)]
pub struct HelpView {
    #[serde(flatten)]
    part: PartView,
    #[serde(flatten)]
    name: Option<TechniqueName>,
    stage: usize,
    stages: usize,
    heading: String,
    next: String,
    legend: Vec<LegendEntry>,
}

impl Help {
    pub fn of(step: HintStep, state: &Grid, struck: &[(Cell, u8)]) -> Help {
        let nudge = step.nudge(1);
        let mut parts = vec![Sketch::default().cells(nudge.area(), Role::Area).saying(nudge)];
        parts.extend(step.parts(state, struck));
        Help { step, parts, stage: 0 }
    }

    pub fn last_stage(&self) -> usize {
        self.parts.len() - 1
    }

    pub fn is_at_conclusion(&self) -> bool {
        self.stage == self.last_stage()
    }

    pub fn needs_candidates(&self) -> bool {
        let mut marks = self.parts[..=self.stage].iter().flat_map(|part| &part.sketch.marks);
        self.step.place().is_none() || marks.any(|it| it.digit.is_some() && it.role != Role::Place)
    }

    pub fn view(&self) -> HelpView {
        let (stage, stages, is_last) = (self.stage, self.last_stage(), self.is_at_conclusion());
        HelpView {
            part: PartView::of(&self.parts, stage),
            name: self.step.technique().map(TechniqueName::of),
            stage,
            stages,
            heading: say!("stage-heading", stage, stages),
            next: say!("stage-next", stage, is_last),
            legend: legend(&self.parts[stage..=stage]),
        }
    }
}
