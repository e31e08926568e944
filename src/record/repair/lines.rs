//! A board broken over several lines, and several boards on one.

use std::ops::Range;

use super::readings::{readings, safe};
use crate::record::kind::has_type_letters;
use crate::record::{ID_START, Id, MAX_LINE_BYTES, Record, chars, field_spans};

/// A longer line of digits is more likely another program's row or puzzle than the rest of an id.
const REST_OF_ID_DIGITS: usize = 8;

/// Among `lines`, the run that includes `at` and makes one board when joined, and that board's line.
pub fn join(lines: &[&[u8]], at: usize) -> Option<(Range<usize>, Vec<u8>)> {
    let runs = (0..=at).flat_map(|start| (at + 1..=lines.len()).map(move |end| start..end));
    let starts_a_board = |start: usize| {
        (start + 2..=lines.len()).any(|end| glue(&lines[start..end], Fit::Mended).is_some())
    };
    // A number above other text belongs to that text, as a count or a size.
    let heads_pasted_text = |run: &Range<usize>| {
        let below = (run.end..lines.len()).find(|&index| !chars::is_blank(lines[index]));
        Id::parse(chars::trim(lines[run.end - 1])).is_some()
            && below.is_some_and(|index| !has_type_letters(lines[index]) && !starts_a_board(index))
    };
    let longest = |fit: Fit| {
        runs.clone()
            .filter_map(|run| Some((run.clone(), glue(&lines[run], fit)?)))
            .filter(|(run, _)| !heads_pasted_text(run))
            // Digits on a line of their own may end this board's id or start the next one's Pattern.
            .filter(|(run, _)| lines[run.end - 1].contains(&b'|') || !starts_a_board(run.end - 1))
            .max_by_key(|(run, _)| run.len())
    };
    longest(Fit::Exact).or_else(|| longest(Fit::Mended))
}

#[derive(Clone, Copy, PartialEq)]
enum Fit {
    /// The fields come out at their length by themselves.
    Exact,
    /// A repair may be needed too, which takes a long search.
    Mended,
}

/// The line that the pieces make.
fn glue(pieces: &[&[u8]], fit: Fit) -> Option<Vec<u8>> {
    let [first, .., last] = pieces else { return None };
    let bars = pieces.iter().flat_map(|piece| memchr::memchr_iter(b'|', piece));
    let bars = bars.take(4).count();
    if first.is_empty() || !matches!(bars, 2 | 3) || chars::is_blank(last) {
        return None;
    }
    if bars == 2 {
        // Enter was typed over a separator.
        let line = pieces.join(&b'|');
        return Record::parse(&line).is_sound().then_some(line);
    }
    let joined = pieces.concat();
    let [pattern, types, state, id] = field_spans(&joined)?;
    let is_whole = |field: &Range<usize>| chars::count(&joined[field.clone()]) == 81;
    let is_exact = [&pattern, &types, &state].into_iter().all(is_whole);
    let last_start = joined.len() - last.len();
    let continues_id = last_start > id.start;
    if fit == Fit::Exact && !is_exact
        || joined.len() > MAX_LINE_BYTES
        || continues_id && last.len() > REST_OF_ID_DIGITS
        // A board that can be mended alone takes nothing from above but the rest of its Pattern.
        || !is_whole(&pattern) && pieces[1..].iter().any(|piece| safe(piece).is_some())
    {
        return None;
    }
    let mut breaks = pieces.iter().scan(0, |end, piece| {
        *end += piece.len();
        Some(*end)
    });
    let lost_spaces = !is_whole(&state) && breaks.any(|at| (state.start..=state.end).contains(&at));
    // Mail drops the spaces at a break. That is no keystroke, so it cannot have been meant to move an entry.
    let lossless = || readings(&joined).into_iter().next().filter(|it| !it.assumed.loses_digits());
    let mended =
        safe(&joined).or_else(|| if lost_spaces { lossless().map(|it| it.mended) } else { None });
    match mended.map(|mended| mended.line()) {
        Some(line) => Record::parse(&line).is_sound().then_some(line),
        // What else is wrong with the board shows once it is on one line.
        None => (is_exact && Id::parse(&joined[id]).is_some()).then_some(joined),
    }
}

/// The boards of a line that holds several, each as its own line.
pub fn split_boards(line: &[u8]) -> Option<Vec<Vec<u8>>> {
    let parts: Vec<&[u8]> = line.split(|&byte| byte == b'|').collect();
    let starts: Vec<usize> =
        [0].into_iter().chain(memchr::memchr_iter(b'|', line).map(|bar| bar + 1)).collect();
    let types: Vec<usize> =
        (1..parts.len()).filter(|&part| has_type_letters(parts[part])).collect();
    if line.len() > MAX_LINE_BYTES || types.len() < 2 {
        return None;
    }
    let (mut boards, mut start) = (Vec::new(), 0);
    for pair in types.windows(2) {
        // The part before a Type ends in that board's Pattern.
        let (seam, end) =
            (pair[1] - 1, starts.get(pair[1] + 2).map_or(line.len(), |next| next - 1));
        let cut = match pair[1] - pair[0] {
            3 => starts[seam] + id_length(&line[starts[seam]..end])?,
            4.. => starts[seam],
            // The first board was cut short. Any less of it is one board with a stray separator.
            _ if parts[seam].len() > 81 + 8 && parts[seam].is_ascii() => {
                starts[seam] + parts[seam].len() - 81
            }
            _ => continue,
        };
        boards.push(&line[start..cut]);
        start = cut;
    }
    boards.push(&line[start..]);
    let mend = |piece: &&[u8]| safe(piece).map_or_else(|| piece.to_vec(), |mended| mended.line());
    let boards: Vec<Vec<u8>> = boards.iter().map(mend).collect();
    (boards.len() > 1 && boards.iter().any(|board| board.len() >= ID_START)).then_some(boards)
}

/// Where one board's id ends and the next one's fields start. Both may be digits, so Type decides.
fn id_length(id_and_fields: &[u8]) -> Option<usize> {
    let mut parts = id_and_fields.split(|&byte| byte == b'|');
    let (id_and_pattern, types) = (parts.next()?, parts.next()?);
    let leading = id_and_pattern.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let givens = types.iter().filter(|letter| letter.eq_ignore_ascii_case(&b'w')).count();
    let fits = |&cut: &usize| {
        id_and_pattern[cut..].iter().filter(|byte| matches!(byte, b'1'..=b'9')).count() == givens
    };
    let by_length = chars::count(id_and_pattern).checked_sub(81).filter(|&cut| cut <= leading);
    // Where spaces stand for the empty cells, a 0 belongs to the id.
    let keeps_zeros = |&cut: &usize| id_and_pattern[cut] != b'0' || !id_and_pattern.contains(&b' ');
    let by_count = (leading.saturating_sub(81)..=leading).rev();
    let mut cuts = by_length.filter(keeps_zeros).into_iter().chain(by_count).filter(fits);
    let mends = |&cut: &usize| safe(&[&id_and_fields[cut..], b"|"].concat()).is_some();
    cuts.clone().find(mends).or(by_length).or_else(|| cuts.next())
}
