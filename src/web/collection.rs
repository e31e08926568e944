//! The collection: its cards, and what is done to a selection of them.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::app::App;
use super::open_file::Answer;
use super::open_file::Done;
use crate::document::container::game_bytes;
use crate::exchange::write::Format;
use crate::history::Origin;
use crate::ide::collection::arrange::{Arranged, Arrangement};
use crate::ide::collection::list::{self, BoardList, ListRequest};
use crate::ide::collection::print::{self, Layout};
use crate::ide::collection::{Query, Study};
use crate::ide::session::Made;
use crate::ide::thumbnail::Card;
use crate::ide::view::BoardName;
use crate::messages::words;

/// A move in another tab waits for this.
const RATING_TIME: Duration = Duration::from_millis(30);

#[derive(Serialize)]
pub struct Cards {
    #[serde(flatten)]
    list: BoardList,
    cards: Vec<Card>,
}

#[derive(Deserialize)]
pub struct OnSelection<T> {
    #[serde(flatten)]
    query: Query,
    with: T,
}

#[derive(Serialize)]
pub struct Output {
    text: String,
    message: Option<String>,
}

pub fn card(app: &App, line: usize) -> Option<Card> {
    let (id, board) = (app.file.analysis.id(line)?, app.file.analysis.board(line)?);
    Some(Card::of(Some(id.to_string()), words(&BoardName(Some(id.clone()))), &board, &app.ratings))
}

fn borrowed(lines: &[Vec<u8>]) -> Vec<Cow<'_, [u8]>> {
    lines.iter().map(Cow::from).collect()
}

pub fn list(app: &App, request: ListRequest) -> Cards {
    // Going over the boards that are rated already must not use the time up.
    let deadline =
        Instant::now() + RATING_TIME + Duration::from_micros(app.file.lines.len() as u64 * 2);
    let list = list::list(&app.study(&|_| Instant::now() < deadline), &request);
    Cards { cards: list.boards.iter().filter_map(|listed| card(app, listed.line)).collect(), list }
}

pub fn ids(app: &App, query: Query) -> Answer<Vec<String>> {
    let (_, lines) = query.find(&app.study(&|_| true))?;
    Ok(lines.into_iter().filter_map(|line| Some(app.file.analysis.id(line)?.to_string())).collect())
}

pub fn arrange(
    App { file, ratings, .. }: &mut App,
    request: OnSelection<Arrangement>,
) -> Answer<Done> {
    let (change, mut message, mut resets) = (request.with, String::new(), Vec::new());
    let done = file.change(|file| {
        file.require_sound()?;
        let study = Study { document: &file.analysis, ratings, has_time: &|_| true };
        let (selection, selected) = request.query.find(&study)?;
        change.objection(&selection).map_or(Ok(()), Err)?;
        let Arranged { lines, changed, summary } =
            change.apply(&study, &borrowed(&file.lines), &selected);
        let reset = changed.into_iter().filter(|_| change == Arrangement::Reset);
        (message, resets) =
            (summary, reset.filter_map(|line| Made::reset(&file.analysis, line)).collect());
        Ok((game_bytes(&lines), Origin::default()))
    })?;
    file.notebooks.get_mut().write(&resets, &file.analysis);
    Ok(Done { message, ..done })
}

pub fn print(app: &App, request: OnSelection<Layout>) -> Answer<Output> {
    let study = app.study(&|_| true);
    let page = print::page(
        &study,
        &borrowed(&app.file.lines),
        &request.query.find(&study)?.1,
        request.with,
    );
    Ok(Output { message: page.remarks()?, text: page.html })
}

pub fn export(app: &App, request: OnSelection<Format>) -> Answer<Output> {
    let (_, lines) = request.query.find(&app.study(&|_| true))?;
    let boards = lines
        .into_iter()
        .filter_map(|line| Some((app.file.analysis.board(line)?, &*app.file.lines[line])));
    Ok(Output {
        text: String::from_utf8_lossy(&request.with.write(boards, false)).into(),
        message: None,
    })
}
