//! Which of the stored notebooks is a board's own, now that its id or a few givens may have changed.

use crate::document::Document;
use crate::ide::anchor::is_same_puzzle;
use crate::record::Id;
use crate::sudoku::Grid;

const MOST_COPIES: usize = 64;

/// The board of a stored notebook, as it was when that was last written.
#[derive(Clone, Debug)]
pub struct Filed {
    pub id: Id,
    pub givens: Grid,
    /// The ids of the boards beside it with the same givens. None of those is this board under a new id.
    pub copies: Vec<String>,
    /// Higher is later.
    pub time: i64,
}

pub fn copies_of(id: &Id, givens: &Grid, document: &Document) -> Vec<String> {
    let ids = document.lines_with_givens(givens).filter_map(|line| document.id(line));
    ids.filter(|other| *other != id).take(MOST_COPIES).map(Id::to_string).collect()
}

/// Of one file's notebooks, the latest that can be this board's.
pub fn own_notebook<T>(
    shelf: impl IntoIterator<Item = (Filed, T)>,
    id: &Id,
    givens: &Grid,
    document: &Document,
) -> Option<(Filed, T)> {
    let is_still_there = |filed: &Filed| {
        let has_givens = |line| document.board(line).is_none_or(|it| *it.givens() == filed.givens);
        document.claim_count(&filed.id) > 0 && document.lines_with_id(&filed.id).all(has_givens)
    };
    let is_renumbered = |filed: &Filed| {
        let is_copy = filed.copies.contains(&id.to_string());
        filed.givens == *givens && givens.count() > 0 && !is_copy && !is_still_there(filed)
    };
    let is_own = |(filed, _): &(Filed, T)| match filed.id == *id {
        true => is_same_puzzle(&filed.givens, givens),
        false => is_renumbered(filed),
    };
    shelf.into_iter().filter(is_own).max_by_key(|(filed, _)| filed.time)
}
