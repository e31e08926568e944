//! The parsed lines of a file and the indexes over them, kept up to date edit by edit.
//!
//! The indexes name lines by keys that sort as the lines do, with gaps between them. So inserting a
//! line renumbers nothing, and an edit costs what it touches.

use std::collections::BTreeMap;
use std::ops::Range;

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

use super::Text;
use super::line::Line;
use super::members::{Key, Members};
use super::stored::{PackedGrid, StoredLine};
use crate::play::Verdict;
use crate::record::{Board, Id, LineKind, Marker};
use crate::sudoku::Grid;

/// The gap between the keys of appended lines: room for 2^24 lines.
const KEY_STEP: Key = 1 << 40;
/// Verdicts kept for Patterns that no line has, so that a slip in State does not solve one again.
const SPARE_VERDICTS: usize = 1024;
const TYPED_MEANWHILE: usize = 16;
/// Fewer lines than this are not worth waking other threads for.
const PARALLEL_LINES: usize = 1024;

#[derive(Debug, Default)]
struct IdUse {
    holders: Members,
    /// Damaged lines that would have the id once mended.
    claims: usize,
}

#[derive(Debug, Default)]
struct Puzzle {
    members: Members,
    /// Whether any of them has had entries.
    was_played: bool,
    verdict: Option<Verdict<PackedGrid>>,
}

impl Puzzle {
    fn verdict(&self) -> Option<Verdict> {
        self.verdict.map(|verdict| verdict.map(|solution| solution.grid()))
    }

    /// A proper puzzle with no entries gives no rule anything to find.
    fn is_usual(&self) -> bool {
        !self.was_played && matches!(self.verdict, None | Some(Verdict::Unique(_)))
    }
}

#[derive(Debug, Default)]
pub struct Document {
    lines: Vec<(Key, Box<StoredLine>)>,
    ids: BTreeMap<Id, IdUse>,
    /// Its entries lie side by side in line order, which a large file fills and reads faster.
    puzzles: IndexMap<PackedGrid, Puzzle, FxBuildHasher>,
    /// Verdicts mostly come in the order of `puzzles`, and the next one is found without a search.
    last_judged: usize,
    unused_puzzles: usize,
    unjudged: Vec<PackedGrid>,
    /// Some Patterns were left without a verdict; one gets its turn again when its line is edited.
    has_abandoned: bool,
    recognisable: usize,
    blank: usize,
    markers: BTreeMap<Key, Marker>,
    /// The lines that went, and those that may have come to break a rule or ceased to.
    touched: Vec<Key>,
    moved_markers: Vec<Key>,
}

impl Document {
    /// The document without the solver's verdicts.
    pub fn new(text: &dyn Text) -> Document {
        let mut document = Document::default();
        document.splice(0..0, text.line_count(), text);
        document
    }

    pub fn judge_all(&mut self) {
        let patterns = self.take_unjudged(usize::MAX);
        let verdicts: Vec<Verdict> = patterns.par_iter().map(Verdict::of).collect();
        for (givens, verdict) in patterns.iter().zip(verdicts) {
            self.set_verdict(givens, verdict);
        }
    }

    /// Replaces the lines in `old` by the `count` lines that now start there in `text`.
    pub fn splice(&mut self, old: Range<usize>, count: usize, text: &dyn Text) {
        let parse = |run: usize| {
            let lines =
                old.start + run * PARALLEL_LINES..old.start + count.min((run + 1) * PARALLEL_LINES);
            let mut parsed = Vec::with_capacity(lines.len());
            text.each_line(lines, &mut |line| parsed.push(Box::new(StoredLine::parse(line))));
            parsed
        };
        let parsed = match count.div_ceil(PARALLEL_LINES) {
            0 | 1 => parse(0),
            runs => (0..runs).into_par_iter().flat_map_iter(parse).collect(),
        };
        self.replace(old, parsed);
        if self.unused_puzzles > SPARE_VERDICTS.max(self.lines.len()) {
            self.puzzles.retain(|_, puzzle| puzzle.members.len() > 0);
            self.unjudged.retain(|givens| self.puzzles.contains_key(givens));
            self.unused_puzzles = 0;
        }
    }

