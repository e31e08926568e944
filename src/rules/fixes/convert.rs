//! Turning pasted puzzles into boards.

use std::ops::Range;

use valuable::Valuable;

use super::lines::joined;
use crate::document::{Edit, Point, Text};
use crate::exchange;
use crate::play::Refusal;
use crate::record::repair::is_recognisable;
use crate::record::{Id, MAX_LINE_BYTES, chars, is_piece_of_board};
use crate::rules::action::{Action, Change, Outcome};

/// How far a pasted text is followed from a bare cursor, each way.
const REACH: usize = 100;

pub static CONVERT: Action = Action {
    id: "convert",
    kind: "quickfix",
    rank: 3,
    run: |target| pasted(target.text, target.index..target.index + 1, target.free_id),
    choices: None,
};

#[derive(Debug, Valuable)]
struct ConvertPuzzles {
    count: usize,
    id: Id,
}

/// Converts the puzzles among the selected lines; for one line, the puzzle that it belongs to.
pub fn pasted(text: &dyn Text, selected: Range<usize>, free_id: &Id) -> Outcome {
    let is_pasted = |index: &usize| {
        let line = text.line(*index);
        line.len() <= MAX_LINE_BYTES && !is_recognisable(&line)
    };
    let pasted: Vec<usize> = selected.clone().filter(is_pasted).collect();
    let runs = pasted.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[0] + run.len());
    let mut puzzles: Vec<_> = runs.flat_map(|run| puzzles_in(text, run)).collect();
    if let ([index], [], 1) = (&pasted[..], &puzzles[..], selected.len()) {
        let above = (0..*index).rev().take(REACH).take_while(is_pasted).count();
        let below = (*index..text.line_count()).take(REACH).take_while(is_pasted).count();
        // Grids are told apart by counting rows, which only works from where the text starts.
        if above < REACH {
            puzzles = puzzles_in(text, index - above..index + below);
            puzzles.retain(|puzzle| puzzle.lines.contains(index));
        }
    }
    // The State of a broken board reads as a puzzle, but it is in box order.
    puzzles.retain(|puzzle| {
        let (first, line) = (puzzle.lines.start, text.line(puzzle.lines.start));
        puzzle.lines.len() > 1
            || !(line.contains(&b'|') && is_piece_of_board(&line) || joined(text, first).is_some())
    });
    if puzzles.is_empty() {
        return Err(Refusal::NoPuzzle);
    }
    let mut ids = free_id.onward();
    let edits = puzzles.chunk_by(|a, b| b.lines.start < a.lines.end).map(|group| {
        let boards: Vec<String> =
            group.iter().zip(&mut ids).map(|(puzzle, id)| puzzle.board().line(&id)).collect();
        let last = group.iter().map(|puzzle| puzzle.lines.end - 1).max().unwrap_or_default();
        let (start, end) = (
            Point { line: group[0].lines.start, byte: 0 },
            Point { line: last, byte: text.line(last).len() },
        );
        Edit { start, end, text: boards.join("\n") }
    });
    Ok(Change::new(ConvertPuzzles { count: puzzles.len(), id: free_id.clone() }, edits))
}

/// Each puzzle takes the frame of its drawn grid with it.
pub fn puzzles_in(text: &dyn Text, run: Range<usize>) -> Vec<exchange::Puzzle> {
    let lines: Vec<_> = run.clone().map(|index| text.line(index)).collect();
    let lines: Vec<&[u8]> = lines.iter().map(|line| &**line).collect();
    let is_frame = |index: usize| {
        let is_rule = |found: char| {
            matches!(found, '-' | '–' | '—' | '=' | '+' | '*' | '|' | ' ' | '\u{2500}'..='\u{257f}')
        };
        lines.get(index).is_some_and(|line| !chars::is_blank(line) && chars::of(line).all(is_rule))
    };
    let pasted: String = chars::of(&lines.join(&b'\n')).collect();
    let exchange::Found { mut puzzles, unreadable, .. } = exchange::read(&pasted);
    // Converting replaces whole lines, and would take with it what could not be read on them.
    puzzles.retain(|puzzle| {
        let next = unreadable.partition_point(|fault| fault.line < puzzle.lines.start);
        !puzzle.is_the_games() && unreadable.get(next).is_none_or(|it| it.line >= puzzle.lines.end)
    });
    let mut taken = 0;
    for exchange::Puzzle { lines: span, .. } in &mut puzzles {
        if span.len() > 1 {
            span.start -= usize::from(span.start > taken && is_frame(span.start - 1));
            span.end += usize::from(is_frame(span.end));
        }
        taken = span.end;
        *span = run.start + span.start..run.start + span.end;
    }
    puzzles
}
