//! The few operations that the solver needs from a processor.

use std::ops::{Add, BitAnd, BitOr};

/// One 16-bit lane for each of the nine boxes, worked on all at once.
///
/// Every lane stays below `0x8000`, so implementations may use its top bit as a sign or a guard.
pub trait Lanes: Copy + Add<Output = Self> + BitAnd<Output = Self> + BitOr<Output = Self> {
    /// Runs `work`, which must be `#[inline(always)]`, with this type's instructions enabled.
    fn enabled<T>(work: impl FnOnce() -> T) -> T;

    fn load(boxes: &Boxes) -> Self;

    fn store(self) -> Boxes;

    /// Clears the bits that are set in `other`.
    fn without(self, other: Self) -> Self;

    /// Clears the lowest set bit of each lane.
    fn without_lowest(self) -> Self;

    /// Keeps the lanes in which `test` is not zero, and clears the others.
    fn where_any(self, test: Self) -> Self;

    /// Keeps the lanes in which `test` is zero, and clears the others.
    fn where_none(self, test: Self) -> Self;

    /// Gives each box the lane of the box to its right, wrapping round.
    fn right(self) -> Self;

    /// Gives each box the lane of the box below it, wrapping round.
    fn below(self) -> Self;

    fn max(self, other: Self) -> Self;

    /// The value of the highest lane.
    fn highest(self) -> u16;

    fn is_zero(self) -> bool;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::load(&Boxes::splat(value))
    }
}

/// [`Lanes`] in memory: a 4 by 4 square with the boxes in its top left and zeros in the rest.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Boxes(pub [u16; 16]);

impl Boxes {
    /// The lane of each box, in reading order.
    pub const LANES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

    #[inline(always)]
    pub const fn splat(n: u16) -> Boxes {
        Boxes([n, n, n, 0, n, n, n, 0, n, n, n, 0, 0, 0, 0, 0])
    }
}

/// Implements one of the operators of [`Lanes`] for a type.
macro_rules! operator {
    ($Type:ty, $Op:ident::$op:ident, |$a:ident, $b:ident| $result:expr) => {
        impl std::ops::$Op for $Type {
            type Output = Self;

            #[inline(always)]
            fn $op(self, $b: Self) -> Self {
                let $a = self;
                $result
            }
        }
    };
}

pub(super) use operator;
