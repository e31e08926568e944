//! `sudoku/list`: every board with the facts to find it by, for a picker.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::TextDocumentIdentifier;

use crate::document::{Line, Rated, Ratings, Text};
use crate::ide::collection::Standing;
use crate::ide::view::BoardName;
use crate::messages::{say, words};
use crate::server::snapshot::{Snapshot, Work};
use crate::sudoku::Grid;

const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ListParams {
    pub text_document: TextDocumentIdentifier,
    /// The milliseconds that may go into ratings which are not known yet.
    #[serde(default)]
    pub wait: u64,
}

#[derive(Serialize)]
pub struct BoardList {
    version: i32,
    boards: Vec<Listed>,
    unrated: usize,
}

#[derive(Serialize)]
struct Listed {
    line: usize,
    id: String,
    title: String,
    facts: String,
}

pub fn list(file: &Snapshot, wait: u64) -> impl Work<BoardList> + use<> {
    let (text, rater) = (file.text.clone(), file.rater.clone());
    let deadline = Instant::now() + Duration::from_millis(wait).min(LONGEST_WAIT);
    move |cancelled| {
        let read = |index| {
            let Line { claimed_id, record, .. } = Line::parse(&text.buffer.line(index));
            Some((index, claimed_id?, record.board.map(|it| (*it.givens(), Standing::of(&it)))))
        };
        let lines: Vec<_> = (0..text.buffer.line_count()).filter_map(read).collect();
        let puzzles: Vec<&Grid> = lines.iter().filter_map(|it| Some(&it.2.as_ref()?.0)).collect();
        rate_until(deadline, &rater.ratings, &puzzles, cancelled);
        let (mut worded, mut unrated) = (FxHashMap::default(), 0);
        let boards = lines.into_iter().map(|(line, id, board)| {
            let known = board.map(|(givens, it)| (it, rater.ratings.remembered(&givens)));
            let is_open = |rated: Option<Option<Rated>>| rated.is_none_or(is_rough);
            unrated += usize::from(known.is_some_and(|(_, rated)| is_open(rated)));
            let facts = worded.entry(known).or_insert_with(|| facts(known)).clone();
            Listed { line, id: id.to_string(), title: words(&BoardName(Some(id))), facts }
        });
        BoardList { version: text.version, boards: boards.collect(), unrated }
    }
}

fn is_rough(rated: Option<Rated>) -> bool {
    rated.is_some_and(|rated| rated.is_rough())
}

/// Every board gets its band before any gets an exact rating, which takes far longer.
fn rate_until(deadline: Instant, ratings: &Ratings, puzzles: &[&Grid], cancelled: &AtomicBool) {
    ratings.make_room(puzzles.len());
    let in_time = || {
        let has_time = |_: &_| Instant::now() < deadline && !cancelled.load(Ordering::Relaxed);
        puzzles.iter().take_while(has_time)
    };
    let rough: Vec<_> = in_time().filter(|givens| is_rough(ratings.get(givens))).collect();
    for (givens, _) in rough.into_iter().zip(in_time()) {
        ratings.refine(givens);
    }
}

fn facts(known: Option<(Standing, Option<Option<Rated>>)>) -> String {
    let Some((Standing { status, progress, givens, .. }, rated)) = known else {
        return say!("damaged");
    };
    say!("listed", status, progress, givens, rated = rated.flatten())
}
