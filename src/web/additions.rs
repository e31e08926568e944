//! New boards, which are shown before they are added.

use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};

use super::app::App;
use super::open_file::Answer;
use super::open_file::Done;
use crate::document::container::{Container, game_bytes};
use crate::exchange::{Doubt, Puzzle, Unreadable};
use crate::history::Origin;
use crate::ide::collection::additions::{Known, Recipe, Repeat, read_source};
use crate::ide::collection::names;
use crate::ide::thumbnail::Card;
use crate::ide::view::BoardName;
use crate::messages::{say, words};
use crate::record::Board;
use crate::sudoku::Difficulty;

const MOST_SHOWN: usize = 24;
const MOST_GENERATED: usize = 1_000;

#[derive(Deserialize)]
pub struct Wish {
    count: usize,
    difficulty: Option<Difficulty>,
    technique: Option<String>,
}

#[derive(Serialize)]
pub struct Offer {
    cards: Vec<Card>,
    notes: Vec<String>,
    /// The button that accepts it; `None` if there is nothing to add.
    accept: Option<String>,
}

pub fn generate(Wish { count, difficulty, technique }: Wish) -> (Vec<Board>, Vec<String>) {
    let techniques = Vec::from_iter(technique.as_deref().and_then(names::technique));
    let difficulties = Vec::from_iter(difficulty.filter(|_| techniques.is_empty()));
    let recipe = Recipe {
        count: count.min(MOST_GENERATED),
        difficulties,
        techniques,
        seed: RandomState::new().hash_one(0),
    };
    let (boards, shortfall) = recipe.generate(&mut Known::default(), |_, _| {});
    (boards, Vec::from_iter(shortfall.map(|text| say!("sentence", text))))
}

pub fn offer_draft(app: &mut App) -> Offer {
    let typed =
        app.tab().draft.as_ref().map(|draft| draft.1).filter(|board| board.givens().count() > 0);
    offer(app, Vec::from_iter(typed), Vec::new())
}

pub fn offer_text(app: &mut App, name: &str, bytes: &[u8]) -> Answer<Offer> {
    let found = read_source(bytes, name).map_err(|text| say!("sentence", text))?;
    let note = |Unreadable { line, reason }: &Unreadable| {
        let reason = match reason {
            Doubt::DamagedBoard => say!("source-is-damaged"),
            Doubt::LongLine | Doubt::TooMany => say!("source-is-too-large"),
            reason => words(reason),
        };
        say!("sentence", text = say!("LineNote", line = line + 1, note = reason))
    };
    let notes = found.unreadable.iter().take(MOST_SHOWN).map(note).collect();
    Ok(offer(app, found.puzzles.iter().map(Puzzle::board).collect(), notes))
}

pub fn offer(app: &mut App, mut boards: Vec<Board>, mut notes: Vec<String>) -> Offer {
    let (mut known, count, mut has_other_progress) =
        (Known::of(&app.file.lines), boards.len(), false);
    boards.retain(|board| {
        known
            .add(board)
            .inspect(|it| has_other_progress |= matches!(it, Repeat::WithOtherProgress))
            .is_none()
    });
    if boards.len() < count {
        notes.push(say!("repeats-left-out", boards = count - boards.len(), has_other_progress));
    }
    notes.extend(
        (boards.len() > MOST_SHOWN)
            .then(|| say!("boards-not-drawn", boards = boards.len() - MOST_SHOWN)),
    );
    let free_id = app.file.analysis.free_id();
    let shown = boards.iter().zip(free_id.onward()).take(MOST_SHOWN);
    let cards = shown
        .map(|(board, id)| Card::of(None, words(&BoardName(Some(id))), board, &app.ratings))
        .collect();
    let accept = (!boards.is_empty()).then(|| say!("button-add", boards = boards.len()));
    app.tab().additions = boards;
    Offer { cards, notes, accept }
}

/// Also the id of the first.
pub fn add(app: &mut App) -> Answer<(Done, String)> {
    let (mut boards, mut first) = (app.tab().additions.clone(), String::new());
    let done = app.file.change(|file| {
        file.require_sound()?;
        let (mut known, id) = (Known::of(&file.lines), file.analysis.free_id());
        boards.retain(|board| known.add(board).is_none());
        let lines =
            Vec::from_iter(boards.iter().zip(id.onward()).map(|(board, id)| board.line(&id)));
        let bytes = [file.bytes().unwrap_or_default(), &game_bytes(&lines)].concat();
        Container::open(&bytes)
            .map_err(|_| say!("sentence", text = say!("source-is-too-large")))?;
        first = id.to_string();
        Ok((bytes, Origin::default()))
    })?;
    let tab = app.tab();
    tab.draft.take_if(|draft| tab.additions.contains(&draft.1));
    tab.additions = Vec::new();
    Ok((done, first))
}
