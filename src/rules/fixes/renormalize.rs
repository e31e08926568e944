//! Giving a damaged line its likeliest reading, or one of the others.

use valuable::Valuable;

use super::lines::{JOIN, SPLIT, joined};
use super::tidy;
use crate::document::{Edit, Text};
use crate::facts::AnyFacts;
use crate::play::Refusal;
use crate::record::repair::Assumption;
use crate::record::{LineKind, Record, repair};
use crate::rules::action::{Action, Change, Outcome, Target};

pub static RENORMALIZE: Action =
    Action { id: "renormalize", kind: "quickfix.renormalize", rank: 4, run: renormalize };

#[derive(Debug, Valuable)]
enum RepairTitle {
    Lines(AnyFacts),
    Blank,
    Likeliest(Assumption),
    Reading(Assumption),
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
    match tidy::edit(target.text, target.index) {
        Some(edit) if record.kind == LineKind::Blank => {
            return Ok(Change::safe(RepairTitle::Blank, edit));
        }
        Some(edit) => return Ok(Change::safe(&RENORMALIZE, edit)),
        None if record.board.is_some() => return Err(Refusal::OnlyIdIsWrong),
        None => {}
    }
    let readings = repair::readings(&line);
    let likeliest = readings.first().ok_or(Refusal::Hopeless)?;
    let edit = Edit::rewriting(target.index, &line, &likeliest.mended.line());
    let change = Change::new(RepairTitle::Likeliest(likeliest.assumption), [edit]);
    Ok(Change { is_one_of_several: true, ..change })
}

/// Every reading of an ambiguous line, the likeliest first.
pub fn readings(text: &dyn Text, index: usize) -> Vec<Change> {
    let line = text.line(index);
    if repair::safe(&line).is_some() || joined(text, index).is_some() {
        return Vec::new();
    }
    let change = |reading: &repair::Reading| {
        let edit = Edit::rewriting(index, &line, &reading.mended.line());
        Change::new(RepairTitle::Reading(reading.assumption), [edit])
    };
    repair::readings(&line).iter().map(change).collect()
}
