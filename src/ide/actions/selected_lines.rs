//! Actions over the selected lines.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::combine::{Summary, combined};
use super::moves::{HINT, NUDGE, hint_title};
use crate::document::{Edit, OtherIds, Text};
use crate::facts::AnyFacts;
use crate::play::{Goal, Refusal};
use crate::record::Id;
use crate::rules::codes::invalid_id::FREE_ID;
use crate::rules::fixes::{CONVERT, FIX_ALL, RENORMALIZE, REPAIR, convert};
use crate::rules::{Action, Analysis, Change, Earlier, Outcome, RULES, Rule, Target};

/// Up to this many lines, a listing works its actions out; past it, it only names them.
const WORKED_LINES: usize = 32;
const MOST_READINGS: usize = 5;

/// The selected lines, and what the document knows about them, so that the work needs no lock.
pub struct SelectedLines {
    lines: Range<usize>,
    free_id: Id,
    /// For each fix, the lines that have a finding which it answers.
    targets: Vec<(&'static Action, Vec<usize>)>,
    pub earlier: Earlier,
}

/// An entry of the menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub action: &'static Action,
    /// Picks one of the action's `choices`.
    pub reading: Option<usize>,
}

pub enum Listing {
    Ready(Change),
    /// The title of an action to be worked out by `SelectedLines::run` when it is chosen.
    Deferred(AnyFacts),
    Refused(Refusal),
}

impl Choice {
    pub fn kind(self) -> &'static str {
        if self.reading.is_some() { "quickfix" } else { self.action.kind }
    }
}

impl From<&'static Action> for Choice {
    fn from(action: &'static Action) -> Choice {
        Choice { action, reading: None }
    }
}

impl SelectedLines {
    /// For `list`; it costs the same however many lines are selected.
    pub fn to_list(analysis: &Analysis, lines: Range<usize>) -> SelectedLines {
        SelectedLines::new(analysis, lines, all(), WORKED_LINES + 1)
    }

    /// For a client that must be given every edit with the list.
    pub fn to_list_and_run(analysis: &Analysis, lines: Range<usize>) -> SelectedLines {
        SelectedLines::new(analysis, lines, all(), usize::MAX)
    }

    pub fn to_run(
        analysis: &Analysis,
        lines: Range<usize>,
        action: &'static Action,
    ) -> SelectedLines {
        SelectedLines::new(analysis, lines, &[action], usize::MAX)
    }

    fn new(
        analysis: &Analysis,
        lines: Range<usize>,
        actions: &[&'static Action],
        most: usize,
    ) -> SelectedLines {
        let lines = lines.start.min(analysis.line_count())..lines.end.min(analysis.line_count());
        let mut targets = Vec::new();
        for &action in actions {
            let is_answered = |rule: &Rule| rule.fixes.contains(&action);
            if !RULES.iter().any(|rule| is_answered(rule)) {
                continue;
            }
            let scope = match action.is_for_whole_file() {
                true if analysis.is_ours() => 0..analysis.line_count(),
                true => 0..0,
                false => lines.clone(),
            };
            let mut flagged = analysis.flagged(is_answered, scope, most);
            // The first holder of a shared id keeps it. A list cut short only says that there are many.
            if action == &FREE_ID && lines.len() > 1 && flagged.len() < most {
                let id_of = |index| analysis.id(index);
                flagged.retain(|&index| {
                    id_of(index).is_none_or(|id| analysis.lines_with_id(id).next() != Some(index))
                });
            }
            targets.push((action, flagged));
        }
        SelectedLines { targets, free_id: analysis.free_id(), lines, earlier: Earlier::default() }
    }

    fn lines_for(&self, action: &Action) -> Box<dyn ExactSizeIterator<Item = usize> + '_> {
        match self.targets.iter().find(|target| target.0 == action) {
            Some((_, lines)) => Box::new(lines.iter().copied()),
            None => Box::new(self.lines.clone()),
        }
    }

    /// The actions whose kind is `wanted`. The search for a hint can be long, so it waits until it is
    /// chosen, unless the hint is for one line and `defer_hint` is off.
    pub fn list(
        &self,
        text: &dyn Text,
        wanted: impl Fn(&str) -> bool,
        defer_hint: bool,
        cancelled: &AtomicBool,
    ) -> Vec<(Choice, Listing)> {
        let (ids, free_id, earlier) = (&OtherIds::of(text), &self.free_id, &self.earlier);
        let target = Target { text, index: self.lines.start, free_id, ids, earlier, cancelled };
        let mut listed = Vec::new();
        for &action in all() {
            if wanted(action.kind)
                && let Some(listing) = self.listing(action, target, defer_hint)
            {
                listed.push((action.into(), listing));
            }
            if let Some(choices) = action.choices
                && self.lines.len() == 1
                && wanted("quickfix")
            {
                let readings =
                    self.lines_for(action).flat_map(|index| choices(&Target { index, ..target }));
                for (number, change) in readings.take(MOST_READINGS).enumerate() {
                    listed.push((Choice { action, reading: Some(number) }, Listing::Ready(change)));
                }
            }
        }
        listed
    }

