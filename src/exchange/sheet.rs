//! A line that a spreadsheet saved, where an empty field may be an empty cell.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::slots::Slot;

const DELIMITERS: [u8; 3] = *b",;\t";
/// A longer field is no label, and may hold a grid of its own.
const LONGEST_LABEL: usize = 80;

pub enum Fields {
    Cells(Vec<Slot>),
    /// It names this many columns, one for each cell of a puzzle and perhaps more.
    Header(usize),
}

/// Reads line by line, since a sheet may be only a part of the source.
#[derive(Default)]
pub struct Sheet {
    /// One for each delimiter. They are costly to build.
    readers: [Option<Reader<Cursor<Vec<u8>>>>; 3],
    record: StringRecord,
}

impl Sheet {
    pub fn read(&mut self, line: &str) -> Option<Fields> {
        let counts = DELIMITERS.map(|it| memchr::memchr_iter(it, line.as_bytes()).count());
        let mut likeliest = [0, 1, 2];
        likeliest.sort_by_key(|&kind| std::cmp::Reverse(counts[kind]));
        likeliest.into_iter().filter(|&kind| counts[kind] > 0).find_map(|kind| {
            self.parse(line, kind)?;
            fields(&self.record)
        })
    }

    fn parse(&mut self, line: &str, kind: usize) -> Option<()> {
        let reader = self.readers[kind].get_or_insert_with(|| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(DELIMITERS[kind]).has_headers(false).flexible(true);
            builder.from_reader(Cursor::default())
        });
        line.as_bytes().clone_into(reader.get_mut().get_mut());
        reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        reader.read_record(&mut self.record).ok()?.then_some(())
    }
}

fn fields(record: &StringRecord) -> Option<Fields> {
    let fields: Vec<&str> = record.iter().map(str::trim).collect();
    if is_header(&fields) {
        return Some(Fields::Header(fields.len()));
    }
    // Brackets make it a list in a program, whose commas do not stand for cells.
    let is_list = fields.first()?.contains(['[', '{']) || fields.last()?.contains([']', '}']);
    let has_name = fields.len() == 9 && fields[0].contains([':', '=']);
    if is_list || has_name || fields.iter().any(|it| it.len() > LONGEST_LABEL || is_cells_too(it)) {
        return None;
    }
    let slots: Vec<Slot> = fields.iter().map(|field| Slot::of(field)).collect();
    let others = slots.iter().filter(|slot| matches!(slot, Slot::Word | Slot::Number)).count();
    let most = match slots.len() {
        0..9 => 0,
        9..81 => 2,
        _ => 12,
    };
    if others <= most { Some(Fields::Cells(slots)) } else { None }
}

/// Whether a cell is stuck to other text, as in `row = 5` or `np.array((5`.
fn is_cells_too(field: &str) -> bool {
    let is_quoted = field.len() <= 3 && field.starts_with(['"', '\'']);
    let is_unmatched = field.contains('(') != field.contains(')');
    is_quoted || is_unmatched || field.contains([']', '}', '=', '|'])
}

fn is_header(fields: &[&str]) -> bool {
    let is_name = |field: &&&str| field.len() > 1 && field.starts_with(char::is_alphabetic);
    let is_next = |pair: &&[&str]| {
        pair[0].parse().is_ok_and(|number: u8| pair[1].parse() == Ok(usize::from(number) + 1))
    };
    let is_named = || {
        let names = fields.iter().filter(is_name).filter(|name| Slot::of(name) == Slot::Word);
        names.count() >= 81 && fields.iter().all(|field| field.len() < 30 && !field.contains('='))
    };
    fields.len() >= 81 && (is_named() || fields.windows(2).filter(is_next).count() >= 80)
}
