//! The ways to cut a damaged line into Pattern, Type, State and the id.

use super::slips::{Cost, Slip};
use crate::record::kind::has_type_letters;
use crate::record::{Field, chars, fields};

/// A character that its field does not allow.
pub const STRAY: u8 = b'?';
/// How far from its place a separator is looked for.
const DRIFT: usize = 6;
/// A longer field is other text.
const LONGEST_FIELD: usize = 200;

#[derive(Clone, Default)]
pub struct Frame<'a> {
    /// In the game's spelling, a byte for each character.
    pub fields: [Vec<u8>; 3],
    /// As written.
    pub id: &'a [u8],
    pub cost: Cost,
    pub slips: Vec<(Slip, Field)>,
    /// State as a spreadsheet left it.
    pub rounded: Option<super::rounded::Rounded>,
    /// It throws away more than a slip of the finger adds.
    pub drops_text: bool,
    /// The digits that it leaves unread.
    pub dropped: usize,
}

impl<'a> Frame<'a> {
    fn new(parts: [&[u8]; 3], id: &'a [u8], slips: &[(Slip, Field)]) -> Frame<'a> {
        let frame = Frame { id, ..Frame::default() };
        let mut frame = slips.iter().fold(frame, |frame, &(slip, field)| frame.with(slip, field));
        frame.fields = Field::ALL.map(|field| respelled(field, parts[field as usize]));
        let digits = |text: &[u8]| text.iter().filter(|byte| matches!(byte, b'1'..=b'9')).count();
        let strays = |field: &Vec<u8>| {
            if field.len() == 81 { 0 } else { field.iter().filter(|&&it| it == STRAY).count() }
        };
        frame.drops_text =
            digits(parts[1]) > 3 || frame.fields.iter().any(|field| strays(field) > 4);
        // An id with other characters in it may be a piece of State.
        frame.cost += Slip::Unreadable.price().further
            * chars::of(id).filter(|it| !it.is_ascii_digit()).take(9).count() as Cost;
        frame.rounded = super::rounded::Rounded::read(parts[2]);
        if let Some(rounded) = &frame.rounded {
            frame.fields[2] = rounded.sure_digits();
            frame = frame.with(Slip::Rounded, Field::State);
        }
        frame
    }

    fn with(mut self, slip: Slip, field: Field) -> Frame<'a> {
        self.cost += slip.price().first;
        self.slips.push((slip, field));
        self
    }

    pub fn has(&self, slip: Slip, field: Field) -> bool {
        self.slips.contains(&(slip, field))
    }

    /// The same frame, as each habit of a program may have left it.
    fn variants(self) -> Vec<Frame<'a>> {
        let mut variants = vec![self.clone()];
        for field in [Field::Pattern, Field::State] {
            let text = &self.fields[field as usize];
            if (1..81).contains(&text.len()) && !text.windows(2).any(|pair| pair == b"  ") {
                variants
                    .extend(variants.clone().into_iter().map(|it| it.with(Slip::Squeezed, field)));
            }
        }
        // On a board with no entries, Type says nothing that the other two do not.
        let [pattern, types, state] = &self.fields;
        if pattern == state
            && state.len() == 81
            && types.len() != 81
            && !types.contains(&b'u')
            && !types.contains(&b'h')
        {
            variants.push(Frame {
                fields: [pattern.clone(), Vec::new(), state.clone()],
                ..self.clone()
            });
        }
        for field in Field::ALL {
            let mut without = self.clone().with(Slip::Replaced, field);
            let text = std::mem::take(&mut without.fields[field as usize]);
            without.dropped = text.iter().filter(|byte| byte.is_ascii_digit()).count();
            if field == Field::State {
                without.cost += Slip::Replaced.price().further * without.dropped.min(40) as Cost;
            }
            if !text.is_empty() {
                variants.push(without);
            }
        }
        variants.retain(|frame| frame.fields.iter().all(|field| field.len() <= LONGEST_FIELD));
        variants
    }
}

fn respelled(field: Field, text: &[u8]) -> Vec<u8> {
    // PowerShell's `>>` appends UTF-16, which leaves a NUL after each character.
    if text.len() > 81
        && text.contains(&0)
        && text.windows(2).all(|it| (it[0] == 0) != (it[1] == 0))
    {
        return respelled(field, &Vec::from_iter(text.iter().copied().filter(|&byte| byte != 0)));
    }
    // Whitespace around a Type of 81 characters may have been typed over a letter; else it is padding.
    let text =
        if field == Field::Type && chars::count(text) != 81 { chars::trim(text) } else { text };
    let respell = |found: char| match found.to_ascii_lowercase() {
        '0' | '.' | '_' | '\u{a0}' if field != Field::Type => b' ',
        found if field.allows(found) => found as u8,
        _ => STRAY,
    };
    chars::of(text).take(LONGEST_FIELD + 1).map(respell).collect()
}

/// The frame that takes no guess: the line has four fields, whatever separates them.
pub fn plain(line: &[u8]) -> Vec<Frame<'_>> {
    let Some([pattern, types, state, id]) = fields::split(line) else { return Vec::new() };
    let mut frames = Frame::new([pattern, types, state], id, &[]).variants();
    if chars::count(types) == 81 && chars::trim(types) != types {
        frames.push(Frame::new([pattern, chars::trim(types), state], id, &[]));
    }
    frames
}

