//! The repairs that can be made unseen.
//!
//! Another program's way to write the same fields is always one. Beyond that, the line must show one kind
//! of damage, and the solver must vouch for the board: a wrong entry may be the trace of a second slip.

use super::spelling::{STRAY, digits, laid_along, respelled};
use crate::record::fields::{self, id_among_strays};
use crate::record::{Board, Field, ID_START, Id, Kind, MAX_LINE_BYTES, Offset};
use crate::sudoku::{Solutions, solve};

/// More characters than this, typed into a field, are other text.
const MOST_STRAYS: usize = 4;
/// More digits than this in Type may be some field's content.
const MOST_DIGITS_IN_TYPE: usize = 3;

/// A sound board, and the id as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mended<'a> {
    pub board: Board,
    pub id: &'a [u8],
}

impl Mended<'_> {
    pub fn likely_id(&self) -> Option<Id> {
        id_among_strays(self.id)
    }

    pub fn line(&self) -> Vec<u8> {
        [self.board.fields().as_bytes(), self.id].concat()
    }
}

/// The line after a safe repair of its board fields. A sound line comes back as it is.
pub fn safe(line: &[u8]) -> Option<Mended<'_>> {
    if line.len() > MAX_LINE_BYTES {
        return None;
    }
    if let Some(board) = Board::read(line)
        && line[ID_START..].iter().all(u8::is_ascii_digit)
    {
        return Some(Mended { board, id: &line[ID_START..] });
    }
    let [pattern, types, state, id] = fields::split(line)?;
    if digits(types).count() > MOST_DIGITS_IN_TYPE || ID_START + id.len() > MAX_LINE_BYTES {
        return None;
    }
    let fields = Field::ALL.map(|field| respelled(field, [pattern, types, state][field as usize]));
    let fields = fields.each_ref().map(Vec::as_slice);
    let board = match fields.map(|field| field.len() == 81) {
        [true, true, true] => overtyped(fields),
        [true, false, true] => retyped(fields),
        [_, true, _] => respaced(fields),
        _ => None,
    };
    Some(Mended { board: board?, id })
}

/// A board with no entries may be a puzzle that is still being typed.
fn is_vouched_for(board: &Board) -> bool {
    match solve(board.givens()) {
        Solutions::Unique(solution) => {
            board.played().iter().all(|cell| board.state()[cell] == solution[cell])
        }
        Solutions::Multiple(_) => board.is_fresh(),
        Solutions::None | Solutions::Undecided => false,
    }
}

/// What is the matter with one cell.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    Stray(Field),
    /// Two fields agree on a given, and the third was left as it was.
    Forgotten(Field),
    /// A move made in one field, which a slip of the finger would make as well.
    Move,
}

/// Each field has its 81 characters.
fn overtyped([pattern, types, state]: [&[u8]; 3]) -> Option<Board> {
    let is_new_puzzle = types.iter().all(|&letter| letter == b'p') && digits(state).count() == 0;
    let (mut mended, mut faults) = ([pattern, types, state].map(<[u8]>::to_vec), Vec::new());
    for at in 0..81 {
        let (cell, fault) = match [pattern[at], types[at], state[at]] {
            [b' ', b'p', b' '] | [b' ', b'u' | b'h', b'1'..=b'9'] => continue,
            [given @ b'1'..=b'9', b'w', digit] if given == digit => continue,
            [STRAY, b'w', digit] => ([digit, b'w', digit], Fault::Stray(Field::Pattern)),
            [STRAY, letter, digit] => ([b' ', letter, digit], Fault::Stray(Field::Pattern)),
            [given, STRAY, digit] => {
                ([given, letter_for(given, digit), digit], Fault::Stray(Field::Type))
            }
            [given, letter, STRAY] => ([given, letter, given], Fault::Stray(Field::State)),
            [b' ', b'p', digit] => ([b' ', b'u', digit], Fault::Move),
            [b' ', _, b' '] => (*b" p ", Fault::Move),
            [given, b'w', b' '] => ([given, b'w', given], Fault::Forgotten(Field::State)),
            [given, b'p', b' '] if !is_new_puzzle => ([given, b'w', given], Fault::Move),
            [given, b'p', digit] if digit == given || is_new_puzzle => {
                ([given, b'w', given], Fault::Forgotten(Field::Type))
            }
            _ => return None,
        };
        mended.iter_mut().zip(cell).for_each(|(field, symbol)| field[at] = symbol);
        faults.push(fault);
    }
    let board = Board::read(&[&mended.join(&b'|')[..], b"|"].concat())?;
    match faults[..] {
        [] => Some(board),
        [Fault::Move, _, ..] => None,
        [first, ..] => {
            (faults.iter().all(|&it| it == first) && is_vouched_for(&board)).then_some(board)
        }
    }
}

fn letter_for(given: u8, digit: u8) -> u8 {
    match (given, digit) {
        (_, b' ') => b'p',
        (b' ', _) => b'u',
        _ => b'w',
    }
}

