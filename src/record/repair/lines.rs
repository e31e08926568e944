//! A board broken over several lines, and several boards on one.

use std::cmp::Reverse;
use std::ops::Range;

use super::readings::{Reading, likeliest};
use super::safe::safe;
use super::slips::{CUT_BEFORE_ITS_REST, Cost, Slip};
use crate::record::chars::has_type_letters;
use crate::record::kind::{Marker, is_piece_of_board};
use crate::record::{ID_START, Id, MAX_LINE_BYTES, Record, chars};

/// A longer line of digits is more likely another program's row or puzzle than the rest of an id.
const REST_OF_ID_DIGITS: usize = 8;
/// Pieces that hold more are more than one board, with its id and its margins.
const MOST_CHARACTERS: usize = ID_START + 50;

/// Among `lines`, the run that includes `at` and makes one board when joined, and that board's line.
pub fn join(lines: &[&[u8]], at: usize) -> Option<(Range<usize>, Vec<u8>)> {
    let is_piece = |line: &&&[u8]| {
        line.len() <= 3 * MOST_CHARACTERS
            && Marker::of(line).is_none()
            && !Record::parse(line).is_sound()
    };
    let first = at - lines[..at].iter().rev().take_while(is_piece).count();
    let end = at + lines[at..].iter().take_while(is_piece).count();
    let runs =
        (first..=at).flat_map(|start| ((at + 1).max(start + 2)..=end).map(move |it| start..it));
    let is_possible = |run: &Range<usize>| {
        let pieces = &lines[run.clone()];
        pieces.iter().map(|piece| chars::count(piece)).sum::<usize>() <= MOST_CHARACTERS
            && !pieces[0].is_empty()
            && !chars::is_blank(pieces[pieces.len() - 1])
            && !heads_pasted_text(lines, run.end - 1)
    };
    let runs = Vec::from_iter(runs.filter(is_possible));
    let exact = runs.iter().filter_map(|run| Some((run.clone(), exact(&lines[run.clone()])?)));
    let mended = runs.iter().filter_map(|run| Some((run.clone(), mended(&lines[run.clone()])?)));
    let cheapest = || mended.min_by_key(|(run, (cost, _))| (*cost, Reverse(run.len())));
    (exact.max_by_key(|(run, _)| run.len()))
        .or_else(|| cheapest().map(|(run, (_, line))| (run, line)))
        .or_else(|| rest_of_id(lines, at))
}

/// A number above other text belongs to that text, as a count or a size.
fn heads_pasted_text(lines: &[&[u8]], at: usize) -> bool {
    Id::parse(chars::trim(lines[at])).is_some()
        && lines[at + 1..]
            .iter()
            .find(|it| !chars::is_blank(it))
            .is_some_and(|it| !is_piece_of_board(it))
}

/// A short number under a whole board. Only the player can say that it belongs there.
fn rest_of_id(lines: &[&[u8]], at: usize) -> Option<(Range<usize>, Vec<u8>)> {
    let (above, line) = (at.checked_sub(1)?, lines[at]);
    let joined = [lines[above], line].concat();
    let is_number = (1..=REST_OF_ID_DIGITS).contains(&line.len()) && !heads_pasted_text(lines, at);
    let is_sound = |line: &[u8]| Record::parse(line).is_sound();
    (is_number && is_sound(lines[above]) && is_sound(&joined)).then_some((above..at + 1, joined))
}

/// A mail that is quoted has its sign on every piece.
fn glued(pieces: &[&[u8]]) -> Vec<u8> {
    let margin = pieces[0].iter().take_while(|&&byte| byte == b'>').count();
    if margin == 0 || !pieces.iter().all(|piece| piece.starts_with(&pieces[0][..margin])) {
        return pieces.concat();
    }
    let unquoted = pieces.iter().map(|it| it[margin..].strip_prefix(b" ").unwrap_or(&it[margin..]));
    unquoted.flatten().copied().collect()
}

/// Digits on the next line may as well start the next board, so an id never goes on there.
fn continues_id(pieces: &[&[u8]], id: &[u8]) -> bool {
    id.len() > pieces[pieces.len() - 1].len()
}

/// Enter was typed in, or over a separator, and nothing else.
fn exact(pieces: &[&[u8]]) -> Option<Vec<u8>> {
    let is_sound = |line: &Vec<u8>| Record::parse(line).is_sound();
    let line = [glued(pieces), pieces.join(&b'|')].into_iter().find(is_sound)?;
    (!continues_id(pieces, &line[ID_START..])).then_some(line)
}

/// The line that the pieces make, and its cost, unless they read better without the first or the last.
fn mended(pieces: &[&[u8]]) -> Option<(Cost, Vec<u8>)> {
    let joined = glued(pieces);
    let reading = likeliest(&joined).filter(|it| !continues_id(pieces, it.mended.id))?;
    let cost = |part: &Reading| {
        let is_cut =
            part.assumed.guesses.iter().any(|it| matches!(it.slip, Slip::Cut | Slip::IdLost));
        part.cost + if is_cut { CUT_BEFORE_ITS_REST } else { 0 }
    };
    let is_better =
        |fewer: &[&[u8]]| likeliest(&glued(fewer)).is_some_and(|it| cost(&it) < cost(&reading));
    if !has_type_letters(&joined)
        || is_better(&pieces[1..])
        || is_better(&pieces[..pieces.len() - 1])
    {
        return None;
    }
    // Mail drops the spaces at a break. What else is wrong with the board shows once it is on one line.
    let lost_blanks = reading.assumed.guesses.iter().all(|guess| guess.slip.is_of_blanks());
    let is_mended =
        lost_blanks && !reading.assumed.loses_digits() && Id::parse(reading.mended.id).is_some();
    let mended = safe(&joined).or(Some(reading.mended.clone()).filter(|_| is_mended));
    Some((cost(&reading), mended.map_or_else(|| joined.clone(), |it| it.line())))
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
