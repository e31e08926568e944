//! Rescuing a whole file: afterwards no line has an error.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::lines::joined;
use super::patch::{Patch, RepairNote};
use super::{conflict, convert, recover};
use crate::document::{Edit, OtherIds, Text};
use crate::play::merge::{MergeNote, There};
use crate::record::{ID_START, Id, MAX_LINE_BYTES, Record, repair};
use crate::rules::action::{Action, Change, Earlier, LineNote, LineNotes, Outcome, Target};

pub static REPAIR: Action =
    Action { id: "repair", kind: "source.repair.sudoku", rank: 9, run: action, choices: None };

fn action(&Target { text, earlier, cancelled, .. }: &Target) -> Outcome {
    let patches = patches(text, earlier, &|| !cancelled.load(Ordering::Relaxed));
    let edits: Vec<Edit> = patches
        .iter()
        .map(|patch| Edit::replacing_lines(text, patch.old.clone(), &patch.new))
        .collect();
    let notes = patches.into_iter().flat_map(|Patch { old, notes, .. }| {
        notes.into_iter().map(move |note| LineNote { line: old.start + 1, note: Arc::new(note) })
    });
    let report = Some(LineNotes { named: notes.collect(), more: 0 })
        .filter(|report| !report.named.is_empty());
    Ok(Change { message: report.map(|it| Arc::new(it) as _), ..Change::new(&REPAIR, edits) })
}

/// In line order. `goes_on` is asked once for each line; after a no, the result is to be thrown away.
pub fn patches(
    text: &dyn Text,
    earlier: &Earlier,
    goes_on: &(dyn Fn() -> bool + Sync),
) -> Vec<Patch> {
    let lines = (0..text.line_count()).into_par_iter().with_max_len(64).filter(|_| goes_on());
    let planned: Vec<Option<Patch>> = lines.map(|index| plan(text, index)).collect();
    let outside = OtherIds::of(text);
    let mut patches: Vec<Patch> = Vec::new();
    for (index, planned) in planned.into_iter().enumerate() {
        let done = patches.last().map_or(0, |patch| patch.old.end);
        let mut patch = match planned {
            _ if index < done => continue,
            None => Patch {
                old: index..index + 1,
                new: vec![text.line(index).into()],
                ..Patch::default()
            },
            // A number under a whole board is not taken for the rest of its id.
            Some(patch) if patch.old.start < done => alone(text, index),
            Some(patch) => patch,
        };
        if let Some(merged) = conflict::merged(text, index, &outside) {
            patch =
                Patch { old: merged.lines, notes: vec![RepairNote::Merged], ..Patch::default() };
            merged.result.iter().for_each(|line| patch.add(line));
            let notes = merged.report.notes;
            patch.loses_digits |= notes.iter().any(|note| matches!(note, MergeNote::Digit { .. }));
            patch
                .notes
                .extend(notes.iter().map(|note| RepairNote::GaveWay(note.about(&There::Unnamed))));
        }
        patches.push(patch);
    }
    recover::from_history(text, earlier, &mut patches);
    convert_puzzles(text, &mut patches);
    give_ids(&mut patches);
    patches.retain(|patch| !patch.notes.is_empty() || patch.new.is_empty());
    patches
}

/// `None` for a sound line.
fn plan(text: &dyn Text, index: usize) -> Option<Patch> {
    if Record::parse(&text.line(index)).is_sound() {
        return None;
    }
    if let Some((old, line)) = joined(text, index) {
        let notes = vec![RepairNote::Joined { first: old.start + 1, last: old.end }];
        let mut patch = Patch { old, notes, ..Patch::default() };
        patch.add(&line);
        return Some(patch);
    }
    Some(alone(text, index))
}

fn alone(text: &dyn Text, index: usize) -> Patch {
    let (mut patch, line) = (Patch { old: index..index + 1, ..Patch::default() }, text.line(index));
    match repair::split_boards(&line) {
        Some(boards) => {
            patch.notes.push(RepairNote::Split(boards.len()));
            boards.iter().for_each(|board| patch.add(board));
        }
        None => patch.add(&line),
    }
    patch
}

/// Another program's puzzles among the lines that would be dropped have a board to recover too.
fn convert_puzzles(text: &dyn Text, patches: &mut [Patch]) {
    let is_dropped = |patch: &Patch| patch.new.is_empty() && patch.old.len() == 1;
    for run in patches
        .chunk_by_mut(|a, b| is_dropped(a) && is_dropped(b))
        .filter(|run| is_dropped(&run[0]))
    {
        let first = run[0].old.start;
        for puzzle in convert::puzzles_in(text, first..first + run.len()) {
            // The State of a broken board reads as a puzzle, but it is in box order.
            if puzzle.lines.len() == 1 && text.line(puzzle.lines.start).contains(&b'|') {
                continue;
            }
            for patch in &mut run[puzzle.lines.start - first..puzzle.lines.end - first] {
                patch.notes.retain(|note| !matches!(note, RepairNote::Dropped(_)));
                patch.loses_digits = false;
            }
            let patch = &mut run[puzzle.lines.start - first];
            patch.notes.push(RepairNote::Converted);
            patch.new.push(puzzle.board().fields().into());
        }
    }
}

/// The first line keeps a shared id, but an id that had to be cleaned gives way to any that had not.
fn give_ids(patches: &mut [Patch]) {
    let is_cleaned =
        |patch: &Patch| patch.notes.iter().any(|note| matches!(note, RepairNote::IdCleaned(_)));
    let ids =
        patches.iter().flat_map(|patch| &patch.new).filter_map(|line| Id::parse(&line[ID_START..]));
    // One that fills its line would leave no room for the next.
    let highest = ids.filter(|id| id.to_string().len() < MAX_LINE_BYTES - ID_START).max();
    let (mut free, mut seen) = (highest.map_or(Id::FIRST, |id| id.next()), FxHashSet::default());
    let mut in_turn = Vec::from_iter(patches);
    in_turn.sort_by_key(|patch| is_cleaned(patch));
    for Patch { new, notes, .. } in in_turn {
        for line in new {
            notes.push(match Id::parse(&line[ID_START..]) {
                Some(id) if seen.insert(id.clone()) => continue,
                Some(old) => RepairNote::IdShared { old, new: free.clone() },
                None => RepairNote::IdMissing(free.clone()),
            });
            line.splice(ID_START.., free.to_string().into_bytes());
            free = free.next();
        }
    }
}