    #[expect(
        clippy::vec_box,
        reason = "the boxes are moved into `lines`, where they keep an insertion cheap"
    )]
    fn replace(&mut self, old: Range<usize>, mut new: Vec<Box<StoredLine>>) {
        let (window, first_key, step) = self.room_for(old.clone(), new.len());
        for index in window.clone() {
            self.unindex(index);
        }
        if window != old {
            let mut moved: Vec<_> =
                self.lines.drain(window.clone()).map(|(_, line)| line).collect();
            moved.splice(old.start - window.start..old.end - window.start, new);
            new = moved;
        }
        let vacated = if window == old { old } else { window.start..window.start };
        let added = window.start..window.start + new.len();
        self.puzzles.reserve(new.len());
        self.unjudged.reserve(new.len());
        self.lines.splice(
            vacated,
            new.into_iter().enumerate().map(|(n, line)| (first_key + n as Key * step, line)),
        );
        for index in added {
            self.index(index);
        }
    }

    /// Keys for `count` lines in place of `old`. When the gap is used up, some neighbours get new
    /// keys too: returns the lines to rekey, the first key and the step.
    fn room_for(&self, old: Range<usize>, count: usize) -> (Range<usize>, Key, Key) {
        let mut margin = 0;
        loop {
            let window = old.start.saturating_sub(margin)..(old.end + margin).min(self.lines.len());
            let low = window.start.checked_sub(1).map_or(0, |before| self.lines[before].0);
            let high = self.key_of(window.end);
            let step = ((high - low) / (window.len() - old.len() + count + 1) as Key).min(KEY_STEP);
            // A wider window must leave wider gaps, or the next insertion would move it all again.
            if step > (margin as Key).pow(2) || window.len() == self.lines.len() {
                return (window, low + step, step);
            }
            margin = (margin * 2).max(4);
        }
    }

    fn index(&mut self, index: usize) {
        let (key, line) = &self.lines[index];
        let mut is_usual = line.board.is_some() && line.has_id;
        self.blank += usize::from(line.kind == LineKind::Blank);
        if let LineKind::Marker(marker) = line.kind {
            self.markers.insert(*key, marker);
            self.moved_markers.push(*key);
        }
        self.recognisable += usize::from(line.recognisable);
        if let Some(id) = &line.claimed_id {
            let used = self.ids.entry(id.clone()).or_default();
            if line.has_id {
                self.touched.extend(used.holders.only());
                is_usual &= used.holders.len() == 0;
                used.holders.insert(*key);
            } else {
                used.claims += 1;
            }
        }
        if let (Some(board), Some(givens)) = (&line.board, line.puzzle()) {
            let puzzle = self.puzzles.entry(givens).or_insert_with(|| {
                self.unjudged.push(givens);
                self.unused_puzzles += 1;
                Puzzle::default()
            });
            if self.has_abandoned
                && puzzle.verdict.is_none()
                && self.unjudged.last() != Some(&givens)
            {
                self.unjudged.push(givens);
            }
            self.unused_puzzles -= usize::from(puzzle.members.len() == 0);
            self.touched.extend(puzzle.members.first().filter(|first| first > key));
            puzzle.members.insert(*key);
            puzzle.was_played |= !board.is_fresh();
            is_usual &= puzzle.members.first() == Some(*key) && puzzle.is_usual();
        }
        if !is_usual {
            self.touched.push(*key);
        }
    }

    fn unindex(&mut self, index: usize) {
        let (key, line) = &self.lines[index];
        self.touched.push(*key);
        self.blank -= usize::from(line.kind == LineKind::Blank);
        if self.markers.remove(key).is_some() {
            self.moved_markers.push(*key);
        }
        self.recognisable -= usize::from(line.recognisable);
        if let Some(id) = &line.claimed_id
            && let Some(used) = self.ids.get_mut(id)
        {
            if line.has_id {
                used.holders.remove(*key);
                self.touched.extend(used.holders.only());
            } else {
                used.claims -= 1;
            }
            if used.holders.len() + used.claims == 0 {
                self.ids.remove(id);
            }
        }
        if let Some(puzzle) = line.puzzle().and_then(|givens| self.puzzles.get_mut(&givens)) {
            puzzle.members.remove(*key);
            self.touched.extend(puzzle.members.first().filter(|first| first > key));
            self.unused_puzzles += usize::from(puzzle.members.len() == 0);
        }
    }

    /// Where the line with `key` is, or would be.
    pub fn index_of(&self, key: Key) -> usize {
        self.lines.partition_point(|line| line.0 < key)
    }

    /// Greater than any key past the end.
    pub fn key_of(&self, index: usize) -> Key {
        self.lines.get(index).map_or(Key::MAX, |line| line.0)
    }

    pub fn take_touched(&mut self) -> Vec<Key> {
        for key in std::mem::take(&mut self.moved_markers) {
            // Whether a line is in a conflict depends on the markers next to it.
            let [above, below] =
                [self.markers.range(..key).next_back(), self.markers.range(key + 1..).next()]
                    .map(|near| self.index_of(near.map_or(key, |near| *near.0)));
            self.touched.extend(self.lines.iter().take(below + 1).skip(above).map(|line| line.0));
        }
        std::mem::take(&mut self.touched)
    }

    /// Whether the line is between two markers of one conflict, or is one that follows another.
    pub fn continues_conflict(&self, index: usize) -> bool {
        let key = self.key_of(index);
        match (self.markers.range(..key).next_back(), self.markers.range(key..).next()) {
            (Some((_, above)), Some((_, below))) => above < below,
            _ => false,
        }
    }

    pub fn unjudged_count(&self) -> usize {
        self.unjudged.len()
    }

    /// Up to `most` Patterns that await `set_verdict`, the most recently typed first.
    pub fn take_unjudged(&mut self, most: usize) -> Vec<Grid> {
        self.unjudged
            .drain(self.unjudged.len().saturating_sub(most)..)
            .map(|it| it.grid())
            .collect()
    }

    /// Stops waiting for verdicts, and says how many were awaited.
    pub fn abandon_unjudged(&mut self) -> usize {
        self.has_abandoned = true;
        std::mem::take(&mut self.unjudged).len()
    }

    /// Gives back Patterns that were taken. Any typed meanwhile keep their turn.
    pub fn postpone(&mut self, patterns: Vec<Grid>) {
        let at = self.unjudged.len().saturating_sub(TYPED_MEANWHILE);
        self.unjudged.splice(at..at, patterns.iter().map(PackedGrid::of));
    }

    pub fn set_verdict(&mut self, givens: &Grid, verdict: Verdict) {
        let (givens, next) = (PackedGrid::of(givens), self.last_judged + 1);
        let is_next = self.puzzles.get_index(next).is_some_and(|entry| *entry.0 == givens);
        let Some(place) = (if is_next { Some(next) } else { self.puzzles.get_index_of(&givens) })
        else {
            return;
        };
        self.last_judged = place;
        let puzzle = &mut self.puzzles[place];
        puzzle.verdict = Some(verdict.map(|solution| PackedGrid::of(&solution)));
        if !puzzle.is_usual() {
            self.touched.extend(puzzle.members.iter());
        }
    }

    pub fn verdict(&self, givens: &Grid) -> Option<Verdict> {
        self.puzzles.get(&PackedGrid::of(givens))?.verdict()
    }

    /// The verdict on the puzzle of line `index`, and the first line with it if that is another.
    pub fn standing(&self, index: usize) -> Option<(Option<Verdict>, Option<usize>)> {
        let (key, line) = self.lines.get(index)?;
        let puzzle = self.puzzles.get(&line.puzzle()?)?;
        let first = puzzle.members.first().filter(|first| first != key);
        Some((puzzle.verdict(), first.map(|first| self.index_of(first))))
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn line(&self, index: usize) -> Option<Line> {
        self.lines.get(index).map(|(_, line)| line.line())
    }

    /// The line's id, or on a damaged line the one it would have once mended.
    pub fn claimed_id(&self, index: usize) -> Option<&Id> {
        self.lines.get(index)?.1.claimed_id.as_ref()
    }

    /// The id, if it stands on the line as it should.
    pub fn id(&self, index: usize) -> Option<&Id> {
        self.lines.get(index)?.1.id()
    }

    /// The board on line `index`, if its fields are sound.
    pub fn board(&self, index: usize) -> Option<Board> {
        self.lines.get(index)?.1.board.map(|board| board.board())
    }

    /// Whether any line shows that this is the game's file, or every line is blank.
    pub fn is_ours(&self) -> bool {
        self.recognisable > 0 || self.blank == self.lines.len()
    }

    /// The highest id plus one.
    pub fn free_id(&self) -> Id {
        self.highest_id().map_or(Id::FIRST, Id::next)
    }

    pub fn holder_count(&self, id: &Id) -> usize {
        self.ids.get(id).map_or(0, |used| used.holders.len())
    }

    /// Counts damaged lines too.
    pub fn claim_count(&self, id: &Id) -> usize {
        self.ids.get(id).map_or(0, |used| used.holders.len() + used.claims)
    }

    pub fn highest_id(&self) -> Option<&Id> {
        self.ids.keys().next_back()
    }

    pub fn lines_with_id(&self, id: &Id) -> impl Iterator<Item = usize> + use<'_> {
        self.ids
            .get(id)
            .into_iter()
            .flat_map(|used| used.holders.iter())
            .map(|key| self.index_of(key))
    }

    /// The next line with the same id as line `index`, wrapping round.
    pub fn twin_of(&self, index: usize) -> Option<usize> {
        let (key, line) = self.lines.get(index)?;
        let twin = self.ids.get(line.id()?)?.holders.after(*key)?;
        if twin == *key { None } else { Some(self.index_of(twin)) }
    }

    pub fn lines_with_givens(&self, givens: &Grid) -> impl Iterator<Item = usize> + use<'_> {
        let puzzle = self.puzzles.get(&PackedGrid::of(givens));
        puzzle.into_iter().flat_map(|it| it.members.iter()).map(|key| self.index_of(key))
    }
}