/// Type has letters too many or too few, and the other two fields say what it was.
fn retyped([pattern, types, state]: [&[u8]; 3]) -> Option<Board> {
    let is_played = |letter: &u8| matches!(letter, b'u' | b'h');
    let mut meant = Vec::from_iter((0..81).map(|at| letter_for(pattern[at], state[at])));
    let typed = Vec::from_iter(types.iter().map(|&it| if it == b'h' { b'u' } else { it }));
    let is_of_no_use = pattern == state && types.iter().all(|it| matches!(it, b'p' | b'w'));
    let mut marks = types.iter().filter(|it| is_played(it));
    let has_every_entry = marks.clone().count() >= meant.iter().filter(|it| is_played(it)).count();
    if !(is_of_no_use || has_every_entry && is_slipped(&typed, &meant)) {
        return None;
    }
    for letter in meant.iter_mut().filter(|it| is_played(it)) {
        *letter = *marks.next()?;
    }
    Board::read(&[pattern, &meant, state, b""].join(&b'|')).filter(is_vouched_for)
}

/// Whether a few characters were typed in, or else a few deleted.
fn is_slipped(text: &[u8], meant: &[u8]) -> bool {
    let (short, long) = if text.len() < meant.len() { (text, meant) } else { (meant, text) };
    let mut rest = long.iter();
    long.len() - short.len() <= MOST_STRAYS && short.iter().all(|it| rest.any(|other| other == it))
}

/// How a Pattern or a State differs from what it should be, whose digits it has.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Spacing {
    Same,
    /// Cut off at an end, or padded at both.
    Trimmed,
    /// The same groups of digits, whatever is between them; or no blank at all.
    Squeezed,
    Other,
}

fn spacing(text: &[u8], meant: &[u8]) -> Spacing {
    let padded = [b" ", meant, b" "].concat();
    let ends = [meant.trim_ascii_start(), meant.trim_ascii_end(), meant.trim_ascii(), &padded];
    fn groups(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        text.split(|&symbol| symbol == b' ').filter(|group| !group.is_empty())
    }
    match text {
        _ if text == meant => Spacing::Same,
        _ if ends.contains(&text) => Spacing::Trimmed,
        // Digits that slid and left the length right may have been moved on purpose.
        _ if text.len() == 81 => Spacing::Other,
        _ if groups(text).eq(groups(meant)) || text.iter().all(u8::is_ascii_digit) => {
            Spacing::Squeezed
        }
        _ => Spacing::Other,
    }
}

/// The board, with how Pattern and State differ from its own.
fn spaced(fields: [&[u8]; 3]) -> Option<(Board, [Spacing; 2])> {
    let board = laid_along(fields)?;
    let meant = board.fields().into_bytes();
    let spacing = |field: Field| spacing(fields[field as usize], &meant[field.span()]);
    Some((board, [Field::Pattern, Field::State].map(spacing)))
}

/// Type is whole, and says where the digits of the other two go.
fn respaced(fields @ [pattern, _, state]: [&[u8]; 3]) -> Option<Board> {
    let (board, spacings) = spaced(fields)?;
    let meant = board.fields().into_bytes();
    let [meant_pattern, meant_state] = [Field::Pattern, Field::State].map(|it| &meant[it.span()]);
    // One space, typed or deleted just before an entry, may have been meant to move it.
    let same = state.iter().zip(meant_state).take_while(|(a, b)| a == b).count();
    let mut moved = Offset::all().skip(same).map(|offset| board.kind(offset.cell()));
    let moves_entry = moved.find(|&kind| kind != Kind::Empty).is_some_and(Kind::is_played);
    let is_safe = match spacings {
        _ if moves_entry && matches!(state.len(), 80 | 82) && !state.contains(&STRAY) => false,
        // One blank that is gone from an end may as well be a slip.
        [Spacing::Same | Spacing::Trimmed, Spacing::Same | Spacing::Trimmed] => {
            pattern.len() + state.len() != 2 * 81 - 1 || is_vouched_for(&board)
        }
        [_, Spacing::Same] if is_slipped(pattern, meant_pattern) => is_vouched_for(&board),
        [Spacing::Same, _] if is_slipped(state, meant_state) => is_vouched_for(&board),
        [Spacing::Other, _] | [_, Spacing::Other] => false,
        _ => is_vouched_for(&board) && !has_rival(fields, &board),
    };
    is_safe.then_some(board)
}

/// Where blanks are lost, nothing but the solver would show that two letters of Type are swapped.
fn has_rival([pattern, types, state]: [&[u8]; 3], board: &Board) -> bool {
    let is_unique = |board: &Board| matches!(solve(board.givens()), Solutions::Unique(_));
    let is_rival = |at: usize| {
        let mut swapped = types.to_vec();
        swapped.swap(at - 1, at);
        spaced([pattern, &swapped, state]).is_some_and(|(other, spacings)| {
            // A given that has moved would not have left the puzzle symmetric.
            let is_possible = other.givens() == board.givens()
                || !board.givens().filled().is_symmetric() && is_unique(&other);
            (other.givens(), other.state()) != (board.givens(), board.state())
                && !spacings.contains(&Spacing::Other)
                && is_possible
                && is_vouched_for(&other)
        })
    };
    let is_pinned = pattern.len() == 81 || state.len() == 81;
    !is_pinned && !is_unique(board) || (1..81).any(|at| types[at - 1] != types[at] && is_rival(at))
}
