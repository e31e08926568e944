//! Which boards a command, a list or a print is about.

use std::borrow::Cow;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use valuable::Valuable;

use super::standing::{Stage, Standing};
use super::study::Study;
use crate::document::{Document, Ratings};
use crate::record::{Board, IdList};
use crate::rules::fixes::tidy;
use crate::sudoku::logic::{Rating, Technique};
use crate::sudoku::{Difficulty, Grid, canonical};

/// A board must meet every field that is set, by any one of its values.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub lines: Option<std::ops::Range<usize>>,
    pub ids: Option<IdList>,
    pub stages: Vec<Stage>,
    pub difficulties: Vec<Difficulty>,
    pub ratings: Vec<Rating>,
    pub techniques: Vec<Technique>,
    pub duplicates: bool,
    pub damaged: bool,
}

/// Ids and ranges that were asked for, and that no line has.
#[derive(Debug, Valuable)]
pub struct MissingIds(Vec<String>);

impl Selection {
    /// Whether it asks what only a sound board can have.
    pub fn is_of_contents(&self) -> bool {
        self.duplicates
            || !self.stages.is_empty()
            || self.is_of_rating()
            || !self.techniques.is_empty()
    }

    fn is_of_rating(&self) -> bool {
        !self.difficulties.is_empty() || !self.ratings.is_empty()
    }

    pub fn is_everything(&self) -> bool {
        !self.is_of_contents() && !self.damaged && self.ids.is_none() && self.lines.is_none()
    }

    pub fn missing_ids(&self, document: &Document) -> Option<MissingIds> {
        let claimed = (0..document.line_count()).filter_map(|line| document.claimed_id(line));
        Some(self.ids.as_ref()?.missing(claimed)).filter(|all| !all.is_empty()).map(MissingIds)
    }

    /// The lines that it names by place or by id, damaged ones too.
    pub fn scope(&self, document: &Document) -> Vec<usize> {
        let has_id = |line| {
            self.ids
                .as_ref()
                .is_none_or(|ids| document.claimed_id(line).is_some_and(|id| ids.contains(id)))
        };
        let is_in = |line| self.lines.as_ref().is_none_or(|lines| lines.contains(&line));
        (0..document.line_count()).filter(|&line| is_in(line) && has_id(line)).collect()
    }

    /// The selected lines, in the file's order.
    pub fn find(&self, study: &Study) -> Vec<usize> {
        self.find_known(study).0
    }

    /// The same, and how many boards are left out because there was no time to rate them.
    pub fn find_known(&self, study: &Study) -> (Vec<usize>, usize) {
        let (document, mut unknown) = (study.document, 0);
        let mut lines = self.scope(document);
        if self.damaged {
            lines.retain(|&line| document.board(line).is_none());
        }
        if self.duplicates {
            let duplicates = duplicates(document);
            lines.retain(|line| duplicates.contains(line));
        }
        let mut keep = |lines: &mut Vec<usize>, is_wanted: &dyn Fn(&Board) -> Option<bool>| {
            lines.retain(|&line| {
                let wanted = document.board(line).map_or(Some(false), |board| is_wanted(&board));
                unknown += usize::from(wanted.is_none());
                wanted == Some(true)
            })
        };
        if !self.stages.is_empty() {
            keep(&mut lines, &|board| Some(self.stages.contains(&Standing::of(board).status)));
        }
        if self.is_of_rating() {
            study
                .learn(&lines, if self.ratings.is_empty() { Ratings::get } else { Ratings::exact });
            keep(&mut lines, &|board| self.has_rating(board.givens(), study.ratings));
        }
        if !self.techniques.is_empty() {
            study.learn(&lines, Ratings::techniques);
            keep(&mut lines, &|board| {
                let used = study.ratings.remembered_techniques(board.givens())?;
                Some(self.techniques.iter().any(|&technique| used.contains(technique)))
            });
        }
        (lines, unknown)
    }

    fn has_rating(&self, givens: &Grid, ratings: &Ratings) -> Option<bool> {
        let Some(rated) = ratings.remembered(givens) else {
            return ratings.knows(givens).then_some(false);
        };
        let is_in_band =
            self.difficulties.is_empty() || self.difficulties.contains(&rated.difficulty);
        if self.ratings.is_empty() || !is_in_band {
            return Some(is_in_band);
        }
        (!rated.awaits_exact_rating())
            .then(|| rated.hardest.is_some_and(|it| self.ratings.contains(&it.rating)))
    }
}

/// Of each group of one puzzle's disguises, all but the board with most progress, or else the first.
fn duplicates(document: &Document) -> FxHashSet<usize> {
    let form = |line| {
        document
            .board(line)
            .map(|it| (line, canonical(it.givens()), (it.played().len(), it.is_solved())))
    };
    let forms: Vec<_> = (0..document.line_count()).into_par_iter().filter_map(form).collect();
    let mut kept = FxHashMap::default();
    for (line, form, progress) in &forms {
        let best = kept.entry(form).or_insert((line, progress));
        if progress > best.1 {
            *best = (line, progress);
        }
    }
    forms.iter().filter(|(line, form, _)| kept[form].0 != line).map(|it| it.0).collect()
}

/// For whoever only reads: makes the safe repairs in `lines`. Their new document, if there were any.
pub fn with_safe_repairs(lines: &mut [Cow<[u8]>], document: &Document) -> Option<Document> {
    let mut is_mended = false;
    for (at, line) in lines.iter_mut().enumerate() {
        if (document.board(at).is_none() || document.id(at).is_none())
            && let Some(Cow::Owned(mended)) = tidy::line(line)
        {
            (*line, is_mended) = (Cow::Owned(mended), true);
        }
    }
    is_mended.then(|| Document::new(&Vec::from_iter(lines.iter().map(|line| &**line))))
}
