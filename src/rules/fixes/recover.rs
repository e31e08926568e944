//! Getting back, from the file's history, what its damage destroyed. What survived in the file wins.

use std::sync::atomic::AtomicBool;

use rustc_hash::FxHashMap;

use super::patch::{Patch, RepairNote};
use crate::document::Text;
use crate::play::merge::{self, Item, Pairs, Placed};
use crate::record::repair::MissingBoards;
use crate::record::{Board, ID_START, Id, Kind, Record};
use crate::rules::action::Earlier;

/// `patches` has one for every line, and no ids are given yet.
pub fn from_history(text: &dyn Text, earlier: &Earlier, patches: &mut Vec<Patch>) {
    if earlier.boards.is_empty() {
        return;
    }
    let boards = &earlier.boards;
    if patches.is_empty() {
        patches.push(Patch::default());
    }
    let last = patches.len() - 1;
    let is_guess =
        |note: &RepairNote| matches!(note, RepairNote::Guessed(_) | RepairNote::Dropped(_));
    let is_hit = |(number, patch): (usize, &Patch)| {
        patch.notes.iter().any(is_guess) || number == last && earlier.is_cut
    };
    let are_hit: Vec<bool> = patches.iter().enumerate().map(is_hit).collect();
    let mut homes = homes(boards, patches, &are_hit);
    let missing = MissingBoards::new(boards, (0..boards.len()).filter(|&it| homes[it].is_none()));
    let mut guessed = Vec::new();
    for (number, patch) in patches.iter_mut().enumerate() {
        let line = text.line(patch.old.start);
        let remains =
            (are_hit[number] && patch.old.len() == 1).then(|| missing.on(&line)).flatten();
        let Some(remains) = remains.filter(|all| all.iter().all(|it| homes[it.0].is_none())) else {
            guessed.extend((!patch.notes.is_empty() || are_hit[number]).then_some(number));
            continue;
        };
        *patch = Patch { old: patch.old.clone(), ..Patch::default() };
        for (index, board) in remains {
            homes[index] = Some(number);
            let id = &boards[index].1;
            patch.new.push(board.line(id).into());
            if !Record::parse(&line).is_sound() {
                patch.notes.push(RepairNote::BoardFromHistory(id.clone()));
            } else if Id::parse(&line[ID_START..]).as_ref() != Some(id) {
                patch.notes.push(RepairNote::IdFromHistory(id.clone()));
            }
        }
    }
    complete_guesses(boards, patches, &guessed, &mut homes);
    fill_gaps(boards, patches, &are_hit, &homes);
}

/// For each earlier board, the patch that surely holds it.
fn homes(boards: &[(Board, Id)], patches: &[Patch], are_hit: &[bool]) -> Vec<Option<usize>> {
    let sure = patches.iter().enumerate().filter(|it| !are_hit[it.0]);
    let (numbers, lines): (Vec<usize>, Vec<&[u8]>) = sure
        .flat_map(|(number, patch)| patch.new.iter().map(move |line| (number, &**line)))
        .filter(|(_, line)| line.len() > ID_START)
        .unzip();
    let item =
        |(board, id): &(Board, Id)| Item::Board { board: *board, id: id.clone(), written_id: &[] };
    let now = merge::read(&lines, &AtomicBool::new(false));
    let pairs = Pairs::of(&Vec::from_iter(boards.iter().map(item)), &now);
    pairs.left.into_iter().map(|place| Some(numbers[place?])).collect()
}

/// A board that was guessed gets back its id, and the entries that its line no longer shows.
fn complete_guesses(
    boards: &[(Board, Id)],
    patches: &mut [Patch],
    guessed: &[usize],
    homes: &mut [Option<usize>],
) {
    let missing = Vec::from_iter((0..boards.len()).rev().filter(|&index| homes[index].is_none()));
    let by_givens = FxHashMap::from_iter(missing.iter().map(|&it| (boards[it].0.givens(), it)));
    let by_id = FxHashMap::from_iter(missing.iter().map(|&it| (&boards[it].1, it)));
    for &number in guessed {
        let Patch { new, notes, loses_digits, .. } = &mut patches[number];
        let is_guess = notes.iter().any(|note| matches!(note, RepairNote::Guessed(_)));
        for line in new {
            let Record { board: Some(guess), id, .. } = Record::parse(line) else { continue };
            // A guess that missed a few givens is still that board.
            let is_alike =
                |index: &&usize| boards[**index].0.givens().differences(guess.givens()).len() < 9;
            let same_id = id.as_ref().and_then(|id| by_id.get(id)).filter(is_alike);
            let found = same_id.filter(|_| is_guess).or(by_givens.get(guess.givens()));
            let Some(&index) = found.filter(|&&index| homes[index].is_none()) else { continue };
            let (old, old_id) = &boards[index];
            let mut board = if is_guess { *old } else { guess };
            for cell in guess.played().iter().filter(|&cell| old.kind(cell) != Kind::Given) {
                board.set(cell, guess.kind(cell), guess.state()[cell]);
            }
            let back = (board.played() - guess.played()).iter();
            let digits =
                Vec::from_iter(back.map(|cell| Placed { cell, digit: board.state()[cell] }));
            if board.givens() != guess.givens() {
                notes.push(RepairNote::BoardFromHistory(old_id.clone()));
            } else if !digits.is_empty() {
                notes.push(RepairNote::EntriesFromHistory { id: old_id.clone(), digits });
            }
            line.splice(..ID_START, board.fields().into_bytes());
            if id.is_none() || is_guess && id.as_ref() != Some(old_id) {
                line.splice(ID_START.., old_id.to_string().into_bytes());
                notes.push(RepairNote::IdFromHistory(old_id.clone()));
            }
            (homes[index], *loses_digits) = (Some(number), false);
        }
    }
}

/// A board comes back only where there is damage between its old neighbours. Any other was deleted on purpose.
fn fill_gaps(
    boards: &[(Board, Id)],
    patches: &mut [Patch],
    are_hit: &[bool],
    homes: &[Option<usize>],
) {
    let hit = Vec::from_iter((0..patches.len()).filter(|&number| are_hit[number]));
    let indices = Vec::from_iter(0..boards.len());
    for gap in indices.chunk_by(|&a, &b| homes[a].is_some() == homes[b].is_some()) {
        let (first, last) = (gap[0], gap[gap.len() - 1]);
        if homes[first].is_some() {
            continue;
        }
        let before = first.checked_sub(1).and_then(|index| homes[index]);
        let after = homes.get(last + 1).copied().flatten().unwrap_or(usize::MAX);
        let (from, to) = (before.unwrap_or(0).min(after), before.unwrap_or(0).max(after));
        let next_hit = hit.get(hit.partition_point(|&number| number < from));
        let Some(&number) = next_hit.filter(|&&number| number <= to) else { continue };
        let patch = &mut patches[number];
        let at = if after == number { patch.new.len().saturating_sub(1) } else { patch.new.len() };
        let lines = gap.iter().map(|&index| boards[index].0.line(&boards[index].1).into_bytes());
        patch.new.splice(at..at, lines);
        patch
            .notes
            .extend(gap.iter().map(|&it| RepairNote::BoardFromHistory(boards[it].1.clone())));
        patch.loses_digits = false;
    }
}
