//! One change, with one title, for the changes of several lines.

use super::{Change, Verb};
use crate::play;
use crate::words::counted;

const MESSAGES_SHOWN: usize = 5;

/// Each change comes with its line.
pub fn combined(verb: Verb, changes: Vec<(usize, Change)>) -> Change {
    let count = changes.len();
    let dropped_entries = changes.iter().map(|(_, change)| change.dropped_entries).sum();
    let uncertain = changes.iter().filter(|(_, change)| change.is_one_of_several).count();
    let note =
        |text: &str| if uncertain > 0 { format!(" ({uncertain} {text})") } else { String::new() };
    let title = match verb {
        Verb::FixAll => format!("{} ({})", verb.name(), counted(count, "line")),
        Verb::Solve => format!(
            "Solve {count} boards{}{}",
            note("by one of several solutions"),
            play::replacing(dropped_entries)
        ),
        Verb::Reset => format!(
            "Reset {count} boards to the givens, clearing {}",
            counted(dropped_entries, "entry")
        ),
        Verb::Renormalize => format!(
            "Renormalize {count} lines{}",
            note("by the likeliest reading, which may drop digits")
        ),
        Verb::DeleteBoard => {
            format!("Delete {count} boards and their {}", counted(dropped_entries, "entry"))
        }
        Verb::PromoteInPlace => format!("{}, changing {count} puzzles", verb.name()),
        Verb::Copy => format!("Copy {count} boards as row-order lines"),
        Verb::Hint | Verb::Fill => format!("{} on {count} boards", verb.name()),
        _ => format!("{} ({count})", verb.name()),
    };
    let mut messages: Vec<String> = changes
        .iter()
        .filter_map(|(index, change)| {
            Some(format!("Line {}: {}", index + 1, change.message.as_ref()?))
        })
        .collect();
    if messages.len() > MESSAGES_SHOWN {
        let rest = format!("And {} more.", messages.len() - MESSAGES_SHOWN);
        messages.splice(MESSAGES_SHOWN.., [rest]);
    }
    let copied: Vec<&str> =
        changes.iter().filter_map(|(_, change)| change.copied.as_deref()).collect();
    Change {
        title,
        copied: (!copied.is_empty()).then(|| copied.join("\n")),
        message: (!messages.is_empty()).then(|| messages.join("\n")),
        is_safe: changes.iter().all(|(_, change)| change.is_safe),
        dropped_entries,
        is_one_of_several: uncertain > 0,
        edits: changes.into_iter().flat_map(|(_, change)| change.edits).collect(),
    }
}
