//! Finding the way around a line, and what may be typed there.

use std::sync::Arc;

use valuable::Valuable;

use crate::document::{Document, Edit, Point, Text};
use crate::facts::AnyFacts;
use crate::play;
use crate::play::Refusal;
use crate::record::{Board, Field, Id, Kind, Span, cell_spans, field_spans, place_at};
use crate::sudoku::{Cell, Grid};

/// The cursor's cell in each field that has 81 characters.
pub fn same_cell(line: &[u8], byte: usize) -> Vec<Span> {
    place_at(line, byte)
        .map_or(Vec::new(), |(_, cell)| cell_spans(line, cell).into_iter().flatten().collect())
}

/// The cursor's cell in the next field; from a shared id, the next line that has it.
pub fn definition(document: &Document, text: &dyn Text, at: Point) -> Option<(usize, Span)> {
    let line = text.line(at.line);
    if let Some((field, cell)) = place_at(&line, at.byte) {
        let spans = cell_spans(&line, cell);
        return Some((
            at.line,
            spans[field.next() as usize].clone().or(spans[field.next().next() as usize].clone())?,
        ));
    }
    let [.., id] = field_spans(&line)?;
    let twin = if at.byte >= id.start { document.twin_of(at.line)? } else { return None };
    Some((twin, document.line(twin)?.record.id_span()))
}

pub fn renamed(
    document: &Document,
    text: &dyn Text,
    index: usize,
    name: &str,
) -> Result<Edit, Refusal> {
    let [.., span] = field_spans(&text.line(index)).ok_or(Refusal::NoId)?;
    let name = name.trim();
    let id = Id::parse(name.as_bytes()).ok_or(Refusal::NotANumber)?;
    let own_claims = usize::from(document.claimed_id(index) == Some(&id));
    if document.claim_count(&id) > own_claims {
        let holder = document.lines_with_id(&id).find(|&other| other != index);
        return Err(Refusal::IdTaken {
            id,
            line: holder.map(|line| line + 1),
            free: document.free_id(),
        });
    }
    Ok(Edit::within(index, span, name))
}

pub struct Completion {
    pub label: AnyFacts,
    pub detail: Suggestion,
    /// The first is at the cursor; the others keep the fields in step.
    pub edits: Vec<Edit>,
}

#[derive(Debug, Valuable)]
struct NewBoard;

#[derive(Debug, Valuable)]
pub enum Suggestion {
    Board(Id),
    FreeId,
    Digit { kind: Kind, cell: Cell, legal: usize },
}

pub fn completions(document: &Document, text: &dyn Text, at: Point) -> Vec<Completion> {
    let (line, id) = (text.line(at.line), document.free_id());
    if line.is_empty() {
        let end = if at.line >= text.line_count() { "\n" } else { "" };
        let edit = Edit::within(at.line, 0..0, Board::new(Grid::EMPTY).line(&id) + end);
        return vec![Completion {
            label: Arc::new(NewBoard),
            detail: Suggestion::Board(id),
            edits: vec![edit],
        }];
    }
    if let Some([.., span]) = field_spans(&line).filter(|[.., id]| at.byte >= id.start) {
        let edit = Edit::within(at.line, span, id.to_string());
        return vec![Completion {
            label: Arc::new(id.to_string()),
            detail: Suggestion::FreeId,
            edits: vec![edit],
        }];
    }
    legal_digits(&line, at).unwrap_or_default()
}

fn legal_digits(line: &[u8], at: Point) -> Option<Vec<Completion>> {
    let (board, (field, cell)) = (Board::read(line)?, place_at(line, at.byte)?);
    let digits: Vec<u8> = board.state().legal_digits(cell).collect();
    let completion = |&digit: &u8| {
        let after = match field {
            // On a board with entries that would be a new board, which a completion should not make.
            Field::Pattern if !board.is_fresh() => return None,
            Field::Pattern => play::with_given(&board, cell, digit)?,
            Field::Type | Field::State => play::entered(&board, cell, digit).ok()?,
        };
        let fields = after.fields();
        let edit = |field: Field| {
            Edit::within(at.line, field.cell_span(cell), &fields[field.cell_span(cell)])
        };
        Some(Completion {
            label: Arc::new(digit),
            detail: Suggestion::Digit { kind: after.kind(cell), cell, legal: digits.len() },
            edits: [field, field.next(), field.next().next()].map(edit).into(),
        })
    };
    Some(digits.iter().filter_map(completion).collect())
}
