//! [`Lanes`] in two NEON registers. This file is built only for targets that all have NEON, so its
//! `unsafe` calls are sound. None of them goes through a pointer.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::Solutions;
use super::lanes::{Boxes, Lanes, operator};
use super::search::Search;
use crate::sudoku::Grid;

pub fn solve(givens: &Grid, search: &mut Search) -> Option<Solutions> {
    Some(search.run::<Neon>(givens))
}

/// The first two bands, and the third.
#[derive(Clone, Copy)]
struct Neon([uint16x8_t; 2]);

macro_rules! each {
    ($intrinsic:ident, $a:expr, $b:expr) => {{
        let (a, b) = ($a.0, $b.0);
        Neon(unsafe { [$intrinsic(a[0], b[0]), $intrinsic(a[1], b[1])] })
    }};
}

impl Lanes for Neon {
    #[inline(always)]
    fn enabled<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(boxes: &Boxes) -> Self {
        Neon(unsafe { transmute::<[u16; 16], [uint16x8_t; 2]>(boxes.0) })
    }

    #[inline(always)]
    fn store(self) -> Boxes {
        Boxes(unsafe { transmute::<[uint16x8_t; 2], [u16; 16]>(self.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        each!(vbicq_u16, self, other)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & each!(vsubq_u16, self, Neon::splat(1))
    }

    #[inline(always)]
    fn where_any(self, test: Self) -> Self {
        self & each!(vtstq_u16, test, test)
    }

    #[inline(always)]
    fn where_none(self, test: Self) -> Self {
        self.without(each!(vtstq_u16, test, test))
    }

    #[inline(always)]
    fn right(self) -> Self {
        const ORDER: [u8; 16] = [2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15];
        let rotated = |bands| unsafe {
            let order = transmute::<[u8; 16], uint8x16_t>(ORDER);
            vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(bands), order))
        };
        Neon([rotated(self.0[0]), rotated(self.0[1])])
    }

    #[inline(always)]
    fn below(self) -> Self {
        let [upper, lower] = self.0;
        Neon(unsafe {
            [vextq_u16::<4>(upper, lower), vcombine_u16(vget_low_u16(upper), vdup_n_u16(0))]
        })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        each!(vmaxq_u16, self, other)
    }

    #[inline(always)]
    fn highest(self) -> u16 {
        unsafe { vmaxvq_u16(vmaxq_u16(self.0[0], self.0[1])) }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { vmaxvq_u32(vreinterpretq_u32_u16(vorrq_u16(self.0[0], self.0[1]))) == 0 }
    }
}

operator!(Neon, Add::add, |a, b| each!(vaddq_u16, a, b));
operator!(Neon, BitAnd::bitand, |a, b| each!(vandq_u16, a, b));
operator!(Neon, BitOr::bitor, |a, b| each!(vorrq_u16, a, b));
