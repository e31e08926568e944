//! The ways to read a line that no safe repair mends.

use super::assumption::{Assumption, Dropped};
use super::draft::Draft;
use super::{Mended, align, cells, one_digit};
use crate::record::{Board, Field, Kind, MAX_LINE_BYTES, Offset, Square, Symbol, chars, fields};

#[derive(Clone, Debug)]
pub struct Reading<'a> {
    pub assumption: Assumption,
    pub mended: Mended<'a>,
}

/// Every distinct reading, the default first.
pub fn readings(line: &[u8]) -> Vec<Reading<'_>> {
    let (boards, id) = match fields::split(line) {
        _ if line.len() > MAX_LINE_BYTES => return Vec::new(),
        Some([pattern, types, state, id]) => {
            let draft = Draft::spellings(pattern, types, state).next();
            (draft.map(|draft| of_fields(&draft)).unwrap_or_default(), id)
        }
        None => without_four_fields(line).unwrap_or_default(),
    };
    let mut distinct: Vec<Reading> = Vec::new();
    for (assumption, board) in boards {
        if distinct.iter().all(|reading| reading.mended.board != board) {
            distinct.push(Reading { assumption, mended: Mended { board, id } });
        }
    }
    distinct
}

type Boards = Vec<(Assumption, Board)>;

fn without_four_fields(line: &[u8]) -> Option<(Boards, &[u8])> {
    let exact = |pattern, types, state| cells::exactly(&Draft::new(pattern, types, state));
    if let Some([pattern, types, state, id]) = fields::by_length(line)
        && let Some(board) = exact(pattern, types, state)
    {
        return Some((vec![(Assumption::SeparatorsLost, board)], id));
    }
    let parts: Vec<&[u8]> = line.split(|&byte| byte == b'|').collect();
    let [pattern, second, id] = parts[..] else { return None };
    // Anything but a number here may be the start of State, on a line that was broken in two.
    if id.is_empty() || !id.iter().all(u8::is_ascii_digit) || chars::count(second) != 81 {
        return None;
    }
    let is_type = second.iter().any(u8::is_ascii_alphabetic);
    let draft =
        if is_type { Draft::new(pattern, second, b"") } else { Draft::new(pattern, b"", second) };
    Some((of_fields(&draft), id))
}

fn of_fields(draft: &Draft) -> Boards {
    let mut boards = Boards::new();
    let Some(mut draft) = align::with_sound_types(draft) else {
        let untyped = Draft { types: vec![None; 81], ..draft.clone() };
        if let Some(squares) = untyped.squares() {
            let board = cells::trusting(Field::Pattern, &squares);
            boards.push((Assumption::TypeLost(dropped(&squares, &board)), board));
        }
        if boards.is_empty() {
            boards.extend(from_pattern(&untyped));
        }
        return boards;
    };
    let one_digit = one_digit::readings(&draft);
    if draft.pattern.len() != 81
        && let Some(pattern) = align::pattern_by_count(&draft)
    {
        draft.pattern = pattern;
    }
    // With Pattern out of step too, it may be Type that slid, and then it is no guide for State.
    let slid_back = align::pattern_by_count(&draft)
        .filter(|pattern| align::first_moved(&draft.pattern, pattern).is_some());
    if slid_back.is_none() {
        boards.extend(state_laid_out(&draft));
    }
    boards.extend(one_digit);
    if let Some(squares) = draft.squares() {
        boards.extend(of_cells(&draft, &squares));
    } else if boards.is_empty() {
        boards.extend(from_pattern(&draft));
        boards.extend(from_state(&draft));
    }
    boards.extend(slid_back.and_then(|pattern| both_laid_out(&draft.with_pattern(pattern))));
    boards
}

fn state_laid_out(draft: &Draft) -> Boards {
    let Some(state) = align::state_along_types(draft) else { return Boards::new() };
    let moved = align::first_moved(&draft.state, &state);
    let squares = draft.with_state(state).squares();
    let Some(squares) = squares else { return Boards::new() };
    if draft.state.len() == 81 && moved.is_none() {
        return Boards::new();
    }
    let board = cells::trusting(Field::Pattern, &squares);
    let dropped = dropped(&squares, &board);
    let mut boards = vec![(Assumption::StateSlid { has_text: draft.has_text, dropped }, board)];
    boards.extend(moved.and_then(|at| entry_pushed(&board, at, draft.state.len())));
    boards
}

/// The reading in which a space was typed or deleted so as to move the entry at `at`.
fn entry_pushed(board: &Board, at: usize, state_length: usize) -> Option<(Assumption, Board)> {
    let target = match state_length {
        80 => at.checked_sub(1)?,
        82 => at + 1,
        _ => return None,
    };
    let (from, to) = (Offset::new(at).cell(), Offset::all().nth(target)?.cell());
    let (kind, digit) = (board.kind(from), board.state()[from]);
    let moved = board.with(from, Kind::Empty, 0).with(to, kind, digit);
    (kind.is_played() && board.kind(to) == Kind::Empty)
        .then_some((Assumption::EntryMoved { digit, from, to }, moved))
}

