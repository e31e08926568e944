//! Finding the four fields of a line, also when its separators or its quoting are not the game's.

use super::chars::has_type_letters;
use super::id::Id;
use super::{Field, Offset, Span, chars};
use crate::sudoku::Cell;

pub const SEPARATORS: [u8; 4] = *b"|;,\t";

/// Pattern, Type, State and the id, on a line with exactly three separators.
pub fn field_spans(line: &[u8]) -> Option<[Span; 4]> {
    let mut bars = memchr::memchr_iter(b'|', line);
    let (a, b, c) = (bars.next()?, bars.next()?, bars.next()?);
    bars.next().is_none().then_some([0..a, a + 1..b, b + 1..c, c + 1..line.len()])
}

/// The field and cell that the character at `byte` stands for, where the field's length allows no doubt.
pub fn place_at(line: &[u8], byte: usize) -> Option<(Field, Cell)> {
    let (field, span) =
        Field::ALL.into_iter().zip(field_spans(line)?).find(|(_, span)| span.contains(&byte))?;
    let text = &line[span.clone()];
    let index =
        chars::spanned(text).position(|(character, _)| character.contains(&(byte - span.start)))?;
    if chars::count(text) == 81 { Some((field, Offset::new(index).cell())) } else { None }
}

/// The character for `cell` in each field whose length allows no doubt.
pub fn cell_spans(line: &[u8], cell: Cell) -> [Option<Span>; 3] {
    Field::ALL.map(|field| {
        let span = field_spans(line)?[field as usize].clone();
        let text = Some(&line[span.clone()]).filter(|text| chars::count(text) == 81)?;
        let (found, _) = chars::spanned(text).nth(Offset::of(cell).index())?;
        Some(span.start + found.start..span.start + found.end)
    })
}

/// The one character that divides the line into four fields.
pub fn separator(line: &[u8]) -> Option<u8> {
    divide(line).map(|(separator, _)| separator)
}

/// Pattern, Type, State and the id, unquoted, and the id trimmed.
pub fn split(line: &[u8]) -> Option<[&[u8]; 4]> {
    divide(line).map(|(_, fields)| fields)
}

fn divide(line: &[u8]) -> Option<(u8, [&[u8]; 4])> {
    // A spreadsheet that took the line for one cell quotes all of it.
    let line = unquote(without_empty_cells(line)).unwrap_or(line);
    let line = without_margin(line);
    let has_inner_bar = without_empty_cells(line).contains(&b'|');
    let candidates = if has_inner_bar { &SEPARATORS[..1] } else { &SEPARATORS[..] };
    candidates.iter().find_map(|&separator| {
        let mut parts = line.splitn(4, |&byte| byte == separator);
        let [pattern, types, state, rest] =
            [parts.next()?, parts.next()?, parts.next()?, parts.next()?];
        let mut id = without_empty_cells(rest);
        while let Some(inner) = unquote(id) {
            id = without_empty_cells(inner);
        }
        let [pattern, types, state] = [pattern, types, state].map(unquoted);
        (!id.contains(&separator)).then_some((separator, [pattern, types, state, chars::trim(id)]))
    })
}

/// Without the `> ` of a mail, and the bar that opens a Markdown row.
fn without_margin(mut line: &[u8]) -> &[u8] {
    // In a Pattern of the right length, it was typed over a cell.
    while line.get(Field::Pattern.span().end) != Some(&b'|')
        && let Some(rest) = line.strip_prefix(b">")
    {
        line = rest.strip_prefix(b" ").unwrap_or(rest);
    }
    let is_row = || line.split(|&byte| byte == b'|').nth(2).is_some_and(has_type_letters);
    line.strip_prefix(b"|").filter(|_| is_row()).unwrap_or(line)
}

/// Without the separators that a spreadsheet adds for empty columns on the right.
fn without_empty_cells(text: &[u8]) -> &[u8] {
    let is_filler =
        |character: char| chars::is_invisible(character) || matches!(character, '|' | ';' | ',');
    let last = chars::spanned(text).filter(|&(_, character)| !is_filler(character)).last();
    &text[..last.map_or(0, |(span, _)| span.end)]
}

fn unquote(text: &[u8]) -> Option<&[u8]> {
    let inner = chars::trim(text).strip_prefix(b"\"")?.strip_suffix(b"\"")?;
    (!inner.contains(&b'"')).then_some(inner)
}

pub fn unquoted(field: &[u8]) -> &[u8] {
    unquote(field).unwrap_or(field)
}

/// The first number. A letter inside it is a stray key, but `1.0` and `1 (copy 2)` are 1.
pub fn id_among_strays(id: &[u8]) -> Option<Id> {
    let text = Vec::from_iter(chars::of(id).filter(|&character| character != '\0'));
    let (mut rest, mut digits) = (&text[text.iter().position(char::is_ascii_digit)?..], Vec::new());
    loop {
        match rest {
            [digit @ '0'..='9', ..] => digits.push(*digit as u8),
            [stray, '0'..='9', ..] if stray.is_alphabetic() && !matches!(stray, 'e' | 'E') => {}
            _ => return Id::parse(&digits),
        }
        rest = &rest[1..];
    }
}