    fn listing(
        &self,
        action: &'static Action,
        target: Target,
        defer_hint: bool,
    ) -> Option<Listing> {
        let count = self.lines_for(action).len();
        // A plain quick fix is listed for many lines only if it mends one of the first few.
        let applies = |index| (action.run)(&Target { index, ..target }).is_ok();
        if count > WORKED_LINES && action.kind == "quickfix" && !self.lines_for(action).any(applies)
        {
            return None;
        }
        let unseen = Summary::Unseen { action, id: action.id, lines: self.lines.len() };
        Some(match count {
            1.. if action == &REPAIR => Listing::Deferred(Arc::new(action)),
            _ if count > WORKED_LINES && action == &FIX_ALL => Listing::Deferred(Arc::new(action)),
            _ if count > WORKED_LINES => Listing::Deferred(Arc::new(unseen)),
            // Two damaged lines may be far apart, with much to read between them.
            2.. if action == &CONVERT && self.lines.len() > 1000 => {
                Listing::Deferred(Arc::new(unseen))
            }
            1.. if action == &NUDGE || action == &HINT && (defer_hint || count > 1) => {
                self.hint_title(action, target).map_or_else(Listing::Refused, Listing::Deferred)
            }
            _ => self
                .run(target.text, action.into(), target.cancelled)
                .map_or_else(Listing::Refused, Listing::Ready),
        })
    }

    fn hint_title(&self, action: &'static Action, target: Target) -> Result<AnyFacts, Refusal> {
        let goal = |index| Goal::of(&Target { index, ..target }.board()?);
        let mut goals: Vec<Goal> = self.lines.clone().flat_map(goal).collect();
        if goals.len() > 1 {
            return Ok(Arc::new(Summary::Boards { action, lines: goals.len() }));
        }
        let goal = goals.pop().map_or_else(|| goal(self.lines.start), Ok)?;
        if action == &NUDGE {
            return Ok(Arc::new(action));
        }
        // With several solutions there may be nothing to say.
        if !goal.is_unique && self.lines.len() == 1 {
            (action.run)(&target)?;
        }
        Ok(Arc::new(hint_title(&goal)))
    }

    /// Acts on every line that it can. Stops early, to be thrown away, once `cancelled`.
    pub fn run(&self, text: &dyn Text, choice: Choice, cancelled: &AtomicBool) -> Outcome {
        let (action, mut lines) = (choice.action, self.lines_for(choice.action));
        let (ids, free_id, earlier) = (&OtherIds::of(text), &self.free_id, &self.earlier);
        let target = Target { text, index: 0, free_id, ids, earlier, cancelled };
        if let (Some(number), Some(choices)) = (choice.reading, action.choices) {
            let mut readings = lines.flat_map(|index| choices(&Target { index, ..target }));
            return readings.nth(number).ok_or(Refusal::FixDoesNotApply);
        }
        if action == &REPAIR {
            let index = lines.next().ok_or(Refusal::NothingToRepair)?;
            return (action.run)(&Target { index, ..target });
        }
        if action == &CONVERT {
            let first = lines.next().ok_or(Refusal::NoPuzzle)?;
            return convert::pasted(text, first..lines.last().unwrap_or(first) + 1, &self.free_id);
        }
        let mut refusal = match action {
            _ if action == &RENORMALIZE => Refusal::Sound,
            _ if action == &FIX_ALL => Refusal::NoSafeRepair,
            _ => Refusal::NoBoard,
        };
        let mut changes: Vec<(usize, Change)> = Vec::new();
        let mut id = self.free_id.clone();
        for index in lines.take_while(|_| !cancelled.load(Ordering::Relaxed)) {
            let done_up_to =
                changes.last().and_then(|(_, change)| change.edits.last()).map(|edit| edit.end);
            match (action.run)(&Target { index, free_id: &id, ..target }) {
                // The pieces of one broken board each give the same edit.
                Ok(change) if done_up_to.is_some_and(|end| change.edits[0].start < end) => {}
                Ok(change) => {
                    id = if change.takes_free_id { id.next() } else { id };
                    changes.push((index, change));
                }
                Err(reason) => refusal = reason,
            }
        }
        if changes.len() > 1 || changes.len() == 1 && action == &FIX_ALL {
            return Ok(combined(action, changes));
        }
        let (index, mut change) = changes.pop().ok_or(refusal)?;
        let joins_lines = |edit: &Edit| edit.start.line != edit.end.line && !edit.text.is_empty();
        if self.lines.len() > 1 && !change.edits.iter().any(joins_lines) {
            change.title = Arc::new(Summary::OneLine { title: change.title, line: index + 1 });
        }
        Ok(change)
    }
}

/// The fixes of the rules and the moves on a sound board, in the order of the menu.
pub fn all() -> &'static [&'static Action] {
    static ALL: LazyLock<Vec<&Action>> = LazyLock::new(|| {
        let fixes = RULES.iter().flat_map(|rule| rule.fixes);
        let mut all: Vec<&Action> =
            fixes.chain(&super::moves::ALL).chain(&super::boards::ALL).copied().collect();
        all.sort_by_key(|action| (action.rank, action.id));
        all.dedup();
        all
    });
    &ALL
}

pub fn kinds() -> BTreeSet<&'static str> {
    all().iter().map(|action| action.kind).collect()
}
