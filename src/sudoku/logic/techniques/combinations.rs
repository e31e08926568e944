//! The search behind subsets, fish and wings: a few masks that together have few bits.

use crate::sudoku::logic::choice::{bits, count};

/// Offers `found` each choice of `size` masks whose union has `width` bits, as the chosen indices
/// and that union, until it accepts one. Masks of under two bits are singles and take no part.
pub fn find<T>(
    masks: &[u16; 9],
    size: usize,
    width: usize,
    mut found: impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    let usable = (0..9).filter(|&index| (2..=width).contains(&count(masks[index])));
    let usable = usable.fold(0, |usable, index| usable | 1 << index);
    extend(masks, usable, size, width, (0, 0), &mut found)
}

fn extend<T>(
    masks: &[u16; 9],
    mut usable: u16,
    missing: usize,
    width: usize,
    (chosen, union): (u16, u16),
    found: &mut impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    if missing == 0 {
        return if count(union) == width { found(chosen, union) } else { None };
    }
    for index in bits(usable) {
        if count(usable) < missing {
            break;
        }
        usable &= usable - 1;
        let wider = (chosen | 1 << index, union | masks[index]);
        if count(wider.1) <= width
            && let Some(result) = extend(masks, usable, missing - 1, width, wider, found)
        {
            return Some(result);
        }
    }
    None
}
