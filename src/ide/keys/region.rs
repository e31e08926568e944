//! A line, or a few, as the editor has it and as the player meant it.
//!
//! Keys that come before their mend land on text that has slid. Each is placed by its distance from
//! the caret that the key before it left, so the result does not depend on how fast they came.

use crate::document::{Edit, Point};
use crate::record::Span;

/// Offsets count characters, and a line end is one.
#[derive(Default)]
pub struct Region {
    /// Its first line, in the text as it is by now.
    pub first: usize,
    /// The line that follows it, in the text before the first key.
    pub followed_by: usize,
    pub typed: Vec<char>,
    pub meant: Vec<char>,
    /// Whole lines that are meant too, each with its line end.
    pub above: String,
    /// Each after a line end.
    pub below: String,
    pub carets: Vec<Caret>,
    /// The step that last changed it, from 1.
    pub step: usize,
    /// It needed no mend before that step.
    pub was_settled: bool,
    /// That step has shown itself to be plain text.
    pub is_plain: bool,
}

/// Where a change left off, in both texts.
#[derive(Clone, Copy)]
pub struct Caret {
    pub typed: usize,
    pub meant: usize,
    /// Where the next typed character belongs.
    pub next: usize,
    pub step: usize,
}

pub fn line_ends(text: &[char]) -> usize {
    text.iter().filter(|&&found| found == '\n').count()
}

/// The point at `offset` of a text that starts on line `first`.
pub fn point_at(first: usize, text: &[char], offset: usize) -> Point {
    let last_line = text[..offset].rsplit(|&found| found == '\n').next().unwrap_or_default();
    Point {
        line: first + line_ends(&text[..offset]),
        byte: last_line.iter().map(|it| it.len_utf8()).sum(),
    }
}

impl Region {
    pub fn end(&self) -> usize {
        self.first + line_ends(&self.typed) + 1
    }

    pub fn is_settled(&self) -> bool {
        self.typed == self.meant && self.above.is_empty() && self.below.is_empty()
    }

    pub fn begin(&mut self, step: usize) {
        if self.step != step {
            // A line that is added or removed does not move the cursor within this one.
            self.carets.retain(|caret| caret.step == self.step || self.is_plain);
            (self.step, self.was_settled, self.is_plain) = (step, self.is_settled(), false);
        }
    }

    pub fn offset_of(&self, point: Point) -> usize {
        let mut at = Point { line: self.first, byte: 0 };
        let before = self.typed.iter().take_while(|&&found| {
            let is_before = at < point && (found != '\n' || at.line < point.line);
            at = match found {
                '\n' => Point { line: at.line + 1, byte: 0 },
                _ => Point { byte: at.byte + found.len_utf8(), ..at },
            };
            is_before
        });
        before.count()
    }

    /// Where a typed offset lies in the meant text.
    pub fn locate(&self, offset: usize, step: usize) -> usize {
        let left = self.carets.iter().filter(|it| it.typed <= offset).max_by_key(|it| it.typed);
        let right = self
            .carets
            .iter()
            .filter(|it| it.typed > offset && it.step != step)
            .min_by_key(|it| it.typed);
        let meant = match (left, right) {
            (Some(left), _) if left.typed == offset => left.meant,
            _ if offset == self.typed.len() => self.meant.len(),
            (Some(left), Some(right)) if right.typed - offset < offset - left.typed => {
                right.meant.saturating_sub(right.typed - offset)
            }
            (Some(left), _) if left.step == step => left.next + offset - left.typed,
            (Some(left), _) => left.meant + offset - left.typed,
            (None, right) => right.map_or(offset, |right| offset.min(right.meant)),
        };
        meant.min(self.meant.len())
    }

    /// The same for a range within it.
    pub fn locate_span(&self, span: &Span, step: usize) -> Span {
        let start = match self.carets.iter().find(|caret| caret.typed == span.end) {
            Some(caret) => caret.meant.saturating_sub(span.len()),
            None => self.locate(span.start, step),
        };
        start.min(self.meant.len())..(start + span.len()).min(self.meant.len())
    }

    /// Or a join would lift those lines over the region before this one.
    pub fn take_in_above(&mut self) {
        let above = Vec::from_iter(std::mem::take(&mut self.above).chars());
        for caret in &mut self.carets {
            (caret.meant, caret.next) = (caret.meant + above.len(), caret.next + above.len());
        }
        self.meant.splice(..0, above);
    }

    pub fn join(&mut self, next: Region) {
        let (typed, meant) = (self.typed.len() + 1, self.meant.len() + 1);
        self.carets.extend(next.carets.iter().map(|&it| Caret {
            typed: it.typed + typed,
            meant: it.meant + meant,
            next: it.next + meant,
            ..it
        }));
        self.typed.extend(['\n'].into_iter().chain(next.typed));
        self.meant.extend(['\n'].into_iter().chain(next.meant));
        self.above += &next.above;
        self.below += &next.below;
        self.was_settled &= next.was_settled;
        self.followed_by = next.followed_by;
    }

