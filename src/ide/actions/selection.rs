//! Verbs over the selected lines.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use super::combine::combined;
use super::{Change, Outcome, Verb, boards, convert, fixes, moves};
use crate::document::{Document, Text};
use crate::play::{Goal, Refused};
use crate::record::Id;
use crate::rules::{Code, tidy};
use crate::words::counted;

/// Up to this many lines, a listing works its actions out; past it, it only names them.
const WORKED_LINES: usize = 32;
const MOST_READINGS: usize = 12;

/// The selected lines, and what the document knows about them, so that the work needs no lock.
pub struct Selection {
    lines: Range<usize>,
    free_id: Id,
    /// For each quick fix, the lines that have a diagnostic which it answers.
    targets: Vec<(Verb, Vec<usize>)>,
}

pub enum Listing {
    Ready(Change),
    /// The title of an action to be worked out by `Selection::run` when it is chosen.
    Deferred(String),
    Refused(Refused),
}

const FIXES: [Verb; 8] = [
    Verb::Join,
    Verb::Split,
    Verb::Convert,
    Verb::Renormalize,
    Verb::FreeId,
    Verb::FromRowOrder,
    Verb::DeleteLine,
    Verb::FixAll,
];
const MOVES: [Verb; 10] = [
    Verb::Solve,
    Verb::Hint,
    Verb::Nudge,
    Verb::Fill,
    Verb::Reset,
    Verb::Duplicate,
    Verb::Promote,
    Verb::PromoteInPlace,
    Verb::Copy,
    Verb::DeleteBoard,
];

impl Selection {
    /// For `list`; it costs the same however many lines are selected.
    pub fn to_list(document: &Document, lines: Range<usize>) -> Selection {
        Selection::new(document, lines, &FIXES, WORKED_LINES + 1)
    }

    pub fn to_run(document: &Document, lines: Range<usize>, verb: Verb) -> Selection {
        Selection::new(document, lines, &[verb], usize::MAX)
    }

    fn new(document: &Document, lines: Range<usize>, verbs: &[Verb], most: usize) -> Selection {
        let lines = lines.start.min(document.line_count())..lines.end.min(document.line_count());
        let targets = verbs.iter().map(|&verb| {
            let flagged = match verb {
                Verb::FixAll if !document.is_ours() => Vec::new(),
                Verb::FixAll => document.flagged(verb.cures(), 0..document.line_count(), most),
                Verb::FreeId if lines.len() > 1 => needing_ids(document, lines.clone(), most),
                _ => document.flagged(verb.cures(), lines.clone(), most),
            };
            (verb, flagged)
        });
        Selection { targets: targets.collect(), free_id: document.free_id(), lines }
    }

    fn lines_for(&self, verb: Verb) -> Box<dyn ExactSizeIterator<Item = usize> + '_> {
        let verb = if let Verb::Reading(_) = verb { Verb::Renormalize } else { verb };
        match self.targets.iter().find(|target| target.0 == verb && !verb.cures().is_empty()) {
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
    ) -> Vec<(Verb, Listing)> {
        let mut listed = Vec::new();
        for verb in FIXES.into_iter().chain(MOVES) {
            if wanted(verb.kind()) {
                let listing = match self.lines_for(verb).len() {
                    count if count > WORKED_LINES && !self.may_apply(text, verb, cancelled) => {
                        continue;
                    }
                    count if count > WORKED_LINES => Listing::Deferred(self.title_unseen(verb)),
                    // Two damaged lines may be far apart, with much to read between them.
                    2.. if verb == Verb::Convert && self.lines.len() > 1000 => {
                        Listing::Deferred(self.title_unseen(verb))
                    }
                    1.. if verb == Verb::Nudge => self.deferred_hint(text, verb, cancelled),
                    count @ 1.. if verb == Verb::Hint && (defer_hint || count > 1) => {
                        self.deferred_hint(text, verb, cancelled)
                    }
                    _ => self
                        .run(text, verb, cancelled)
                        .map_or_else(Listing::Refused, Listing::Ready),
                };
                listed.push((verb, listing));
            }
            if verb == Verb::Renormalize && self.lines.len() == 1 && wanted(Verb::Reading(0).kind())
            {
                let readings = self.lines_for(verb).flat_map(|index| fixes::readings(text, index));
                let numbered = readings.take(MOST_READINGS).enumerate();
                listed.extend(
                    numbered
                        .map(|(number, change)| (Verb::Reading(number), Listing::Ready(change))),
                );
            }
        }
        listed
    }

    /// A plain quick fix is listed for many lines only if it mends one of the first few.
    fn may_apply(&self, text: &dyn Text, verb: Verb, cancelled: &AtomicBool) -> bool {
        verb.kind() != "quickfix"
            || self
                .lines_for(verb)
                .any(|index| on_line(text, index, verb, &self.free_id, cancelled).is_ok())
    }

    fn title_unseen(&self, verb: Verb) -> String {
        let caveat = match verb {
            Verb::FixAll => return verb.name().into(),
            Verb::Solve => ", replacing any wrong entries",
            Verb::Reset => ", clearing every entry",
            Verb::DeleteBoard => ", with all their entries",
            Verb::Renormalize => {
                ", guessing where a line has several readings, which may drop digits"
            }
            _ => "",
        };
        format!("{} in {}{caveat}", verb.name(), counted(self.lines.len(), "selected line"))
    }

