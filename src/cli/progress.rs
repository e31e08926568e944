//! Long work on all cores, with a progress bar on a terminal.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

use super::terminal::Out;
use crate::messages::say;

/// Work that is done sooner shows no bar.
const QUIET_TIME: Duration = Duration::from_millis(300);
const BATCH: usize = 1024;

pub struct Progress {
    bar: ProgressBar,
    started: Instant,
}

impl Progress {
    pub fn new(doing: String, total: usize) -> Progress {
        let left = say!("time-left", time = "{eta}");
        let style =
            ProgressStyle::with_template(&format!("{{msg}} [{{bar:30}}] {{pos}}/{{len}}, {left}"));
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
        let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::hidden());
        Progress { bar: bar.with_style(style).with_message(doing), started: Instant::now() }
    }

    pub fn advance(&self) {
        self.show_if_slow();
        self.bar.inc(1);
    }

    pub fn set(&self, done: usize, doing: Option<String>) {
        self.show_if_slow();
        doing.into_iter().for_each(|doing| self.bar.set_message(doing));
        self.bar.set_position(done as u64);
    }

    fn show_if_slow(&self) {
        if self.bar.is_hidden() && self.started.elapsed() > QUIET_TIME {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
    }

    /// For work that goes over the boards several times. Always `true`.
    pub fn advance_in_round_of(&self, total: usize) -> bool {
        if self.bar.length() != Some(total as u64) || self.bar.position() >= total as u64 {
            self.bar.set_length(total as u64);
            self.bar.reset();
        }
        self.advance();
        true
    }

    /// Works on all of `items` and prints each result in order, stopping when nobody reads on
    /// unless it `must_finish`.
    pub fn print_each<T: Sync, R: Send>(
        self,
        items: &[T],
        out: &mut Out,
        must_finish: bool,
        work: impl Fn(&T) -> R + Sync,
        mut print: impl FnMut(&mut Out, &T, R) -> io::Result<()>,
    ) -> io::Result<()> {
        for batch in items.chunks(BATCH) {
            let results: Vec<R> =
                batch.par_iter().with_max_len(1).map(&work).inspect(|_| self.advance()).collect();
            self.bar.suspend(|| {
                batch
                    .iter()
                    .zip(results)
                    .try_for_each(|(item, result)| print(out, item, result))?;
                out.flush()
            })?;
            if out.is_closed() && !must_finish {
                break;
            }
        }
        Ok(())
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
