//! The rows since the last title, and which of them are rules, counts or titles after all.

use rustc_hash::FxHashSet;

use super::leftovers::Tally;
use super::row::{NARROWEST_PUZZLE, NARROWEST_ROW, Row};
use super::slots::{Attempt, Proof, Slot};
use super::stacks;
use crate::exchange::collector::Collector;
use crate::exchange::found::Doubt;

pub const RULE: u8 = 1;
pub const BLANK_LINE: u8 = 2;
const WIDEST_GAP: u8 = 8;
const TITLE: u8 = WIDEST_GAP + 1;

/// Rows wait here until it is known where their grids end. This is room for over 50,000 grids.
const MAX_BYTES: usize = 48 << 20;
const BYTES_A_ROW: usize = 64;

#[derive(Default)]
pub struct Passage {
    rows: Vec<Row>,
    gap: u8,
    bytes: usize,
}

impl Passage {
    /// Whether a grid is under way.
    pub fn is_inside_grid(&self) -> bool {
        !self.rows.len().is_multiple_of(9)
    }

    pub fn widen_gap(&mut self, by: u8) {
        self.gap = (self.gap + by).min(WIDEST_GAP);
    }

    pub fn push(&mut self, mut row: Row, collector: &mut Collector) {
        row.gap = std::mem::take(&mut self.gap);
        let is_unbroken = |last: &[Row; 9]| {
            last[1..].iter().all(|row| row.gap < BLANK_LINE && row.slots.len() >= NARROWEST_ROW)
        };
        if row.gap >= BLANK_LINE && self.rows.last_chunk().is_some_and(is_unbroken) {
            self.finish(collector);
        }
        self.bytes += BYTES_A_ROW + size_of_val(&row.slots[..]);
        if self.bytes <= MAX_BYTES {
            row.slots.shrink_to_fit();
            self.rows.push(row);
        }
    }

    /// Enters all its rows in the collector, and starts afresh.
    pub fn finish(&mut self, collector: &mut Collector) {
        if self.rows.is_empty() {
            return;
        }
        let Passage { mut rows, bytes, .. } = std::mem::take(self);
        if bytes > MAX_BYTES {
            return collector.refuse(rows[0].line, Doubt::TooMany);
        }
        let has_holes = rows.iter().any(Row::has_hole);
        drop_what_is_no_row(&mut rows, has_holes);
        // Some programs leave out the blank fields that end a row.
        let is_trimmed = has_holes && rows.iter().all(|row| row.slots.last() != Some(&Slot::Blank));
        if is_trimmed {
            restore_empty_lines(&mut rows);
        }
        let is_narrow = |row: &Row| !is_trimmed && row.slots.len() < NARROWEST_ROW;
        for run in rows.chunk_by(|a, b| is_narrow(a) == is_narrow(b) && b.gap < TITLE) {
            if is_narrow(&run[0]) {
                read_narrow(run, collector)
            } else {
                stacks::read(run, collector)
            }
        }
    }
}

/// What is dropped widens the gap that it leaves.
fn drop_what_is_no_row(rows: &mut Vec<Row>, has_holes: bool) {
    let filled = || rows.iter().filter(|row| row.givens() > 0);
    let marks: FxHashSet<char> =
        filled().flat_map(|row| &row.slots).filter_map(|slot| slot.mark()).collect();
    let has_labels = filled().filter(|row| row.starts_with_word()).count() * 2 > filled().count();
    let (mut gap, mut was_named) = (0, false);
    rows.retain_mut(|row| {
        gap = if gap == TITLE { gap } else { (gap + row.gap).min(WIDEST_GAP) };
        let is_rule = |mark| !matches!(mark, '0' | '.') && !marks.contains(&mark);
        if !has_labels && row.starts_with_word() && row.givens() <= 1 && !has_all_cells(row) {
            gap = TITLE;
            return false;
        }
        let is_spacer = !has_holes && row.is_blank();
        if is_spacer || row.only_mark().is_some_and(is_rule) {
            gap = if gap == TITLE { gap } else { (gap + RULE).min(WIDEST_GAP) };
            return false;
        }
        if !has_holes {
            row.trim();
        }
        // A grid is likely to start at a name or at the numbers of its columns.
        let is_start = row.is_named && !was_named || row.is_heading();
        row.gap = std::mem::take(&mut gap);
        row.gap += u8::from(is_start && row.gap < WIDEST_GAP);
        was_named = row.is_named;
        true
    });
}

fn has_all_cells(row: &Row) -> bool {
    row.slots.iter().filter(|slot| slot.is_symbol()).count() >= 8
}

/// In nine lines of a trimmed sheet, an empty line is an empty row.
fn restore_empty_lines(rows: &mut Vec<Row>) {
    let [first, .., last] = &rows[..] else { return };
    if rows.len() >= 9 || last.line != first.line + 8 {
        return;
    }
    for (index, line) in (first.line..last.line).enumerate() {
        if rows.get(index).is_some_and(|row| row.line > line) {
            rows.insert(index, Row::new(line, Vec::new()));
        }
    }
}

/// Counts and sizes, or puzzles with one cell a line.
fn read_narrow(rows: &[Row], collector: &mut Collector) {
    let parts = |gap: u8| rows.chunk_by(move |_, next| next.gap < gap);
    let whole_parts = |&gap: &u8| parts(gap).filter(|part| part.len().is_multiple_of(81)).count();
    for part in parts((RULE..=TITLE).max_by_key(whole_parts).unwrap_or(TITLE)) {
        if part.len() < NARROWEST_PUZZLE || part.iter().any(|row| row.slots.len() != 1) {
            part.iter().for_each(|row| collector.pass_over(row.line, Tally::of_row(&row.slots)));
        } else if part.len().is_multiple_of(81) {
            let attempt = |rows: &[Row]| {
                Attempt::of(rows.iter().map(|row| row.slots[0]).collect(), |at| rows[at].line)
            };
            stacks::enter(part.chunks(81).map(attempt), Proof::NoClash, collector);
        } else {
            collector.refuse(part[0].line, Doubt::length(part.len()));
        }
    }
}