    fn deferred_hint(&self, text: &dyn Text, verb: Verb, cancelled: &AtomicBool) -> Listing {
        let title = |index| {
            let board = moves::board_on(&text.line(index))?;
            let goal = Goal::ahead_of(&board)?;
            if verb == Verb::Nudge {
                return Ok(verb.name());
            }
            // With several solutions there may be nothing to say.
            if !goal.is_unique && self.lines.len() == 1 {
                moves::hint(index, &board, cancelled)?;
            }
            Ok(moves::hint_title(&goal))
        };
        let titles: Vec<Result<&str, Refused>> = self.lines.clone().map(title).collect();
        match titles.iter().flatten().collect::<Vec<_>>()[..] {
            [] => Listing::Refused(titles[0].unwrap_err()),
            [title] => Listing::Deferred(title.to_string()),
            ref many => Listing::Deferred(format!("{} on {} boards", verb.name(), many.len())),
        }
    }

    /// Applies `verb` to every line that it can. Stops early, to be thrown away, once `cancelled`.
    pub fn run(&self, text: &dyn Text, verb: Verb, cancelled: &AtomicBool) -> Outcome {
        if verb == Verb::Convert {
            let mut damaged = self.lines_for(verb);
            let first = damaged.next().ok_or("There is no puzzle to convert here.")?;
            return convert::pasted(
                text,
                first..damaged.last().unwrap_or(first) + 1,
                &self.free_id,
            );
        }
        let mut refusal = match verb {
            Verb::Renormalize => "This line needs no repair.",
            Verb::FixAll => "The file has no damage that can be repaired safely.",
            _ => "There is no board on this line.",
        };
        let mut changes: Vec<(usize, Change)> = Vec::new();
        let mut id = self.free_id.clone();
        for index in self.lines_for(verb).take_while(|_| !cancelled.load(Ordering::Relaxed)) {
            let done_up_to =
                changes.last().and_then(|(_, change)| change.edits.last()).map(|edit| edit.end);
            match on_line(text, index, verb, &id, cancelled) {
                // The pieces of one broken board each give the same edit.
                Ok(change) if done_up_to.is_some_and(|end| change.edits[0].start < end) => {}
                Ok(change) => {
                    changes.push((index, change));
                    id = if verb.takes_free_id() { id.next() } else { id };
                }
                Err(reason) if verb != Verb::FixAll => refusal = reason,
                Err(_) => {}
            }
        }
        match changes.len() {
            0 => Err(refusal),
            1 if verb != Verb::FixAll => {
                let (index, change) = changes.remove(0);
                let is_plain = self.lines.len() == 1
                    || change
                        .edits
                        .iter()
                        .any(|edit| edit.start.line != edit.end.line && !edit.text.is_empty());
                Ok(if is_plain {
                    change
                } else {
                    Change { title: format!("{} (line {})", change.title, index + 1), ..change }
                })
            }
            _ => Ok(combined(verb, changes)),
        }
    }
}

/// The lines with a bad id, and every holder of a shared id but the first.
fn needing_ids(document: &Document, lines: Range<usize>, most: usize) -> Vec<usize> {
    let mut flagged = document.flagged(&[Code::InvalidId, Code::DuplicateId], lines, most);
    // A list cut short only says that there are many.
    if flagged.len() < most {
        let id_of = |index| document.line(index).and_then(|line| line.record.id.as_ref());
        flagged.retain(|&index| {
            id_of(index).is_none_or(|id| document.lines_with_id(id).next() != Some(index))
        });
    }
    flagged
}

fn on_line(
    text: &dyn Text,
    index: usize,
    verb: Verb,
    free_id: &Id,
    cancelled: &AtomicBool,
) -> Outcome {
    let board = || moves::board_on(&text.line(index));
    match verb {
        Verb::Solve => moves::solve(index, &board()?),
        Verb::Hint => moves::hint(index, &board()?, cancelled),
        Verb::Nudge => moves::nudge(&board()?, cancelled),
        Verb::Fill => moves::fill(index, &board()?),
        Verb::Reset => moves::reset(index, &board()?),
        Verb::Renormalize => fixes::renormalize(text, index),
        Verb::Reading(number) => {
            fixes::readings(text, index).into_iter().nth(number).ok_or("There is no such reading.")
        }
        Verb::Duplicate => Ok(boards::duplicate(text, index, &board()?, free_id)),
        Verb::Promote => boards::promote(text, index, &board()?, free_id),
        Verb::PromoteInPlace => boards::promote_in_place(index, &board()?),
        Verb::DeleteBoard => Ok(boards::delete(index, &board()?)),
        Verb::Copy => Ok(moves::copy(&board()?)),
        Verb::Convert => convert::pasted(text, index..index + 1, free_id),
        Verb::Join => fixes::join(text, index),
        Verb::Split => fixes::split(text, index),
        Verb::FreeId => fixes::free_id(text, index, free_id),
        Verb::FromRowOrder => fixes::from_row_order(text, index),
        Verb::DeleteLine => fixes::delete_line(text, index),
        Verb::FixAll => tidy::edit(text, index)
            .map(|edit| Change::safe(verb.name(), edit))
            .ok_or("No safe repair."),
    }
}
