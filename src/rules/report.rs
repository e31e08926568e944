//! Choosing which diagnostics to report.

use std::ops::Range;

use super::{Code, Diagnostic, Severities, Severity};
use crate::document::Document;

/// VS Code underlines no more than this.
pub const MOST_FOR_EDITOR: usize = 500;
const EDITED_LINES_SERVED: usize = 10;

/// Every diagnostic in line order. `of_file` are those that concern the file's bytes.
pub fn in_full(
    document: &Document,
    of_file: Vec<Diagnostic>,
) -> impl Iterator<Item = Diagnostic> + '_ {
    let flagged = document.flagged(&Code::ALL, 0..document.line_count(), usize::MAX);
    let mut of_lines = flagged.into_iter().flat_map(|index| document.diagnostics(index)).peekable();
    let mut of_file = of_file.into_iter().peekable();
    let place = |diagnostic: &Diagnostic| (diagnostic.line, diagnostic.span.start);
    std::iter::from_fn(move || {
        let next_of_lines = of_lines.peek().map(place);
        of_file
            .next_if(|found| next_of_lines.is_none_or(|next| place(found) <= next))
            .or_else(|| of_lines.next())
    })
}

/// The gravest diagnostics and those of the `edited` lines, with a note if any are left out.
pub fn for_editor(
    document: &Document,
    of_file: Vec<Diagnostic>,
    edited: Range<usize>,
    severities: &Severities,
) -> Vec<Diagnostic> {
    let is_on = |code: &Code| severities.of(*code).is_some();
    let total = of_file.len()
        + Code::ALL.into_iter().filter(is_on).map(|code| document.count(code)).sum::<usize>();
    let edited = edited.start..edited.end.min(edited.start + EDITED_LINES_SERVED);
    let mut chosen = of_file;
    chosen.extend(
        edited
            .clone()
            .flat_map(|line| document.diagnostics(line))
            .filter(|found| is_on(&found.code)),
    );
    for severity in Severity::ALL {
        let codes: Vec<Code> =
            Code::ALL.into_iter().filter(|&code| severities.of(code) == Some(severity)).collect();
        let room = MOST_FOR_EDITOR - chosen.len();
        let lines = document.flagged(&codes, 0..document.line_count(), room + edited.len());
        let found = lines
            .into_iter()
            .filter(|line| !edited.contains(line))
            .flat_map(|line| document.diagnostics(line));
        chosen.extend(found.filter(|found| codes.contains(&found.code)).take(room));
    }
    chosen.sort_by_key(|diagnostic| {
        (severities.of(diagnostic.code), diagnostic.line, diagnostic.span.start)
    });
    if total > chosen.len() && is_on(&Code::TooManyProblems) {
        let shown = chosen.len();
        let message = format!(
            "This file has {total} problems; {shown} are shown. `sudoku-lsp check` lists them all."
        );
        chosen.push(Diagnostic::new(Code::TooManyProblems, 0, 0..0, message));
    }
    chosen
}
