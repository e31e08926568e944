//! Every board with the facts to find it by, and the search among them.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::collection::{Stage, Standing};
use super::view::BoardName;
use crate::document::{Line, Rated, Ratings, Text};
use crate::messages::{say, words};
use crate::record::Id;
use crate::sudoku::{Difficulty, Grid};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardList {
    boards: Vec<Listed>,
    matches: usize,
    is_id: bool,
    unrated: usize,
    keywords: Vec<String>,
}

#[derive(Serialize)]
struct Listed {
    line: usize,
    id: String,
    title: String,
    facts: String,
}

/// Ratings that are not known yet are worked out while it `has_time`.
pub fn list(
    text: &dyn Text,
    query: &str,
    limit: usize,
    ratings: &Ratings,
    has_time: impl Fn() -> bool,
) -> BoardList {
    let read = |index| {
        let Line { claimed_id, record, .. } = Line::parse(&text.line(index));
        Some((index, claimed_id?, record.board.map(|it| (*it.givens(), Standing::of(&it)))))
    };
    let lines: Vec<_> = (0..text.line_count()).filter_map(read).collect();
    let puzzles: Vec<&Grid> = lines.iter().filter_map(|it| Some(&it.2.as_ref()?.0)).collect();
    rate(&puzzles, ratings, has_time);
    let (query, keywords) = (Query::of(query), keywords().into_iter().map(|it| it.1).collect());
    let is_id = query.id.is_some();
    let mut list = BoardList { boards: Vec::new(), matches: 0, is_id, unrated: 0, keywords };
    let mut worded = FxHashMap::default();
    for (line, id, board) in lines {
        let known = board.map(|(givens, standing)| (standing, ratings.remembered(&givens)));
        list.unrated += usize::from(known.is_some_and(|(_, rated)| rated.is_none_or(is_rough)));
        let (facts, lacking) = worded.entry(known).or_insert_with(|| {
            let facts = facts(known);
            let lacking = query.words_not_in(&facts);
            (facts, lacking)
        });
        if !query.finds(&id, lacking) {
            continue;
        }
        list.matches += 1;
        if list.matches <= limit {
            let (id, title) = (id.to_string(), words(&BoardName(Some(id))));
            list.boards.push(Listed { line, id, title, facts: facts.clone() });
        }
    }
    list
}

fn is_rough(rated: Option<Rated>) -> bool {
    rated.is_some_and(|rated| rated.is_rough())
}

/// Every board gets its band before any gets an exact rating, which takes far longer.
fn rate(puzzles: &[&Grid], ratings: &Ratings, has_time: impl Fn() -> bool) {
    ratings.make_room(puzzles.len());
    let in_time = || puzzles.iter().take_while(|_| has_time());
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

/// The command line's words, each with the user's own.
fn keywords() -> Vec<(String, String)> {
    let stages =
        [Stage::New, Stage::Started, Stage::Solved].map(|it| (format!("{it:?}"), words(&it)));
    let bands = Difficulty::ALL.map(|it| (format!("{it:?}"), words(&it)));
    stages.into_iter().chain(bands).chain([("damaged".into(), say!("damaged"))]).collect()
}

struct Query {
    id: Option<Id>,
    /// Without the word that every title has.
    words: Vec<String>,
}

impl Query {
    fn of(text: &str) -> Query {
        let (keywords, title) = (keywords(), plain_words(&words(&BoardName(Some(Id::FIRST)))));
        let own_word = |word: String| {
            let keyword = keywords.iter().find(|it| it.0.eq_ignore_ascii_case(&word));
            keyword.map_or(vec![word], |it| plain_words(&it.1))
        };
        let mut words: Vec<String> = plain_words(text).into_iter().flat_map(own_word).collect();
        words.retain(|word| !title[0].starts_with(word));
        let id = if let [word] = &words[..] { Id::parse(word.as_bytes()) } else { None };
        Query { id, words }
    }

    /// A whole number must be there as it is, and any other word as the start of one.
    fn words_not_in(&self, facts: &str) -> Vec<&str> {
        let facts = plain_words(facts);
        let is_there = |word: &str| match Id::parse(word.as_bytes()) {
            Some(_) => facts.iter().any(|fact| fact.trim_end_matches('%') == word),
            None => facts.iter().any(|fact| fact.starts_with(word)),
        };
        self.words.iter().map(String::as_str).filter(|word| !is_there(word)).collect()
    }

    fn finds(&self, id: &Id, lacking: &[&str]) -> bool {
        let is_the_id = |word: &&str| Id::parse(word.as_bytes()).as_ref() == Some(id);
        self.id.as_ref().map_or_else(|| lacking.iter().all(is_the_id), |wanted| wanted == id)
    }
}

/// Without capitals or accents. A rating may have a comma or a point.
fn plain_words(text: &str) -> Vec<String> {
    let plain = deunicode::deunicode(text).to_lowercase();
    let words = plain.split(|it: char| it.is_whitespace() || it == '#').flat_map(|word| {
        let word = word.trim_matches(',');
        let is_rating = word.starts_with(|it: char| it.is_ascii_digit());
        if is_rating {
            vec![word.replace(',', ".")]
        } else {
            word.split(',').map(String::from).collect()
        }
    });
    words.filter(|word| !word.is_empty()).collect()
}
