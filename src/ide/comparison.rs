//! The boards that a repair, a restore or a merge would change, each drawn before and after.

use serde::Serialize;

use super::thumbnail::Thumbnail;
use super::view::BoardName;
use crate::document::Document;
use crate::history::{BoardChange, Content, Difference};
use crate::messages::{say, words};
use crate::record::{Board, ID_START, Id};
use crate::rules::fixes::patch::{Patch, RepairNote};
use crate::rules::fixes::repair::patches;
use crate::rules::{Analysis, Earlier, report};
use crate::sudoku::CellSet;

const MOST_DRAWN: usize = 60;

#[derive(Serialize)]
pub struct Comparison {
    /// What holds for the whole file.
    pub remarks: Vec<String>,
    boards: Vec<Compared>,
    /// Counts those that are not drawn.
    more: Option<String>,
}

#[derive(Serialize)]
struct Compared {
    /// Of the board that is there afterwards.
    id: Option<String>,
    title: String,
    remarks: Vec<String>,
    before: Option<Thumbnail>,
    after: Option<Thumbnail>,
}

impl Comparison {
    fn of<T>(
        remarks: Vec<String>,
        changes: &[T],
        compare: impl FnMut(&T) -> Compared,
    ) -> Comparison {
        let more = changes.len().checked_sub(MOST_DRAWN).filter(|&more| more > 0);
        let boards = changes.iter().take(MOST_DRAWN).map(compare).collect();
        Comparison { remarks, boards, more: more.map(|boards| say!("boards-not-drawn", boards)) }
    }

    pub fn between(before: &[u8], after: &[u8]) -> Comparison {
        let difference = Difference::between(
            &Content::or_empty(before).lines(),
            &Content::or_empty(after).lines(),
        );
        Comparison::of(Vec::new(), &difference.boards, |change @ BoardChange { old, new }| {
            let marked = old
                .as_ref()
                .zip(new.as_ref())
                .map(|(old, new)| old.0.state().differences(new.0.state()));
            let picture = |side: &Option<(Board, Id)>| {
                Some(Thumbnail::of(&side.as_ref()?.0, marked.unwrap_or(CellSet::EMPTY)))
            };
            Compared {
                id: new.as_ref().map(|(_, id)| id.to_string()),
                title: words(&BoardName(change.ids().last().cloned())),
                remarks: Vec::from_iter(new.is_some().then(|| words(&change.summary()))),
                before: picture(old),
                after: picture(new),
            }
        })
    }

    /// `earlier` are the boards that the file had before it was damaged.
    pub fn of_repair(file: &Content, earlier: Vec<(Board, Id)>) -> Comparison {
        let lines = file.lines();
        let analysis = Analysis::new(Document::new(&lines));
        let patches = patches(&lines, &Earlier { boards: earlier, is_cut: file.is_cut }, &|| true);
        let of_bytes = report::of_bytes(file.container());
        let remarks = of_bytes
            .iter()
            .map(|found| say!("damage-in-plain-words", code = found.rule.code))
            .collect();
        let changes =
            patches.iter().flat_map(|patch| (0..patch.new.len().max(1)).map(move |at| (patch, at)));
        Comparison::of(remarks, &Vec::from_iter(changes), |&(patch, at)| {
            repaired(&lines, &analysis, patch, at)
        })
    }
}

/// Line `at` of those that the patch writes.
fn repaired(lines: &[&[u8]], analysis: &Analysis, patch: &Patch, at: usize) -> Compared {
    let new =
        patch.new.get(at).and_then(|line| Board::read(line).zip(Id::parse(&line[ID_START..])));
    let old = patch.old.clone().filter(|&line| line < lines.len());
    let damage =
        old.clone().flat_map(|line| analysis.findings(line)).find(crate::rules::report::is_damage);
    let mut remarks =
        Vec::from_iter(damage.map(|found| say!("damage-in-plain-words", code = found.rule.code)));
    remarks.extend(
        patch.notes.iter().filter_map(|note| in_plain_words(note, new.as_ref().map(|it| &it.1))),
    );
    remarks.extend(patch.loses_digits.then(|| say!("repair-loses-digits")));
    let old_line = old.clone().next().filter(|_| at == 0).map(|line| lines[line]);
    Compared {
        title: match &new {
            Some((_, id)) => words(&BoardName(Some(id.clone()))),
            None => say!("line-title", line = patch.old.start + 1),
        },
        before: old_line
            .zip(new.as_ref())
            .map(|(line, (board, _))| Thumbnail::of_damaged(line, board)),
        after: new.as_ref().map(|(board, _)| Thumbnail::of(board, CellSet::EMPTY)),
        id: new.map(|(_, id)| id.to_string()),
        remarks,
    }
}

/// Without the fields and the characters that the editors' notes speak of.
fn in_plain_words(note: &RepairNote, board: Option<&Id>) -> Option<String> {
    Some(match note {
        RepairNote::Mended | RepairNote::Joined { .. } | RepairNote::Split(_) => {
            say!("repair-is-sure")
        }
        RepairNote::Guessed(_) => say!("repair-is-guess"),
        RepairNote::Blank | RepairNote::Dropped(_) => say!("repair-drops"),
        RepairNote::BoardFromHistory(id) | RepairNote::EntriesFromHistory { id, .. }
            if Some(id) != board =>
        {
            return None;
        }
        RepairNote::IdCleaned(id)
        | RepairNote::IdMissing(id)
        | RepairNote::IdShared { new: id, .. } => say!("repair-gives-id", id),
        note => say!("sentence", text = note),
    })
}
