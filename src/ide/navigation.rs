//! Finding the way around a line, and what may be typed there.

use crate::document::{Document, Edit, Point, Text};
use crate::play;
use crate::record::{Board, Field, Id, Span, cell_spans, field_spans, place_at};
use crate::sudoku::Grid;
use crate::words::counted;

/// The cursor's cell in each field that has 81 characters.
pub fn same_cell(line: &[u8], byte: usize) -> Vec<Span> {
    place_at(line, byte)
        .map_or(Vec::new(), |(_, cell)| cell_spans(line, cell).into_iter().flatten().collect())
}

/// The cursor's cell in the next field; from a shared id, the next line that has it.
pub fn hop(document: &Document, text: &dyn Text, at: Point) -> Option<(usize, Span)> {
    let line = text.line(at.line);
    if let Some((field, cell)) = place_at(&line, at.byte) {
        let spans = cell_spans(&line, cell);
        return Some((
            at.line,
            spans[field.next() as usize].clone().or(spans[field.next().next() as usize].clone())?,
        ));
    }
    let twin = document
        .twin_of(at.line)
        .filter(|_| field_spans(&line).is_some_and(|[.., id]| at.byte >= id.start))?;
    Some((twin, document.line(twin)?.record.id_span()))
}

pub fn renamed(
    document: &Document,
    text: &dyn Text,
    index: usize,
    name: &str,
) -> Result<Edit, String> {
    let [.., span] = field_spans(&text.line(index)).ok_or("This line has no id.")?;
    let name = name.trim();
    let id = Id::parse(name.as_bytes()).ok_or("An id is a number: use only the digits 0 to 9.")?;
    let own_claims =
        usize::from(document.line(index).is_some_and(|line| line.claimed_id.as_ref() == Some(&id)));
    if document.claim_count(&id) > own_claims {
        let holder = document.lines_with_id(&id).find(|&other| other != index);
        let holder = holder.map_or("a damaged line".into(), |line| format!("line {}", line + 1));
        return Err(format!(
            "The id {} is taken by {holder}. {} is free.",
            id.brief(),
            document.free_id().brief()
        ));
    }
    Ok(Edit::within(index, span, name))
}

pub struct Completion {
    pub label: String,
    pub detail: String,
    /// The first is at the cursor; the others keep the fields in step.
    pub edits: Vec<Edit>,
}

pub fn completions(document: &Document, text: &dyn Text, at: Point) -> Vec<Completion> {
    let (line, id) = (text.line(at.line), document.free_id());
    if line.is_empty() {
        let end = if at.line >= text.line_count() { "\n" } else { "" };
        let edit = Edit::within(at.line, 0..0, Board::new(Grid::EMPTY).line(&id) + end);
        return vec![Completion {
            label: "New empty board".into(),
            detail: format!("with the id {}", id.brief()),
            edits: vec![edit],
        }];
    }
    if let Some([.., span]) = field_spans(&line).filter(|[.., id]| at.byte >= id.start) {
        let edit = Edit::within(at.line, span, id.to_string());
        return vec![Completion {
            label: id.to_string(),
            detail: "the next free id".into(),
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
            Field::Pattern => play::given(&board, cell, digit).filter(|_| board.is_fresh())?,
            Field::Type | Field::State => play::entered(&board, cell, digit).ok()?,
        };
        let fields = after.fields();
        let edit = |field: Field| {
            Edit::within(at.line, field.cell_span(cell), &fields[field.cell_span(cell)])
        };
        Some(Completion {
            label: digit.to_string(),
            detail: format!(
                "{} in {cell}, of {}",
                after.kind(cell).noun(),
                counted(digits.len(), "legal digit")
            ),
            edits: [field, field.next(), field.next().next()].map(edit).into(),
        })
    };
    Some(digits.iter().filter_map(completion).collect())
}
