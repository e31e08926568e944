//! Choosing which findings to report.

use std::borrow::Borrow;
use std::ops::Range;

use super::analysis::Analysis;
use super::codes::{RULES, not_a_board, too_large, too_many_problems};
use super::rule::{Check, Rule};
use super::{Finding, Severities, Severity};
use crate::document::container::Container;
use crate::play::Refusal;

/// VS Code underlines no more than this.
pub const MOST_FOR_EDITOR: usize = 500;
const EDITED_LINES_SERVED: usize = 10;

/// What is wrong with the bytes around the lines.
pub fn of_bytes(file: &Container) -> Vec<Finding> {
    let check =
        |rule: &&Rule| if let Check::Bytes(check) = rule.check { check(file) } else { None };
    RULES.iter().filter_map(check).collect()
}

/// The one finding of a file that is not read.
pub fn of_refusal(refusal: Refusal) -> Finding {
    let rule = if refusal == Refusal::Binary { &not_a_board::RULE } else { &too_large::RULE };
    rule.at(0, 0..0, refusal)
}

/// It keeps the game from opening the file, and a repair mends it.
pub fn is_damage(finding: &Finding) -> bool {
    finding.rule.severity == Severity::Error && finding.rule != &too_large::RULE
}

/// Every finding in line order. `of_file` are those that concern the file's bytes.
pub fn in_full(analysis: &Analysis, of_file: Vec<Finding>) -> impl Iterator<Item = Finding> + '_ {
    let flagged = analysis.flagged(|_| true, 0..analysis.line_count(), usize::MAX);
    let mut of_lines = flagged.into_iter().flat_map(|index| analysis.findings(index)).peekable();
    let mut of_file = of_file.into_iter().peekable();
    let place = |finding: &Finding| (finding.line, finding.span.start);
    std::iter::from_fn(move || {
        let next_of_lines = of_lines.peek().map(place);
        of_file
            .next_if(|found| next_of_lines.is_none_or(|next| place(found) <= next))
            .or_else(|| of_lines.next())
    })
}

/// The gravest findings and those of the `edited` lines, and a note if any are left out.
/// `of_line` gives `Analysis::findings` in the caller's own form.
pub fn for_editor<T: Borrow<Finding>>(
    analysis: &Analysis,
    of_file: Vec<T>,
    edited: Range<usize>,
    severities: &Severities,
    mut of_line: impl FnMut(usize) -> Vec<T>,
) -> (Vec<T>, Option<Finding>) {
    let is_on = |rule: &Rule| severities.of(rule).is_some();
    let total = of_file.len() + analysis.count(is_on);
    let edited = edited.start..edited.end.min(edited.start + EDITED_LINES_SERVED);
    let mut chosen = of_file;
    chosen.extend(edited.clone().flat_map(&mut of_line).filter(|found| is_on(found.borrow().rule)));
    for severity in Severity::ALL {
        let is_due = |rule: &Rule| severities.of(rule) == Some(severity);
        let room = MOST_FOR_EDITOR - chosen.len();
        let lines = analysis.flagged(is_due, 0..analysis.line_count(), room + edited.len());
        let found = lines.into_iter().filter(|line| !edited.contains(line)).flat_map(&mut of_line);
        chosen.extend(found.filter(|found| is_due(found.borrow().rule)).take(room));
    }
    chosen.sort_by_key(|found| {
        let finding: &Finding = found.borrow();
        (severities.of(finding.rule), finding.line, finding.span.start)
    });
    let note = too_many_problems::check(total, chosen.len()).filter(|note| is_on(note.rule));
    (chosen, note)
}
