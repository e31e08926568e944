//! One change, with one title, for the changes of several lines.

use std::sync::Arc;

use valuable::Valuable;

use crate::facts::{AnyFacts, ShortList};
use crate::rules::{Action, Change, LineNote, LineNotes};

const REMARKS_SHOWN: usize = 5;

/// The title of an action on a selection.
#[derive(Debug, Valuable)]
pub enum Summary {
    OneLine {
        title: AnyFacts,
        line: usize,
    },
    Lines {
        action: &'static Action,
        id: &'static str,
        lines: usize,
        entries: usize,
        uncertain: usize,
    },
    Boards {
        action: &'static Action,
        lines: usize,
    },
    Unseen {
        action: &'static Action,
        id: &'static str,
        lines: usize,
    },
}

/// Each change comes with its line.
pub fn combined(action: &'static Action, changes: Vec<(usize, Change)>) -> Change {
    let entries = changes.iter().map(|(_, change)| change.dropped_entries).sum();
    let uncertain = changes.iter().filter(|(_, change)| change.is_one_of_several).count();
    let title = Summary::Lines { action, id: action.id, lines: changes.len(), entries, uncertain };
    let mut whole = Change::new(title, []);
    let remarks = changes.iter().filter_map(|(index, change)| {
        Some(LineNote { line: index + 1, note: change.message.clone()? })
    });
    let ShortList { named, more } = ShortList::of(REMARKS_SHOWN, remarks);
    if !named.is_empty() {
        whole.message = Some(Arc::new(LineNotes { named, more }));
    }
    let copied = changes.iter().filter_map(|(_, change)| change.copied.clone());
    whole.copied = copied.reduce(|all, next| all + "\n" + &next);
    whole.is_safe = changes.iter().all(|(_, change)| change.is_safe);
    whole.edits = changes.into_iter().flat_map(|(_, change)| change.edits).collect();
    whole
}
