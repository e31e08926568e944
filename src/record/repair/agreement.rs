//! Whether fields bear each other out at all. That takes microseconds, and spares a hopeless line the search.

use super::frames::Frame;
use super::slips::Slip;
use super::spelling::digits;
use super::square::contents;
use crate::record::Field;

/// How many characters may find no partner, for each pair of fields that is compared.
const MOST_UNMATCHED: usize = 2;

pub fn may_be_board(frame: &Frame) -> bool {
    let [pattern, types, state] = &frame.fields;
    if frame.has(Slip::Respaced, Field::State) {
        return true; // it has no search
    }
    let [givens, placed] = [pattern, state].map(|field| Vec::from_iter(digits(field)));
    let by_shape = |field: Field, is_set: fn(&u8) -> bool| {
        let text = &frame.fields[field as usize];
        let mut marked = Vec::from_iter(types.iter().map(is_set));
        if frame.has(Slip::Squeezed, field) {
            marked.dedup_by(|a, b| !*a && !*b);
        }
        unmatched(&Vec::from_iter(text.iter().map(u8::is_ascii_digit)), &marked)
    };
    // A State that ends early lacks the last givens, and its entries may make it the longer all the same.
    let is_cut = frame.has(Slip::IdLost, Field::State)
        || state.len() + 3 * MOST_UNMATCHED < 81 && !frame.has(Slip::Squeezed, Field::State);
    let pairs = [
        unmatched(&givens, &placed).filter(|_| !is_cut),
        by_shape(Field::Pattern, |&letter| letter == b'w'),
        by_shape(Field::State, |&letter| letter != b'p'),
    ];
    let (count, compared) = (pairs.iter().flatten().sum::<usize>(), pairs.iter().flatten().count());
    // The player's own moves may be many.
    let is_explained = |at: &usize| {
        let symbols = [pattern[*at], types[*at], state[*at]];
        contents(symbols).any(|it| it.slip.is_some() || it.spelling() == symbols)
    };
    // A squeezed field fits much else by chance.
    let squeezed = frame.slips.iter().filter(|it| it.0 == Slip::Squeezed).count();
    count + squeezed <= compared * MOST_UNMATCHED
        || frame.fields.iter().all(|field| field.len() == 81)
            && (0..81).filter(is_explained).count() + 3 * MOST_UNMATCHED >= 81
}

/// How much of the shorter is missing from the longer, in its order. `None` if one is empty.
fn unmatched<T: PartialEq>(one: &[T], other: &[T]) -> Option<usize> {
    let mut shared = vec![0; other.len() + 1];
    for item in one {
        let mut diagonal = 0;
        for (at, partner) in other.iter().enumerate() {
            let length =
                if item == partner { diagonal + 1 } else { shared[at].max(shared[at + 1]) };
            diagonal = std::mem::replace(&mut shared[at + 1], length);
        }
    }
    Some(one.len().min(other.len())).filter(|&most| most > 0).map(|most| most - shared[other.len()])
}
