//! [`Lanes`] in ordinary integers, for every processor.

use super::lanes::{Boxes, Lanes, operator};

/// One word for each band, with its three boxes in the low 48 bits.
#[derive(Clone, Copy)]
pub struct Portable([u64; 3]);

const ONES: u64 = 0x0001_0001_0001;
/// The top bit of each lane. Set before a subtraction, it keeps a borrow out of the next lane.
const GUARDS: u64 = ONES << 15;

/// Fills the low 15 bits of each lane in which `a` is at least `b`.
#[inline(always)]
fn at_least(a: u64, b: u64) -> u64 {
    let guards = (a + GUARDS - b) & GUARDS;
    guards - (guards >> 15)
}

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, word: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Portable([word(a[0], b[0]), word(a[1], b[1]), word(a[2], b[2])])
    }

    #[inline(always)]
    fn map(self, word: impl Fn(u64) -> u64) -> Self {
        self.zip(self, |a, _| word(a))
    }
}

impl Lanes for Portable {
    fn enabled<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(boxes: &Boxes) -> Self {
        let lane = |index: usize| u64::from(boxes.0[index]) << (index % 4 * 16);
        let band = |first| lane(first) | lane(first + 1) | lane(first + 2) | lane(first + 3);
        Portable([band(0), band(4), band(8)])
    }

    #[inline(always)]
    fn store(self) -> Boxes {
        let mut boxes = Boxes::splat(0);
        for lane in 0..12 {
            boxes.0[lane] = (self.0[lane / 4] >> (lane % 4 * 16)) as u16;
        }
        boxes
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.map(|a| a & (a + GUARDS - ONES))
    }

    #[inline(always)]
    fn where_any(self, test: Self) -> Self {
        self.zip(test, |a, test| a & at_least(test, ONES))
    }

    #[inline(always)]
    fn where_none(self, test: Self) -> Self {
        self.zip(test, |a, test| a & !at_least(test, ONES))
    }

    #[inline(always)]
    fn right(self) -> Self {
        self.map(|a| a >> 16 | (a & 0xffff) << 32)
    }

    #[inline(always)]
    fn below(self) -> Self {
        Portable([self.0[1], self.0[2], self.0[0]])
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| b ^ ((a ^ b) & at_least(a, b)))
    }

    #[inline(always)]
    fn highest(self) -> u16 {
        let stacks = self.max(self.below()).max(self.below().below());
        stacks.max(stacks.right()).max(stacks.right().right()).0[0] as u16
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }
}

operator!(Portable, Add::add, |a, b| a.zip(b, |a, b| a + b));
operator!(Portable, BitAnd::bitand, |a, b| a.zip(b, |a, b| a & b));
operator!(Portable, BitOr::bitor, |a, b| a.zip(b, |a, b| a | b));
