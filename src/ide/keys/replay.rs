//! Playing a run of edits again, as if each had been mended before the next.

use std::collections::VecDeque;

use valuable::Valuable;

use super::meaning::{self, Meaning, Typed};
use super::region::{Caret, Region, line_ends, point_at};
use crate::document::{Edit, Point, Text};
use crate::play::{self, Refusal};
use crate::record::repair::likely_id;
use crate::record::{Field, ID_START, Id, Record, Span};

/// One change of the text, however it was made. Its line ends are `\n`.
#[derive(Clone, Debug)]
pub struct Keystroke {
    pub start: Point,
    pub removed: String,
    pub inserted: String,
    /// How many characters into `removed` the cursor stood, where the editor says so.
    pub origin: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Mend {
    pub edits: Vec<Edit>,
    pub cursors: Vec<Point>,
    pub remark: Option<KeyRemark>,
}

#[derive(Debug, Valuable)]
pub enum KeyRemark {
    GivenStays,
    NewPuzzle(Id),
    Pasted { count: usize, id: Id },
    Refused(Refusal),
}

struct Replay<'a> {
    before: &'a dyn Text,
    /// Every line that was touched, in order.
    regions: VecDeque<Region>,
    /// Found only when a board is added. The document cannot say, since stray text may pass for an id.
    free_id: Option<Id>,
    remark: Option<KeyRemark>,
}

/// `steps` lead from `before` to the editor's text. A step is what one key or command did.
pub fn mend(before: &dyn Text, steps: &[Vec<Keystroke>], cursors: &[Point]) -> Mend {
    let mut replay = Replay { before, regions: VecDeque::new(), free_id: None, remark: None };
    for (changes, step) in steps.iter().zip(1..) {
        for change in changes {
            replay.play(change, step, cursors);
        }
    }
    let mut mend = Mend { edits: Vec::new(), cursors: cursors.to_vec(), remark: replay.remark };
    let mut order: Vec<usize> = (0..cursors.len()).collect();
    order.sort_by_key(|&index| cursors[index]);
    let (mut order, mut added) = (order.into_iter().peekable(), 0);
    for region in &replay.regions {
        let first = region.first.wrapping_add_signed(added) + region.above.matches('\n').count();
        let mut inside = Vec::new();
        while let Some(index) = order.next_if(|&index| cursors[index].line < region.end()) {
            if cursors[index].line < region.first {
                mend.cursors[index].line = cursors[index].line.wrapping_add_signed(added);
                continue;
            }
            let typed = region.offset_of(cursors[index]);
            inside.push((typed, region.locate(typed, 0)));
            mend.cursors[index] = point_at(first, &region.meant, region.locate(typed, 0));
        }
        if inside.is_empty() {
            inside.extend(region.carets.last().map(|it| (it.typed, region.locate(it.typed, 0))));
        }
        if !region.is_settled() {
            mend.edits.extend(region.edits(&inside));
        }
        let end = first + line_ends(&region.meant) + 1 + region.below.matches('\n').count();
        added = end as isize - region.end() as isize;
    }
    for index in order {
        mend.cursors[index].line = cursors[index].line.wrapping_add_signed(added);
    }
    mend
}

impl Keystroke {
    /// Where `text` would end, from its start.
    pub fn end_of(&self, text: &str) -> Point {
        match text.rsplit_once('\n') {
            Some((_, last)) => {
                Point { line: self.start.line + text.matches('\n').count(), byte: last.len() }
            }
            None => Point { byte: self.start.byte + text.len(), ..self.start },
        }
    }
}

fn line_start(text: &[char], offset: usize) -> usize {
    text[..offset].iter().rposition(|&it| it == '\n').map_or(0, |at| at + 1)
}

