//! The ways to cut a damaged line into Pattern, Type, State and the id.

use super::slips::{Cost, Slip};
use super::spelling::{LONGEST_FIELD, STRAY, digits, respelled};
use crate::record::chars::{has_type_letters, is_type_letter};
use crate::record::{Field, chars, fields};

/// How far from its place a separator is looked for.
const DRIFT: usize = 6;
/// How far into the line a margin, such as a line number, may reach.
const WIDEST_MARGIN: usize = 30;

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
    /// The digits that it leaves unread.
    pub dropped: usize,
}

impl<'a> Frame<'a> {
    fn new(parts: [&[u8]; 3], id: &'a [u8], slips: &[(Slip, Field)]) -> Frame<'a> {
        let frame = Frame { id, ..Frame::default() };
        let mut frame = slips.iter().fold(frame, |frame, &(slip, field)| frame.with(slip, field));
        frame.fields = Field::ALL.map(|field| respelled(field, parts[field as usize]));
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
    pub fn variants(self) -> Vec<Frame<'a>> {
        if self.has(Slip::Respaced, Field::State) {
            return vec![self];
        }
        let mut variants = Vec::from_iter([self.clone()].into_iter().chain(self.unwrapped()));
        // No slip of the finger changes a length so much, and a habit does not spare one field.
        let is_far_off = |text: &Vec<u8>| text.len().abs_diff(81) > DRIFT / 2 && !text.is_empty();
        for field in [Field::Pattern, Field::State] {
            let squeezed = variants.iter().filter_map(|frame| {
                let mut text = frame.fields[field as usize].clone();
                let (length, is_habit) = (text.len(), is_far_off(&frame.fields[0]));
                text.dedup_by(|a, b| (*a, *b) == (b' ', b' '));
                let mut squeezed = frame.clone().with(Slip::Squeezed, field);
                let is_possible = !matches!(length, 0 | 81)
                    && (text.len() == length
                        || is_habit
                        || is_far_off(&frame.fields[field as usize]));
                squeezed.fields[field as usize] = text;
                is_possible.then_some(squeezed)
            });
            variants.extend(squeezed.collect::<Vec<_>>());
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

    /// Without what may stand before Pattern: a line number, a name, the sign of a list.
    fn unwrapped(&self) -> Vec<Frame<'a>> {
        let [pattern, types, _] = &self.fields;
        let marks = types.iter().filter(|&&letter| letter == b'w').count();
        let surplus = digits(pattern).count().saturating_sub(marks);
        let places = || pattern.iter().zip(1..).take(WIDEST_MARGIN);
        let after = |digits: usize| {
            let numbers = places().filter(|it| it.0.is_ascii_digit()).take(digits);
            numbers.chain(places().filter(|it| *it.0 == STRAY)).map(|it| it.1).max().unwrap_or(0)
        };
        // One of the digits too many may be a slip.
        let mut starts = vec![
            pattern.len().saturating_sub(81),
            after(surplus),
            after(surplus.saturating_sub(1)),
        ];
        starts.dedup();
        starts.retain(|&start| start > 0 && pattern.len() != 81);
        let without = |start: usize| {
            let mut frame = self.clone().with(Slip::Wrapped, Field::Pattern);
            frame.fields[0].drain(..start);
            frame
        };
        starts.into_iter().map(without).collect()
    }
}

/// The line has four fields, whatever separates them.
fn plain(line: &[u8]) -> Vec<Frame<'_>> {
    let Some([pattern, types, state, id]) = fields::split(line) else { return Vec::new() };
    let mut frames = vec![Frame::new([pattern, types, state], id, &[])];
    if chars::count(types) == 81 && chars::trim(types) != types {
        frames.push(Frame::new([pattern, chars::trim(types), state], id, &[]));
    }
    frames
}

/// The four fields stand among others, as in a table with more columns.
fn in_table(line: &[u8]) -> Option<Frame<'_>> {
    fields::SEPARATORS.into_iter().find_map(|separator| {
        let parts = Vec::from_iter(line.split(|&byte| byte == separator).map(fields::unquoted));
        let at = parts.iter().position(|part| has_type_letters(part))?;
        let &[pattern, types, state, id] = parts.get(at.checked_sub(1)?..)?.first_chunk()?;
        let slips = [(Slip::Wrapped, Field::Pattern)];
        (parts.len() > 4).then(|| Frame::new([pattern, types, state], chars::trim(id), &slips))
    })
}

/// Whatever else the line holds: a whole Type, and as many digits before and after it as that calls for.
fn around_type(line: &[u8]) -> Option<Frame<'_>> {
    let is_letter = |byte: &u8| is_type_letter(char::from(*byte));
    let mut start = 0;
    let types = line.split(|byte| !is_letter(byte)).find(|run| {
        start += run.len() + 1;
        run.len() == 81
    })?;
    let (before, after) = (&line[..start - 82], &line[start - 1..]);
    let count = |letters: &[u8]| {
        types.iter().filter(|letter| letters.contains(&letter.to_ascii_lowercase())).count()
    };
    let givens = Vec::from_iter(digits(before));
    let spare = givens.len().checked_sub(count(b"w"))?;
    let mut ends = (0..after.len()).filter(|&at| matches!(after[at], b'1'..=b'9'));
    let (state, rest) = after.split_at(ends.nth(count(b"wuh").checked_sub(1)?)? + 1);
    // Blanks may be zeros, and a State that lacks a digit must not take one from the id.
    let bar = rest.iter().position(|&byte| byte == b'|');
    let id = &rest[bar.or_else(|| rest.iter().position(|byte| !b"0 ._".contains(byte)))?..];
    let is_bare = state[1..].iter().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    let id = &id[id.iter().position(u8::is_ascii_digit).filter(|&at| at > 0 || is_bare)?..];
    let id = &id[..id.iter().take_while(|byte| byte.is_ascii_digit()).count()];
    let mut slips = vec![(Slip::Respaced, Field::State)];
    slips.extend((spare > 0).then_some((Slip::Wrapped, Field::Pattern)));
    let frame = Frame::new([&givens[spare..], types, &Vec::from_iter(digits(state))], id, &slips);
    Some(frame)
}

pub fn all(line: &[u8]) -> Vec<Frame<'_>> {
    let mut frames = plain(line);
    let is_whole =
        |frame: &Frame| frame.fields.iter().all(|field| field.len().abs_diff(81) <= DRIFT);
    let has_id = |frame: &Frame| frame.id.iter().all(u8::is_ascii_digit);
    let is_plain = frames.first().is_some_and(|it| is_whole(it) && has_id(it));
    frames.extend(in_table(line).filter(|_| !is_plain).into_iter().chain(around_type(line)));
    if is_plain || line.len() > 3 * LONGEST_FIELD + line.iter().filter(|&&it| it == 0).count() {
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
        && (1..=9).contains(&id.len())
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
    frames.extend(cuts.into_iter().filter(is_board).take(MOST_CUTS));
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
