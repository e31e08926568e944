//! Rating many boards on all cores, for as long as the caller can wait, and ordering them.

use std::sync::LazyLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::standing::{Stage, Standing};
use crate::document::{Document, Ratings};
use crate::sudoku::Grid;
use crate::sudoku::logic::Rating;

/// Apart from the usual threads, so that opening a file never waits for a rating.
static THREADS: LazyLock<ThreadPool> =
    LazyLock::new(|| ThreadPoolBuilder::new().build().expect("threads can be started"));

#[derive(Clone, Copy)]
pub struct Study<'a> {
    pub document: &'a Document,
    pub ratings: &'a Ratings,
    /// Asked before each board, with the count of boards in this round.
    pub has_time: &'a (dyn Fn(usize) -> bool + Sync),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Id,
    Rating,
    Progress,
}

impl Study<'_> {
    pub fn givens(&self, line: usize) -> Option<Grid> {
        Some(*self.document.board(line)?.givens())
    }

    /// Has `ratings` work something out, and remember it, for the puzzles on these lines.
    pub fn learn<T>(&self, lines: &[usize], work: impl Fn(&Ratings, &Grid) -> T + Sync) {
        self.ratings.make_room(self.document.line_count());
        let learn = |&line: &usize| {
            (self.has_time)(lines.len())
                .then(|| drop(self.givens(line).map(|it| work(self.ratings, &it))))
        };
        THREADS.install(|| lines.par_iter().with_max_len(16).try_for_each(learn));
    }

    /// Stable, and lowest first. What has no such value comes last.
    pub fn sort(&self, lines: &mut [usize], order: Order) {
        match order {
            Order::Id => lines.sort_by_key(|&line| {
                let id = self.document.claimed_id(line);
                (id.is_none(), id)
            }),
            // Past the highest rating come the puzzles beyond our techniques, then those that have none.
            Order::Rating => {
                self.learn(lines, Ratings::exact);
                lines.sort_by_cached_key(|&line| {
                    let rated =
                        self.givens(line).and_then(|givens| self.ratings.remembered(&givens));
                    (
                        rated.is_none(),
                        rated.and_then(|it| it.hardest).map_or(Rating::MAX, |it| it.rating),
                    )
                })
            }
            Order::Progress => lines.sort_by_cached_key(|&line| {
                let standing = self.document.board(line).map(|board| Standing::of(&board));
                standing.map_or((usize::MAX, false), |it| (it.progress, it.status == Stage::Solved))
            }),
        }
    }
}
