//! Boards as a page to print.

use std::borrow::Cow;
use std::sync::Arc;

use rayon::prelude::*;
use serde::Deserialize;

use super::study::Study;
use crate::document::Ratings;
use crate::facts::{AnyFacts, ShortList};
use crate::messages::{say, words};
use crate::play::Verdict;
use crate::record::{Board, ID_START, chars};
use crate::render::page::{self, PerSheet, Printed};

const NOTES_SHOWN: usize = 5;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Layout {
    pub per_sheet: PerSheet,
    pub solutions: bool,
    /// With the entries.
    pub state: bool,
}

pub struct Page {
    pub html: String,
    pub printed: Vec<Printed>,
    damaged: Vec<usize>,
}

/// `text` has the lines of the study's document.
pub fn page(study: &Study, text: &[Cow<[u8]>], lines: &[usize], layout: Layout) -> Page {
    study.learn(lines, Ratings::get);
    let printed = |&line: &usize| {
        let board = study.document.board(line)?;
        let verdict = Verdict::of(board.givens());
        let caption = study.ratings.remembered(board.givens()).map(|rated| rated.difficulty);
        let written =
            || chars::of(&text[line][ID_START..]).filter(|it| !it.is_control()).take(40).collect();
        Some(Printed {
            line,
            id: study.document.id(line).map_or_else(written, |id| id.brief()),
            caption: caption
                .map_or(Arc::new(verdict) as AnyFacts, |difficulty| Arc::new(difficulty)),
            board: if layout.state { board } else { Board::new(*board.givens()) },
            solution: if let Verdict::Unique(solution) = verdict { Some(solution) } else { None },
        })
    };
    let printed: Vec<Printed> = lines.par_iter().filter_map(printed).collect();
    let is_damaged =
        |&&line: &&usize| study.document.board(line).is_none() && !chars::is_blank(&text[line]);
    let damaged = lines.iter().filter(is_damaged).map(|line| line + 1).collect();
    Page { html: page::draw(&printed, layout.per_sheet, layout.solutions, words), printed, damaged }
}

impl Page {
    /// What was left out, and which boards have no single solution. An error if nothing is printed.
    pub fn remarks(&self) -> Result<Option<String>, String> {
        if self.printed.is_empty() {
            return Err(say!("nothing-to-print"));
        }
        let mut notes = Vec::new();
        if let count @ 1.. = self.damaged.len() {
            notes.push(say!(
                "not-printed",
                count,
                lines = ShortList::of(NOTES_SHOWN, self.damaged.clone())
            ));
        }
        let unsolved =
            self.printed.iter().filter(|it| it.solution.is_none()).map(|it| it.id.clone());
        if let count @ 1.. = unsolved.clone().count() {
            notes.push(say!("printed-unsolved", count, ids = ShortList::of(NOTES_SHOWN, unsolved)));
        }
        Ok((!notes.is_empty()).then(|| notes.join(" ")))
    }
}
