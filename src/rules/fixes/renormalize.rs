//! Giving a damaged line its likeliest reading, or one of the others.

use valuable::Valuable;

use super::lines::{JOIN, SPLIT};
use crate::document::Edit;
use crate::facts::AnyFacts;
use crate::play::Refusal;
use crate::record::repair::{Assumed, Reading};
use crate::record::{Id, LineKind, Record, repair};
use crate::rules::action::{Action, Change, Outcome, Target};

pub static RENORMALIZE: Action = Action {
    id: "renormalize",
    kind: "quickfix.renormalize",
    rank: 4,
    run: renormalize,
    choices: Some(readings),
};

#[derive(Debug, Valuable)]
enum RepairTitle {
    Lines(AnyFacts),
    Blank,
    Likeliest(WithId),
    Reading(WithId),
}

#[derive(Debug, Valuable)]
enum WithId {
    Kept(Assumed),
    Changed { assumed: Assumed, id: Id },
    Alone(Id),
}

fn renormalize(target: &Target) -> Outcome {
    let line = target.line();
    let record = Record::parse(&line);
    if record.is_sound() {
        return Err(Refusal::Sound);
    }
    // Mending one piece of a broken board on its own would strand the others.
    if let Ok(change) = (JOIN.run)(target).or_else(|_| (SPLIT.run)(target)) {
        return Ok(Change::new(RepairTitle::Lines(change.title), change.edits));
    }
    if record.kind == LineKind::Blank {
        return Ok(Change::safe(RepairTitle::Blank, Edit::deleting(target.index)));
    }
    if let Some(mended) = repair::safe(&line)
        && Id::parse(mended.id).is_some()
    {
        return Ok(Change::safe(
            &RENORMALIZE,
            Edit::rewriting(target.index, &line, &mended.line()),
        ));
    }
    let likeliest = repair::likeliest(&line).ok_or(Refusal::Hopeless)?;
    Ok(taking(likeliest, target, RepairTitle::Likeliest))
}

/// Every reading of an ambiguous line, the likeliest first.
fn readings(target: &Target) -> Vec<Change> {
    let line = target.line();
    if repair::safe(&line).is_some() || (JOIN.run)(target).is_ok() || (SPLIT.run)(target).is_ok() {
        return Vec::new();
    }
    repair::readings(&line).into_iter().map(|it| taking(it, target, RepairTitle::Reading)).collect()
}

fn taking(
    Reading { mended, assumed, .. }: Reading,
    target: &Target,
    title: fn(WithId) -> RepairTitle,
) -> Change {
    let id = mended.likely_id().unwrap_or_else(|| target.free_id.clone());
    let (line, with_id) = match Id::parse(mended.id) {
        Some(_) => (mended.line(), WithId::Kept(assumed)),
        None if assumed.guesses.is_empty() => (mended.board.line(&id).into(), WithId::Alone(id)),
        None => (mended.board.line(&id).into(), WithId::Changed { assumed, id }),
    };
    let change =
        Change::new(title(with_id), [Edit::rewriting(target.index, &target.line(), &line)]);
    Change { is_one_of_several: true, takes_free_id: mended.likely_id().is_none(), ..change }
}