    /// A region for each line if both texts have as many; else for each that was put above the board.
    pub fn split(mut self, board_is_last: bool) -> Vec<Region> {
        let is_end = |found: &char| *found == '\n';
        let ends = [line_ends(&self.typed), line_ends(&self.meant)];
        let same =
            self.typed.split(is_end).zip(self.meant.split(is_end)).take_while(|(a, b)| a == b);
        let cuts = if ends[0] == ends[1] {
            ends[0]
        } else if board_is_last {
            same.count().min(ends[0]).min(ends[1])
        } else {
            0
        };
        if cuts == 0 {
            return vec![self];
        }
        let lines = self
            .typed
            .splitn(cuts + 1, is_end)
            .zip(self.meant.splitn(cuts + 1, is_end))
            .zip(self.first..);
        let Region { followed_by, step, was_settled, is_plain, .. } = self;
        let shared = || Region { followed_by, step, was_settled, is_plain, ..Region::default() };
        let mut lines: Vec<Region> = lines
            .map(|((typed, meant), first)| Region {
                first,
                typed: typed.into(),
                meant: meant.into(),
                ..shared()
            })
            .collect();
        let (mut typed, mut meant) = (0, 0);
        for line in &mut lines {
            let inside = self
                .carets
                .iter()
                .filter(|it| (typed..=typed + line.typed.len()).contains(&it.typed));
            let moved = |&it: &Caret| Caret {
                typed: it.typed - typed,
                meant: it.meant.saturating_sub(meant),
                next: it.next.saturating_sub(meant),
                ..it
            };
            line.carets = inside.map(moved).collect();
            (typed, meant) = (typed + line.typed.len() + 1, meant + line.meant.len() + 1);
        }
        let board = if board_is_last { lines.len() - 1 } else { 0 };
        (lines[board].above, lines[board].below) = (std::mem::take(&mut self.above), self.below);
        lines
    }

    /// The edits from the typed text to the meant one. None of them spans one of the `cursors`, each of
    /// which is an offset in both, so that an editor's cursors end up right by themselves.
    pub fn edits(&self, cursors: &[(usize, usize)]) -> Vec<Edit> {
        let mut edits = Vec::new();
        let (mut from, end) = ((0, 0), (self.typed.len(), self.meant.len()));
        for (index, &to) in cursors.iter().chain([&end]).enumerate() {
            let (is_first, is_last) = (index == 0, index == cursors.len());
            if !is_first && !is_last && (to.0 <= from.0 || to.1 < from.1) {
                continue;
            }
            let mut pieces =
                differences(&self.typed[from.0..to.0], &self.meant[from.1..to.1], is_first);
            if is_first {
                pieces.insert(0, (0..0, self.above.clone()));
            }
            if is_last {
                pieces.push((to.0 - from.0..to.0 - from.0, self.below.clone()));
            }
            let mut merged: Vec<Edit> = Vec::new();
            for (span, text) in
                pieces.into_iter().filter(|(span, text)| span.len() + text.len() > 0)
            {
                let [start, end] =
                    [span.start, span.end].map(|at| point_at(self.first, &self.typed, from.0 + at));
                match merged.last_mut() {
                    Some(last) if last.end == start => {
                        (last.end, last.text) = (end, format!("{}{text}", last.text))
                    }
                    _ => merged.push(Edit { start, end, text }),
                }
            }
            edits.extend(merged);
            from = to;
        }
        edits
    }
}

/// What differs, with any difference in length made up beside the cursor.
fn differences(old: &[char], new: &[char], ends_at_cursor: bool) -> Vec<(Span, String)> {
    let shared = old.len().min(new.len());
    let differing = |old_start: usize, new_start: usize, count: usize| {
        let differing = (0..count).filter(move |at| old[old_start + at] != new[new_start + at]);
        differing
            .map(move |at| (old_start + at..old_start + at + 1, new[new_start + at].to_string()))
    };
    if ends_at_cursor {
        return differing(0, 0, shared)
            .chain([(shared..old.len(), new[shared..].iter().collect())])
            .collect();
    }
    // An insertion at the cursor would push it on, and a replacement does not.
    let shared = if new.len() > old.len() { shared.saturating_sub(1) } else { shared };
    let (old_start, new_start) = (old.len() - shared, new.len() - shared);
    let excess = (0..old_start, new[..new_start].iter().collect());
    [excess].into_iter().chain(differing(old_start, new_start, shared)).collect()
}
