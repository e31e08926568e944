//! [`Lanes`] in two 128-bit registers, for an x86-64 processor without AVX2. `unsafe` is sound as in
//! [`avx2`](super::avx2): only [`solve`] names the type, once it has found SSE4.1.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Solutions;
use super::lanes::{Boxes, Lanes, operator};
use super::search::Search;
use crate::sudoku::Grid;

/// `None` if the processor has no SSE4.1.
pub fn solve(givens: &Grid, search: &mut Search) -> Option<Solutions> {
    is_x86_feature_detected!("sse4.1").then(|| search.run::<Sse>(givens))
}

/// The first two bands, and the third.
#[derive(Clone, Copy)]
struct Sse([__m128i; 2]);

macro_rules! each {
    ($intrinsic:ident, $a:expr, $b:expr) => {{
        let (a, b) = ($a.0, $b.0);
        Sse(unsafe { [$intrinsic(a[0], b[0]), $intrinsic(a[1], b[1])] })
    }};
}

impl Lanes for Sse {
    #[inline(always)]
    fn enabled<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "sse4.1")]
        fn with_sse<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { with_sse(work) }
    }

    #[inline(always)]
    fn load(boxes: &Boxes) -> Self {
        Sse(unsafe { transmute::<[u16; 16], [__m128i; 2]>(boxes.0) })
    }

    #[inline(always)]
    fn store(self) -> Boxes {
        Boxes(unsafe { transmute::<[__m128i; 2], [u16; 16]>(self.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        each!(_mm_andnot_si128, other, self)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self + Sse::load(&Boxes([u16::MAX; 16])))
    }

    #[inline(always)]
    fn where_any(self, test: Self) -> Self {
        each!(_mm_sign_epi16, self, test)
    }

    #[inline(always)]
    fn where_none(self, test: Self) -> Self {
        self & each!(_mm_cmpeq_epi16, test, Sse::splat(0))
    }

    #[inline(always)]
    fn right(self) -> Self {
        const ROTATE: i32 = 0b11_00_10_01;
        unsafe {
            let order = _mm_setr_epi8(2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15);
            Sse([_mm_shuffle_epi8(self.0[0], order), _mm_shufflelo_epi16::<ROTATE>(self.0[1])])
        }
    }

    #[inline(always)]
    fn below(self) -> Self {
        let [upper, lower] = self.0;
        Sse(unsafe { [_mm_alignr_epi8::<8>(lower, upper), _mm_move_epi64(upper)] })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        each!(_mm_max_epu16, self, other)
    }

    #[inline(always)]
    fn highest(self) -> u16 {
        // There is an instruction for the lowest lane only, so invert before and after.
        unsafe {
            let folded = _mm_max_epu16(self.0[0], self.0[1]);
            !_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(folded, _mm_set1_epi16(-1)))) as u16
        }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe {
            let folded = _mm_or_si128(self.0[0], self.0[1]);
            _mm_testz_si128(folded, folded) != 0
        }
    }
}

operator!(Sse, Add::add, |a, b| each!(_mm_add_epi16, a, b));
operator!(Sse, BitAnd::bitand, |a, b| each!(_mm_and_si128, a, b));
operator!(Sse, BitOr::bitor, |a, b| each!(_mm_or_si128, a, b));
