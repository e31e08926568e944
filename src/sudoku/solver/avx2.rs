//! [`Lanes`] in one AVX2 register.
//!
//! The release binary must start on any x86-64 processor, so AVX2 is chosen at run time, and that
//! takes `unsafe`. Every block here is sound for the same reason: [`Avx2`] is private, and the only
//! code that names it is [`solve`], once it has found that the processor has AVX2. None of them
//! goes through a pointer.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Solutions;
use super::lanes::{Boxes, Lanes, operator};
use super::search::Search;
use crate::sudoku::Grid;

/// `None` if the processor has no AVX2.
pub fn solve(givens: &Grid, search: &mut Search) -> Option<Solutions> {
    is_x86_feature_detected!("avx2").then(|| search.run::<Avx2>(givens))
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// The shuffle that turns `[a, b, c, padding]` into `[b, c, a, padding]`.
const ROTATE: i32 = 0b11_00_10_01;

impl Lanes for Avx2 {
    #[inline(always)]
    fn enabled<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { with_avx2(work) }
    }

    #[inline(always)]
    fn load(boxes: &Boxes) -> Self {
        // Both types are 32 bytes in which every bit pattern is valid.
        Avx2(unsafe { transmute::<[u16; 16], __m256i>(boxes.0) })
    }

    #[inline(always)]
    fn store(self) -> Boxes {
        Boxes(unsafe { transmute::<__m256i, [u16; 16]>(self.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Avx2(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & Avx2(unsafe { _mm256_add_epi16(self.0, _mm256_set1_epi16(-1)) })
    }

    #[inline(always)]
    fn where_any(self, test: Self) -> Self {
        // Multiplies by the sign of `test`, which is never negative.
        Avx2(unsafe { _mm256_sign_epi16(self.0, test.0) })
    }

    #[inline(always)]
    fn where_none(self, test: Self) -> Self {
        self & Avx2(unsafe { _mm256_cmpeq_epi16(test.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn right(self) -> Self {
        Avx2(unsafe { _mm256_shufflehi_epi16::<ROTATE>(_mm256_shufflelo_epi16::<ROTATE>(self.0)) })
    }

    #[inline(always)]
    fn below(self) -> Self {
        Avx2(unsafe { _mm256_permute4x64_epi64::<ROTATE>(self.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Avx2(unsafe { _mm256_max_epu16(self.0, other.0) })
    }

    #[inline(always)]
    fn highest(self) -> u16 {
        // There is an instruction for the lowest lane only, so invert before and after.
        unsafe {
            let upper = _mm256_extracti128_si256::<1>(self.0);
            let folded = _mm_max_epu16(_mm256_castsi256_si128(self.0), upper);
            !_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(folded, _mm_set1_epi16(-1)))) as u16
        }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }
}

operator!(Avx2, Add::add, |a, b| Avx2(unsafe { _mm256_add_epi16(a.0, b.0) }));
operator!(Avx2, BitAnd::bitand, |a, b| Avx2(unsafe { _mm256_and_si256(a.0, b.0) }));
operator!(Avx2, BitOr::bitor, |a, b| Avx2(unsafe { _mm256_or_si256(a.0, b.0) }));
