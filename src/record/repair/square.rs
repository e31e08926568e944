//! What a cell may hold, given what each field shows for it.

use super::slips::Slip;
use super::spelling::STRAY;
use crate::record::Kind;

/// The field has nothing for this cell.
pub const ABSENT: u8 = 0;
/// The field has nothing for this cell, and that can only stand for a blank.
pub const ELIDED: u8 = 1;

#[derive(Clone, Copy)]
pub struct Content {
    pub kind: Kind,
    /// 0 in a played cell is an entry that is lost.
    pub digit: u8,
    /// Explains all three characters at once.
    pub slip: Option<Slip>,
}

impl Content {
    /// Its character in each field. That of a lost entry in State is anything.
    pub fn spelling(self) -> [u8; 3] {
        let digit = if self.kind == Kind::Empty { b' ' } else { b'0' + self.digit };
        [if self.kind == Kind::Given { digit } else { b' ' }, self.kind.letter() as u8, digit]
    }
}

/// Nothing is invented: each digit is one that Pattern or State shows.
pub fn contents([given, letter, digit]: [u8; 3]) -> impl Iterator<Item = Content> {
    let plain = |kind, digit: u8| Content { kind, digit: digit & 0x0f, slip: None };
    let by = |slip, kind, digit| Some(Content { slip: Some(slip), ..plain(kind, digit) });
    let played = if letter == b'h' { Kind::Hint } else { Kind::Entry };
    let moved = match (if given == ELIDED { b' ' } else { given }, letter, digit) {
        (b' ', b'p', b'1'..=b'9') => by(Slip::EntryTyped, played, digit),
        (b' ', b'w' | b'u' | b'h', b' ') => by(Slip::Cleared, Kind::Empty, 0),
        (b'1'..=b'9', b'p', _) if digit == b' ' || digit == given => {
            by(Slip::GivenTyped, Kind::Given, given)
        }
        (b'1'..=b'9', b'w', b' ') => by(Slip::GivenNotCopied, Kind::Given, given),
        (b'1'..=b'9', b'u' | b'h', b' ') => by(Slip::FieldsSwapped, played, given),
        (b'1'..=b'9', b'u' | b'h', _) if digit == given => {
            by(Slip::EntriesInPattern, played, digit)
        }
        _ => None,
    };
    let is_blank = |symbol| symbol == b' ' || symbol == ELIDED;
    let is_lost = matches!(letter, b'u' | b'h') && matches!(digit, ABSENT | STRAY);
    let is_entry =
        digit.is_ascii_digit() && !moved.is_some_and(|it| it.slip == Some(Slip::EntriesInPattern));
    let possible = [
        (is_blank(given) || letter == b'p' || is_blank(digit), plain(Kind::Empty, 0)),
        (given.is_ascii_digit(), plain(Kind::Given, given)),
        (
            digit.is_ascii_digit() && digit != given && (letter == b'w' || given == STRAY),
            plain(Kind::Given, digit),
        ),
        (is_entry && (is_blank(given) || letter == played.letter() as u8), plain(played, digit)),
        (is_lost, plain(played, 0)),
    ];
    possible.into_iter().filter(|it| it.0).map(|it| it.1).chain(moved)
}