pub fn all(line: &[u8]) -> Vec<Frame<'_>> {
    let mut frames = plain(line);
    let is_whole =
        |frame: &Frame| frame.fields.iter().all(|field| field.len().abs_diff(81) <= DRIFT);
    let has_id = |frame: &Frame| frame.id.iter().all(u8::is_ascii_digit);
    if frames.first().is_some_and(|it| is_whole(it) && has_id(it))
        || line.len() > 3 * LONGEST_FIELD + line.iter().filter(|&&it| it == 0).count()
    {
        return frames;
    }
    // A crash leaves NULs where the text was to go.
    let start = line.iter().position(|&byte| byte != 0).unwrap_or(0);
    let line =
        &line[start..line.iter().rposition(|&byte| byte != 0).map_or(start, |last| last + 1)];
    let count = |separator: &u8| memchr::memchr_iter(*separator, line).count();
    let separator = if line.contains(&b'|') {
        b'|'
    } else {
        *b";,\t".iter().max_by_key(|it| count(it)).unwrap_or(&b'|')
    };
    let mut cuts = Vec::new();
    cut(line, separator, &mut Vec::new(), &mut Vec::new(), &mut cuts);
    if let [pattern, second, id] = line.split(|&byte| byte == separator).collect::<Vec<_>>()[..]
        && !id.is_empty()
        && id.iter().all(u8::is_ascii_digit)
    {
        let (parts, lost) = match has_type_letters(second) {
            true => ([pattern, second, b""], Field::State),
            false => ([pattern, b"", second], Field::Type),
        };
        // The number may as well be the start of State, and then it is no id.
        cuts.push(Frame::new(parts, id, &[(Slip::Separator, lost)]));
    }
    // Without Type, the digits of any line would pass for a puzzle.
    let is_board = |frame: &Frame| {
        let [pattern, types, state] = &frame.fields;
        has_type_letters(types)
            || !types.contains(&STRAY)
                && pattern.len() == 81
                && (pattern.contains(&b' ') && line.contains(&b' ') || !state.is_empty())
    };
    frames.extend(cuts.into_iter().filter(is_board).take(MOST_CUTS).flat_map(Frame::variants));
    frames
}

const MOST_CUTS: usize = 40;

/// Finds where the next field may end, after the `parts` so far.
fn cut<'a>(
    rest: &'a [u8],
    separator: u8,
    parts: &mut Vec<&'a [u8]>,
    slips: &mut Vec<(Slip, Field)>,
    found: &mut Vec<Frame<'a>>,
) {
    let Some(&field) = Field::ALL.get(parts.len()) else {
        if rest.len() <= 40 && !rest.contains(&separator) && !has_type_letters(rest) {
            found.push(Frame::new([parts[0], parts[1], parts[2]], chars::trim(rest), slips));
        }
        return;
    };
    let places: Vec<usize> =
        chars::spanned(rest).map(|(span, _)| span.start).chain([rest.len()]).collect();
    let (length, mut ends) = (places.len() - 1, Vec::new());
    let separators = (0..length).filter(|&at| rest[places[at]] == separator);
    // Any that are passed over were typed by mistake.
    let near = separators
        .enumerate()
        .take(5)
        .filter(|&(skipped, at)| skipped == 0 || at.abs_diff(81) <= DRIFT);
    ends.extend(near.map(|(_, at)| (at, at + 1, None)));
    if field == Field::State || !ends.iter().any(|end| end.0 == 81) {
        let id_digits = rest.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let is_letter = |at: usize| Field::Type.allows(rest[places[at]].into());
        let turn = (81 - DRIFT..length).find(|&at| is_letter(at) == (field == Field::Pattern));
        let mut starts: Vec<usize> = match field {
            Field::State => (length - id_digits..length)
                .filter(|&at| {
                    at.abs_diff(81) <= DRIFT && ends.iter().all(|end| end.1 < at && end.0 != 81)
                })
                .collect(),
            // Counted from this field's start, or back from the next separator.
            _ => [81, 82]
                .into_iter()
                .chain(ends.first().and_then(|end| end.0.checked_sub(81)))
                .chain(turn)
                .filter(|&at| at < length && at.abs_diff(81) <= DRIFT)
                .collect(),
        };
        starts.sort_unstable();
        starts.dedup();
        ends.extend(starts.into_iter().map(|at| (at.min(81), at, Some(Slip::Separator))));
    }
    if length <= 81 + DRIFT && !rest.contains(&separator) {
        let part = |index: usize| {
            if index == parts.len() { rest } else { parts.get(index).copied().unwrap_or_default() }
        };
        found.push(Frame::new([0, 1, 2].map(part), b"", slips).with(Slip::IdLost, field));
    }
    for (end, next, slip) in ends {
        // What stands between the field and the id is State's to explain.
        let end = if field == Field::State && slip.is_some() { next } else { end };
        let known = slips.len();
        slips.extend(slip.map(|slip| (slip, field)));
        parts.push(&rest[..places[end]]);
        cut(&rest[places[next]..], separator, parts, slips, found);
        parts.pop();
        slips.truncate(known);
    }
}