fn both_laid_out(draft: &Draft) -> Option<(Assumption, Board)> {
    let board = cells::exactly(&draft.with_state(align::state_along_types(draft)?))?;
    Some((Assumption::GivensSlid, board))
}

fn of_cells(draft: &Draft, squares: &[Square; 81]) -> Boards {
    let trusting = |field| {
        let board = cells::trusting(field, squares);
        (describe(field, squares, &board), board)
    };
    let mut boards = vec![trusting(Field::Pattern)];
    let swapped =
        Draft { pattern: draft.state.clone(), state: draft.pattern.clone(), ..draft.clone() };
    boards.extend(cells::exactly(&swapped).map(|board| (Assumption::FieldsSwapped, board)));
    boards.extend([trusting(Field::State), trusting(Field::Type)]);
    boards
}

fn describe(trusted: Field, squares: &[Square; 81], board: &Board) -> Assumption {
    let disputed: Vec<Offset> =
        Offset::all().filter(|offset| squares[offset.index()].settled().is_none()).collect();
    let dropped = dropped(squares, board);
    match disputed[..] {
        [] => Assumption::OnlyText(dropped),
        [offset] => {
            let cell = offset.cell();
            Assumption::CellHolds {
                cell,
                kind: board.kind(cell),
                digit: board.state()[cell],
                dropped,
            }
        }
        _ => Assumption::FieldIsRight { field: trusted, disputed: disputed.len(), dropped },
    }
}

/// The digits on the line that the board does not keep.
fn dropped(squares: &[Square; 81], board: &Board) -> Dropped {
    let mut lost = Vec::new();
    for offset in Offset::all() {
        let (square, kept) = (squares[offset.index()], board.state()[offset.cell()]);
        for (field, symbol) in [(Field::Pattern, square.given), (Field::State, square.digit)] {
            lost.extend(
                symbol.filter(|&digit| digit != 0 && digit != kept).map(|digit| (field, digit)),
            );
        }
    }
    match lost[..] {
        [] => Dropped::Nothing,
        [(field, digit)] => Dropped::Digit { field, digit },
        _ => Dropped::Digits(lost.len()),
    }
}

/// When State is beyond recovery: the puzzle alone, or with the entries that come before the damage.
fn from_pattern(draft: &Draft) -> Boards {
    let Some(givens) =
        draft.pattern.iter().copied().collect::<Option<Vec<u8>>>().filter(|all| all.len() == 81)
    else {
        return Boards::new();
    };
    let fresh = Board::from_fn(|cell| (Kind::Given, givens[Offset::of(cell).index()]));
    let entries = draft.types.iter().flatten().filter(|kind| kind.is_played()).count();
    let kept = confirmed_start(draft)
        .fold(fresh, |board, (offset, (kind, digit))| board.with(offset.cell(), kind, digit));
    let partly = Assumption::StateLostAfter { kept: kept.played().len(), entries };
    vec![(Assumption::StateLost, fresh), (partly, kept)]
}

/// The cells up to the last given that State still has in its place: nothing before it has slid.
fn confirmed_start(draft: &Draft) -> impl Iterator<Item = (Offset, (Kind, u8))> {
    let square = |at: usize| Square {
        given: draft.pattern[at],
        kind: draft.types[at],
        digit: draft.state[at],
    };
    let sound = Offset::all()
        .take(draft.state.len())
        .map_while(|offset| Some((offset, square(offset.index()).settled()?)));
    let mut sound: Vec<_> = sound.collect();
    sound.truncate(sound.iter().rposition(|(_, (kind, _))| *kind == Kind::Given).unwrap_or(0));
    sound.into_iter()
}

fn from_state(draft: &Draft) -> Option<(Assumption, Board)> {
    let board = cells::exactly(&draft.with_pattern(vec![None; 81]))?;
    Some((Assumption::PatternLost, board))
}

/// What each cell holds, in storage order, as far as the whole fields of a damaged line agree on it.
pub fn legible(line: &[u8]) -> Option<[Symbol<(Kind, u8)>; 81]> {
    let mut parts = line.split(|&byte| byte == b'|');
    let mut part = || parts.next().unwrap_or_default();
    let [pattern, types, state] =
        fields::split(line).map_or_else(|| [part(), part(), part()], |[a, b, c, _]| [a, b, c]);
    let mut draft = Draft::new(pattern, types, state);
    let has_state = draft.state.len() == 81;
    if draft.pattern.len() != 81 && !has_state {
        return None;
    }
    for field in
        [&mut draft.pattern, &mut draft.state].into_iter().filter(|field| field.len() != 81)
    {
        *field = vec![None; 81];
    }
    if draft.types.len() != 81 {
        draft.types = vec![None; 81];
    }
    let given_alone = |square: Square| {
        square.given.map(|given| (if given == 0 { Kind::Empty } else { Kind::Given }, given))
    };
    Some(draft.squares()?.map(|square| match square.kind {
        None if !has_state => given_alone(square),
        _ => square.settled(),
    }))
}
