//! A board broken over several lines, and several boards on one.

use std::ops::Range;

use super::safe;
use crate::record::{ID_START, Id, MAX_LINE_BYTES, Record, chars, field_spans};

/// A longer line of digits is more likely another program's row or puzzle than the rest of an id.
const REST_OF_ID_DIGITS: usize = 8;

/// Among `lines`, the run that includes `at` and makes one board when joined, and that board's line.
pub fn join(lines: &[&[u8]], at: usize) -> Option<(Range<usize>, Vec<u8>)> {
    let runs = (0..=at).flat_map(|start| (at + 1..=lines.len()).map(move |end| start..end));
    let starts_a_board =
        |start: usize| (start + 2..=lines.len()).any(|end| glue(&lines[start..end]).is_some());
    runs.filter_map(|run| Some((glue(&lines[run.clone()])?, run)))
        // Digits on a line of their own may end this board's id or start the next one's Pattern.
        .filter(|(_, run)| lines[run.end - 1].contains(&b'|') || !starts_a_board(run.end - 1))
        .max_by_key(|((is_exact, _), run)| (*is_exact, run.len()))
        .map(|((_, line), run)| (run, line))
}

/// The line that the pieces make, and whether its fields came out at their length by themselves.
fn glue(pieces: &[&[u8]]) -> Option<(bool, Vec<u8>)> {
    let [first, .., last] = pieces else { return None };
    let bars = pieces.iter().flat_map(|piece| memchr::memchr_iter(b'|', piece));
    let bars = bars.take(4).count();
    if first.is_empty() || !matches!(bars, 2 | 3) || chars::is_blank(last) {
        return None;
    }
    if bars == 2 {
        // Enter was typed over a separator.
        let line = pieces.join(&b'|');
        return Record::parse(&line).is_sound().then_some((true, line));
    }
    let joined = pieces.concat();
    let [pattern, types, state, id] = field_spans(&joined)?;
    let is_whole = |field: &Range<usize>| chars::count(&joined[field.clone()]) == 81;
    let last_start = joined.len() - last.len();
    let continues_id = last_start > id.start;
    if joined.len() > MAX_LINE_BYTES
        || continues_id && last.len() > REST_OF_ID_DIGITS
        // A board that can be mended alone takes nothing from above but the rest of its Pattern.
        || !is_whole(&pattern) && pieces[1..].iter().any(|piece| safe(piece).is_some())
    {
        return None;
    }
    // Mail drops the spaces at a break. That is no keystroke, so State may be laid out again even
    // when it is just one short; padding it further off 81 says so to the safe repair.
    let padded = [&joined[..state.end], b"    ", &joined[state.end..]].concat();
    let mut breaks = pieces.iter().scan(0, |end, piece| {
        *end += piece.len();
        Some(*end)
    });
    let lost_spaces = !is_whole(&state) && breaks.any(|at| (state.start..=state.end).contains(&at));
    let is_exact = [pattern, types, state].iter().all(is_whole);
    let mended = safe(&joined).or_else(|| if lost_spaces { safe(&padded) } else { None });
    match mended.map(|mended| mended.line()) {
        Some(line) => Record::parse(&line).is_sound().then_some((is_exact, line)),
        // What else is wrong with the board shows once it is on one line.
        None => (is_exact && Id::parse(&joined[id]).is_some()).then_some((true, joined)),
    }
}

/// The boards of a line that holds several, each as its own line.
pub fn split_boards(line: &[u8]) -> Option<Vec<Vec<u8>>> {
    let bars: Vec<usize> = memchr::memchr_iter(b'|', line).collect();
    if line.len() > MAX_LINE_BYTES || bars.len() < 6 || !bars.len().is_multiple_of(3) {
        return None;
    }
    let mut cuts = vec![0];
    for seam in bars[2..].windows(4).step_by(3) {
        cuts.push(seam[0] + 1 + id_length(&line[seam[0] + 1..=seam[3]])?);
    }
    cuts.push(line.len());
    let mend = |piece: &[u8]| safe(piece).map_or_else(|| piece.to_vec(), |mended| mended.line());
    let boards: Vec<Vec<u8>> = cuts.windows(2).map(|cut| mend(&line[cut[0]..cut[1]])).collect();
    boards.iter().any(|board| board.len() >= ID_START).then_some(boards)
}

/// Where one board's id ends and the next one's fields start. Both may be digits, so Type decides.
fn id_length(id_and_fields: &[u8]) -> Option<usize> {
    let [id_and_pattern, types, ..] = field_spans(id_and_fields)?.map(|span| &id_and_fields[span]);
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
    let mends = |&cut: &usize| safe(&id_and_fields[cut..]).is_some();
    cuts.clone().find(mends).or(by_length).or_else(|| cuts.next())
}
