//! The one button that leads on from where the player stands: to a repair, a typo, or the next board.

use serde::Serialize;

use super::intent::{Mode, Move};
use super::scene::{Scene, Shown};
use super::state::Session;
use crate::ide::actions::SelectedLines;
use crate::ide::typos::is_mistyped;
use crate::messages::{say, words};
use crate::play::{Refusal, Verdict};
use crate::record::Board;
use crate::rules::codes::invalid_id::FREE_ID;
use crate::rules::codes::row_order::FROM_ROW_ORDER;
use crate::rules::fixes::{CONVERT, RENORMALIZE};
use crate::rules::{Action, Change, Outcome};

#[derive(Serialize)]
pub struct Offer {
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    title: String,
    #[serde(flatten)]
    effect: Effect,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Effect {
    Move(Move),
    Command(&'static str),
}

/// The quick fix that makes the line playable.
pub fn mend(scene: &Scene, shown: &Shown) -> Outcome {
    let index = shown.index.ok_or(Refusal::Gone)?;
    let fixes: &[&'static Action] = match shown.board {
        // A conflict's two sides have to be merged, which only the repair of the file does from here.
        _ if scene.analysis.continues_conflict(index) => &[],
        Ok(_) => &[&FROM_ROW_ORDER],
        Err(Refusal::SharedId) => &[&FREE_ID],
        Err(Refusal::NoBoard) => &[&CONVERT],
        Err(_) => &[&RENORMALIZE, &CONVERT],
    };
    let run = |&fix: &&'static Action| {
        let selection = SelectedLines::to_run(scene.analysis, index..index + 1, fix);
        selection.run(scene.text, fix.into(), scene.cancelled).ok()
    };
    fixes.iter().find_map(run).ok_or(Refusal::FixDoesNotApply)
}

pub fn offer(scene: &Scene, shown: &Shown, session: &Session) -> Option<Offer> {
    if let Some(practice) = &session.practice {
        let (technique, places) = (practice.technique(), practice.position.step.place.is_some());
        let task = (!practice.is_answered).then(|| say!("practice-task", technique, places));
        return Some(Offer::of(
            task,
            say!("button-position", is_answered = practice.is_answered),
            Move::NextUnsolved,
        ));
    }
    let mending = || {
        let Change { title, is_safe, .. } = mend(scene, shown).ok()?;
        // The title says what is assumed, and a safe repair assumes nothing.
        let text = (!is_safe || shown.board.is_ok()).then(|| words(&title));
        Some(Offer::of(text, say!("button-mend"), Move::Mend))
    };
    let repair = || {
        let effect = Effect::Command("sudoku.repair");
        Some(Offer { text: None, title: say!("button-repair"), effect })
    };
    match &shown.board {
        Ok(board) => match Verdict::of(board.givens()) {
            Verdict::RowOrder if session.mode != Mode::Givens => mending(),
            verdict => in_play(board, verdict, session),
        },
        Err(Refusal::Binary) => repair(),
        Err(Refusal::DamagedInView | Refusal::InvalidId | Refusal::SharedId) => {
            mending().or_else(repair)
        }
        Err(Refusal::NoBoard) => mending(),
        Err(_) => None,
    }
}

fn in_play(board: &Board, verdict: Verdict, session: &Session) -> Option<Offer> {
    let (is_unique, givens) = (matches!(verdict, Verdict::Unique(_)), board.givens());
    let to = |mode| Move::Mode { mode };
    let (text, title, next) = if session.mode == Mode::Givens {
        is_unique.then(|| (Some(say!("puzzle-is-sound")), say!("button-play"), to(Mode::Play)))?
    } else if board.is_solved() {
        (Some(say!("well-done")), say!("button-next"), Move::NextUnsolved)
    } else if is_mistyped(givens, verdict) {
        (Some(say!("seems-mistyped", verdict)), say!("button-typo"), to(Mode::Givens))
    } else if verdict == Verdict::Multiple || verdict == Verdict::GivenConflict {
        (Some(say!("too-few-givens")), say!("button-givens"), to(Mode::Givens))
    } else if session.remarks.has_counted || !session.exposed.is_empty() {
        (None, say!("button-rewind"), Move::Rewind)
    } else if board.state().count() == 81 {
        (Some(say!("full-but-wrong")), say!("button-check"), Move::Check)
    } else {
        return None;
    };
    Some(Offer::of(text, title, next))
}

impl Offer {
    fn of(text: Option<String>, title: String, next: Move) -> Offer {
        Offer { text, title, effect: Effect::Move(next) }
    }
}
