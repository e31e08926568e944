//! The forms of the first stage, one for each kind of processor.

use super::Solutions;
use super::portable::Portable;
use super::search::Search;
use super::solutions::Budget;
use crate::sudoku::Grid;

#[derive(Clone, Copy)]
pub struct Path {
    pub name: &'static str,
    /// `None` if this processor lacks its instructions.
    pub(super) run: fn(&Grid, &mut Search) -> Option<Solutions>,
}

impl Path {
    pub fn is_available(&self) -> bool {
        (self.run)(&Grid::EMPTY, &mut Search::new(Budget(0), 0)).is_some()
    }
}

/// The fastest comes first, and the last runs anywhere.
pub const PATHS: &[Path] = &[
    #[cfg(target_arch = "x86_64")]
    Path { name: "AVX2", run: super::avx2::solve },
    #[cfg(target_arch = "x86_64")]
    Path { name: "SSE4.1", run: super::sse::solve },
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Path { name: "NEON", run: super::neon::solve },
    Path { name: "portable", run: |givens, search| Some(search.run::<Portable>(givens)) },
];