/// Where the cursor stood for a change of `span`. `None` for a change of whole lines.
fn origin(text: &[char], span: &Span, change: &Keystroke) -> Option<usize> {
    let is_start = |offset: usize| line_start(text, offset) == offset;
    let is_end = |offset: usize| text.get(offset).is_none_or(|&it| it == '\n');
    let is_edge = |offset| is_start(offset) || is_end(offset);
    let told = change.origin.map(|origin| (span.start + origin).min(span.end));
    let is_deletion = change.inserted.is_empty();
    match &text[span.clone()] {
        [] if is_end(span.start) && change.inserted.starts_with('\n') => None,
        [] => Some(span.start),
        // Untold, these are taken for the Backspace that would do harm, and not for Delete.
        ['\n'] if is_deletion && !is_start(span.start) => told.or(Some(span.end)),
        ['|']
            if is_deletion
                && span.end - line_start(text, span.start) == Field::State.span().start =>
        {
            told.or(Some(span.end))
        }
        _ if is_edge(span.start) && is_edge(span.end) => None,
        removed if removed.contains(&'\n') => told,
        _ => told.or(Some(span.start)),
    }
}

impl Replay<'_> {
    /// Takes out the region that holds `line`, which is or would be at `place` in the list.
    fn take(&mut self, place: usize, line: usize, above: (usize, usize), step: usize) -> Region {
        let is_there = self.regions.get(place).is_some_and(|region| region.first <= line);
        let found = if is_there { self.regions.remove(place) } else { None };
        let mut region = found.unwrap_or_else(|| {
            let original = line - above.0 + above.1;
            let text = self.before.line(original);
            let typed: Vec<char> = String::from_utf8_lossy(&text).chars().collect();
            Region {
                first: line,
                followed_by: original + 1,
                meant: typed.clone(),
                typed,
                ..Region::default()
            }
        });
        region.begin(step);
        region
    }

    fn play(&mut self, change: &Keystroke, step: usize, cursors: &[Point]) {
        let (start, end) = (change.start, change.end_of(&change.removed));
        let place = self.regions.partition_point(|region| region.end() <= start.line);
        let previous = place.checked_sub(1).map(|place| &self.regions[place]);
        let above = previous.map_or((0, 0), |region| (region.end(), region.followed_by));
        let mut region = self.take(place, start.line, above, step);
        let offset = region.offset_of(start);
        let typed = offset..offset + change.removed.chars().count();
        let (mut next_line, mut far_end) = (region.end(), None);
        while next_line <= end.line {
            let mut next = self.take(place, next_line, (next_line, region.followed_by), step);
            if change.removed == "\n" {
                next.take_in_above();
            }
            (next_line, far_end) =
                (next.end(), Some(region.meant.len() + 1 + next.locate(next.offset_of(end), step)));
            region.join(next);
        }
        let meant = match far_end {
            // A lone line end is what Delete finds once it has eaten the rest of the line.
            Some(far_end) if change.removed != "\n" => {
                region.locate(offset, step).min(far_end)..far_end
            }
            _ => region.locate_span(&typed, step),
        };
        let ends_at_cursor = cursors.contains(&change.end_of(&change.inserted));
        self.apply(&mut region, typed, meant, change, ends_at_cursor);
        let added = region.end() as isize - next_line as isize;
        if added != 0 {
            self.regions
                .range_mut(place..)
                .for_each(|it| it.first = it.first.wrapping_add_signed(added));
        }
        for (place, line) in (place..).zip(region.split(offset == 0)) {
            self.regions.insert(place, line);
        }
    }

    fn apply(
        &mut self,
        region: &mut Region,
        typed: Span,
        meant: Span,
        change: &Keystroke,
        ends_at_cursor: bool,
    ) {
        let inserted = &change.inserted;
        let (count, limit) = (inserted.chars().count(), region.typed.len());
        region.typed.splice(typed.start.min(limit)..typed.end.min(limit), inserted.chars());
        region.carets.retain(|caret| !(typed.start..=typed.end).contains(&caret.typed));
        for caret in region.carets.iter_mut().filter(|caret| caret.typed > typed.end) {
            caret.typed = caret.typed + count - typed.len();
        }
        let (typed, step) = (typed.start + count, region.step);
        // Typing alone cannot change a given, or join lines, and leave the line sound; an action can.
        let changes_givens = (meant.start < Field::Pattern.span().end || !region.above.is_empty())
            && region.carets.iter().any(|caret| caret.step == step);
        let is_action = region.was_settled
            && (changes_givens || change.removed.contains('\n'))
            && Record::parse(String::from_iter(&region.typed).as_bytes()).is_sound();
        if !is_action && let Some(caret) = self.play_cells(region, &meant, change, ends_at_cursor) {
            return region.carets.push(Caret { typed, meant: caret, next: meant.end, step });
        }
        region.is_plain = true;
        for caret in region.carets.iter_mut().filter(|caret| caret.typed > typed) {
            caret.meant = (caret.meant + count).saturating_sub(meant.len());
        }
        if region.was_settled {
            // An action that rewrites a board also changes Type, and all of it is meant as it stands.
            (region.meant, region.above, region.below) =
                (region.typed.clone(), String::new(), String::new());
            self.remark = None;
        } else {
            let end = meant.start + count;
            region.meant.splice(meant, inserted.chars());
            region.carets.push(Caret { typed, meant: end, next: end, step });
        }
    }

    /// Returns the caret, or `None` if the change is plain text.
    fn play_cells(
        &mut self,
        region: &mut Region,
        span: &Span,
        change: &Keystroke,
        ends_at_cursor: bool,
    ) -> Option<usize> {
        if region.is_plain {
            return None;
        }
        let origin = origin(&region.meant, span, change)?;
        let start = line_start(&region.meant, origin);
        let line: String = region.meant[start..].iter().take_while(|&&it| it != '\n').collect();
        let record = Record::parse(line.as_bytes());
        let before = record.id.and(record.board)?;
        let typed = Typed {
            span: span.start.saturating_sub(start)..span.end - start,
            inserted: &change.inserted,
            origin: origin - start,
            ends_at_cursor,
        };
        match meaning::of(&before, typed)? {
            Meaning::Refused(cells) => {
                self.remark = Some(KeyRemark::Refused(Refusal::NotAPuzzle { cells }));
                Some(span.start)
            }
            Meaning::NewBoards { boards, unread } => {
                let ids: Vec<Id> = boards.iter().map(|_| self.next_id()).collect();
                for (board, id) in boards.iter().zip(&ids) {
                    region.below += &format!("\n{}", board.line(id));
                }
                for line in unread {
                    region.below += &format!("\n{line}");
                }
                if let Some(id) = ids.first() {
                    self.remark = Some(KeyRemark::Pasted { count: ids.len(), id: id.clone() });
                }
                Some(span.start)
            }
            // The old board goes above, so that the cursor stays on the new one for the next digit.
            Meaning::Cells { board, caret, .. } if play::is_another_board(&before, &board) => {
                let id = self.next_id();
                region.meant.splice(start..start + line.len(), board.line(&id).chars());
                self.remark = Some(KeyRemark::NewPuzzle(id));
                let old = format!("{line}\n");
                if start == 0 {
                    region.above += &old;
                    return Some(caret);
                }
                region.meant.splice(start..start, old.chars());
                Some(start + old.len() + caret)
            }
            Meaning::Cells { board, caret, was_blocked } => {
                region.meant.splice(start..start + ID_START, board.fields().chars());
                if was_blocked && board == before {
                    self.remark.get_or_insert(KeyRemark::GivenStays);
                }
                Some(start + caret)
            }
        }
    }

    fn next_id(&mut self) -> Id {
        let id = self.free_id.take().unwrap_or_else(|| {
            let old =
                (0..self.before.line_count()).map(|index| likely_id(&self.before.line(index)));
            let new =
                self.regions.iter().map(|it| likely_id(String::from_iter(&it.meant).as_bytes()));
            old.chain(new).flatten().max().map_or(Id::FIRST, |highest| highest.next())
        });
        self.free_id = Some(id.next());
        id
    }
}
