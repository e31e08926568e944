//! The boards that a query finds, each with the facts to know it by.

use serde::{Deserialize, Serialize};

use super::names::{self, Term};
use super::query::Query;
use super::selection::Selection;
use super::standing::Standing;
use super::study::{Order, Study};
use crate::document::Ratings;
use crate::ide::guide::Practisable;
use crate::ide::view::BoardName;
use crate::messages::{say, words};
use crate::play::Verdict;
use crate::record::Board;
use crate::sudoku::logic::Technique;

const PRACTICES_OFFERED: usize = 3;

#[derive(Default, Deserialize)]
pub struct ListRequest {
    #[serde(flatten)]
    pub query: Query,
    pub sort: Option<Order>,
    #[serde(default)]
    pub reverse: bool,
    #[serde(default)]
    pub offset: usize,
    pub limit: Option<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardList {
    pub boards: Vec<Listed>,
    matches: usize,
    is_id: bool,
    unrated: usize,
    keywords: Vec<String>,
    /// How many boards it finds, or why the query is wrong.
    summary: String,
    is_valid: bool,
    practice: Vec<Practisable>,
}

#[derive(Serialize)]
pub struct Listed {
    pub line: usize,
    id: String,
    title: String,
    facts: String,
}

pub fn list(study: &Study, request: &ListRequest) -> BoardList {
    let (document, selection) = (study.document, request.query.selection());
    let (mut lines, mut unrated) =
        selection.as_ref().map(|it| it.find_known(study)).unwrap_or_default();
    lines.retain(|&line| document.claimed_id(line).is_some());
    request.sort.into_iter().for_each(|order| study.sort(&mut lines, order));
    if request.reverse {
        lines.reverse();
    }
    let shown = Vec::from_iter(
        lines.iter().copied().skip(request.offset).take(request.limit.unwrap_or(usize::MAX)),
    );
    // Every board gets its band before any gets an exact rating, which takes far longer.
    study.learn(&shown, Ratings::get);
    study.learn(&shown, Ratings::exact);
    let awaited = if request.sort == Some(Order::Rating) { &lines } else { &shown };
    let puzzles = awaited.iter().filter_map(|&line| study.givens(line));
    unrated += puzzles.filter(|givens| !study.ratings.knows_exactly(givens)).count();

    let problem = match &selection {
        Ok(selection) => {
            selection.missing_ids(document).map(|missing| say!("no-such-board", missing))
        }
        Err(problem) => Some(problem.clone()),
    };
    let selection = selection.unwrap_or_default();
    let techniques = Technique::ALL.iter().filter(|it| selection.techniques.contains(it));
    let keywords = names::names().into_iter().filter(|it| it.0 != Term::Filler).map(|it| it.1);
    let mut keywords = Vec::from_iter(keywords);
    keywords.dedup();
    BoardList {
        boards: shown.iter().filter_map(|&line| listed(study, line)).collect(),
        matches: lines.len(),
        is_id: is_one_id(&selection),
        unrated,
        keywords,
        is_valid: problem.is_none(),
        summary: problem.unwrap_or_else(|| say!("board-count", boards = lines.len())),
        practice: techniques.take(PRACTICES_OFFERED).map(|&it| Practisable::of(it)).collect(),
    }
}

fn is_one_id(selection: &Selection) -> bool {
    !selection.is_of_contents() && selection.ids.as_ref().is_some_and(|ids| ids.only().is_some())
}

fn listed(study: &Study, line: usize) -> Option<Listed> {
    let id = study.document.claimed_id(line)?;
    let facts = study
        .document
        .board(line)
        .map_or_else(|| say!("damaged"), |board| facts(&board, study.ratings));
    Some(Listed { line, id: id.to_string(), title: words(&BoardName(Some(id.clone()))), facts })
}

fn facts(board: &Board, ratings: &Ratings) -> String {
    let Standing { status, progress, givens, .. } = Standing::of(board);
    let rated = ratings.remembered(board.givens());
    let flaw = if rated.is_none() && ratings.knows(board.givens()) { flaw(board) } else { None };
    let technique = rated.and_then(|rated| Some(rated.hardest?.technique));
    say!("listed", status, progress, givens, rated, technique, flaw)
}

/// Why the puzzle has no single solution.
pub fn flaw(board: &Board) -> Option<Verdict> {
    Some(Verdict::of(board.givens())).filter(|verdict| !matches!(verdict, Verdict::Unique(_)))
}
