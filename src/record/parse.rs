//! Reading a line. It never fails: it returns what it could read, and keeps what it could not.

use super::{Board, Field, ID_START, Id, LineKind, MAX_LINE_BYTES, Span, chars, field_spans};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub kind: LineKind,
    /// Present when the three board fields have no error.
    pub board: Option<Board>,
    /// Present when the line has four fields and the last is a number.
    pub id: Option<Id>,
    /// The id runs from here to the end of the line.
    pub id_start: usize,
    pub len: usize,
    /// The line, if it has four fields and one is at fault.
    pub damaged: Box<[u8]>,
}

impl Record {
    pub fn parse(line: &[u8]) -> Record {
        let is_whole = || line.len() <= MAX_LINE_BYTES && !line[ID_START..].contains(&b'|');
        let (kind, board, id_start) = match Board::read(line) {
            Some(board) if is_whole() => (LineKind::FourFields, Some(board), ID_START),
            _ => match (LineKind::of(line), field_spans(line)) {
                (LineKind::FourFields, Some([.., id])) => (LineKind::FourFields, None, id.start),
                (kind, _) => (kind, None, line.len()),
            },
        };
        let id = Id::parse(&line[id_start..]);
        let is_damaged = kind == LineKind::FourFields && (board.is_none() || id.is_none());
        let damaged = if is_damaged { line.into() } else { Box::default() };
        Record { kind, board, id, id_start, len: line.len(), damaged }
    }

    pub fn is_sound(&self) -> bool {
        self.board.is_some() && self.id.is_some()
    }

    pub fn id_span(&self) -> Span {
        self.id_start..self.len
    }

    /// Pattern, Type and State, if they were found but make no board.
    pub fn damaged_fields(&self) -> Option<[(Field, Span); 3]> {
        if self.board.is_some() {
            return None;
        }
        let spans = field_spans(&self.damaged)?;
        Some(Field::ALL.map(|field| (field, spans[field as usize].clone())))
    }

    /// The characters of a damaged field, each with its place on the line.
    pub fn characters(&self, field: &Span) -> Vec<(Span, char)> {
        let characters = chars::spanned(&self.damaged[field.clone()]);
        characters
            .map(|(at, found)| (field.start + at.start..field.start + at.end, found))
            .collect()
    }
}
