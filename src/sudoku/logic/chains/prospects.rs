//! Which starts can lead to an alternating chain at all, and how soon. It follows 128 starts at once, a
//! bit for each, and keeps no path. Most starts have no prospect, and the true search skips them.

use crate::sudoku::logic::choice::{Candidate, Choice};

/// A strong link, as places in the list of starts: if the first is false, the second is true.
pub type Strong = (usize, usize);

/// For each of `starts`, which are all the candidates with a `strong` link, a number of strong links
/// that any chain from it needs to rule out one of `all`; `usize::MAX` if it cannot within `most`.
pub fn fewest_links(
    starts: &[Candidate],
    strong: &[Strong],
    all: &[Candidate],
    is_weak_in_cell: bool,
    most: usize,
) -> Vec<usize> {
    let mut fewest = vec![usize::MAX; starts.len()];
    for first in (0..starts.len()).step_by(128) {
        let bit = |index: usize| {
            if (first..first + 128).contains(&index) { 1 << (index - first) } else { 0 }
        };
        let own: Vec<u128> = (0..starts.len()).map(bit).collect();
        let threats = spread(starts, &own, all, true);
        let ends = spread(all, &threats, starts, true);
        let (mut off, mut on, mut concluded) = (own.clone(), vec![0; starts.len()], 0);
        for links in 1..=most {
            let mut grew = 0;
            let mut concludes = 0;
            for &(from, to) in strong {
                let new = off[from] & !on[to] & !own[to];
                (on[to], grew, concludes) = (on[to] | new, grew | new, concludes | new & ends[to]);
            }
            let mut new = if links > 1 { concludes & !concluded } else { 0 };
            concluded |= new;
            while new != 0 {
                fewest[first + new.trailing_zeros() as usize] = links;
                new &= new - 1;
            }
            if grew & !concluded == 0 {
                break;
            }
            off = spread(starts, &on, starts, is_weak_in_cell);
        }
    }
    fewest
}

/// For each of `to`, the bits of those of `from` that are its rivals. `to` and `from` are in order.
fn spread(from: &[Candidate], bits: &[u128], to: &[Candidate], is_weak_in_cell: bool) -> Vec<u128> {
    let (mut once, mut twice) = ([0u128; Choice::COUNT], [0u128; Choice::COUNT]);
    let skipped = usize::from(!is_weak_in_cell);
    for (candidate, &bits) in from.iter().zip(bits) {
        for &(choice, _) in &candidate.choices()[skipped..] {
            twice[choice.index()] |= once[choice.index()] & bits;
            once[choice.index()] |= bits;
        }
    }
    let mut sources = from.iter().zip(bits).peekable();
    let gather = |candidate: &Candidate| {
        while sources.next_if(|source| source.0.index() < candidate.index()).is_some() {}
        let own = sources.next_if(|source| source.0 == candidate).map_or(0, |source| *source.1);
        let of_choice =
            |&(choice, _): &(Choice, u16)| twice[choice.index()] | once[choice.index()] & !own;
        candidate.choices()[skipped..].iter().map(of_choice).fold(0, |all, bits| all | bits)
    };
    to.iter().map(gather).collect()
}
