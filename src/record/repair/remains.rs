//! What is left of known boards on a line that was cut short, or partly overwritten with NULs.
//!
//! Such damage moves nothing, so a line's start and its end can be laid over the board that it was.

use rustc_hash::FxHashMap;

use crate::record::{Board, Field, ID_START, Id, Kind};
use crate::sudoku::Cell;

/// A cut Pattern is compared with so many boards. It is nearly always the first one's.
const PATTERNS_COMPARED: usize = 1000;

/// Boards that the file had, and that none of its sound lines holds.
pub struct MissingBoards<'a> {
    boards: &'a [(Board, Id)],
    patterns: Vec<String>,
    by_pattern: FxHashMap<Vec<u8>, Vec<usize>>,
    by_id: FxHashMap<&'a Id, usize>,
}

impl<'a> MissingBoards<'a> {
    pub fn new(boards: &'a [(Board, Id)], missing: impl Iterator<Item = usize>) -> Self {
        let (mut patterns, mut by_id) = (Vec::new(), FxHashMap::default());
        let mut by_pattern = FxHashMap::<_, Vec<usize>>::default();
        for index in missing {
            let pattern = boards[index].0.fields()[Field::Pattern.span()].to_owned();
            by_pattern.entry(pattern.clone().into()).or_default().push(index);
            by_id.insert(&boards[index].1, index);
            patterns.push(pattern);
        }
        patterns.truncate(PATTERNS_COMPARED);
        MissingBoards { boards, patterns, by_pattern, by_id }
    }

    /// Each board that has left a trace on `line`, by its index, with what survived in place of what it had.
    /// `None` if the line holds anything else.
    pub fn on(&self, line: &[u8]) -> Option<Vec<(usize, Board)>> {
        let head = line.split(|&byte| byte == 0).next()?;
        let tail = memchr::memrchr(0, line).map_or(&[][..], |last| &line[last + 1..]);
        if line[head.len()..line.len() - tail.len()].iter().any(|&byte| byte != 0) {
            return None;
        }
        let mut found = self.starting_with(head)?;
        if let Some(bar) = memchr::memrchr(b'|', tail) {
            let index = *self.by_id.get(&Id::parse(&tail[bar + 1..])?)?;
            let board = found.pop_if(|it| it.0 == index).map_or(self.boards[index].0, |it| it.1);
            found.push((index, overlaid(&board, ID_START.checked_sub(bar + 1)?, &tail[..=bar])?));
        } else if !tail.iter().all(u8::is_ascii_digit) {
            return None;
        }
        Some(found)
    }

    /// Part of a Pattern holds no progress, so it is enough that some board has it.
    fn starting_with(&self, head: &[u8]) -> Option<Vec<(usize, Board)>> {
        let Some(pattern) = head.get(Field::Pattern.span()) else {
            let is_known = self.patterns.iter().any(|it| it.as_bytes().starts_with(head));
            return (is_known || head.is_empty()).then(Vec::new);
        };
        let (fields, id) = head.split_at(head.len().min(ID_START));
        let fit = |&index: &usize| {
            let (board, whole_id) = &self.boards[index];
            let is_its_id = Id::parse(id).map_or(id.is_empty(), |id| {
                whole_id.to_string().starts_with(id.to_string().trim_start_matches('0'))
            });
            Some((index, overlaid(board, 0, fields).filter(|_| is_its_id)?))
        };
        self.by_pattern.get(pattern)?.iter().find_map(fit).map(|found| vec![found])
    }
}

/// `board`, with the entries that `piece` shows. That stood at `start` on the line. `None` if it is not of this puzzle.
fn overlaid(board: &Board, start: usize, piece: &[u8]) -> Option<Board> {
    let at = |offset: usize| piece.get(offset.checked_sub(start)?).copied();
    let (mut result, fields) = (*board, board.fields());
    let is_as_it_was = |offset: usize| at(offset).is_none_or(|it| it == fields.as_bytes()[offset]);
    if !Field::Pattern.span().chain(Field::ALL.map(|field| field.span().end)).all(is_as_it_was) {
        return None;
    }
    for cell in Cell::all() {
        let [kind, state] = [Field::Type, Field::State].map(|field| field.cell_span(cell).start);
        if board.kind(cell) == Kind::Given {
            (is_as_it_was(kind) && is_as_it_was(state)).then_some(())?;
            continue;
        }
        let kind = at(kind).map_or(Some(None), |it| Kind::from_letter(it.into()).map(Some))?;
        match (kind, at(state)) {
            (Some(Kind::Given), _) => return None,
            (None | Some(Kind::Empty), Some(b' ')) | (Some(Kind::Empty), None) => {
                result.set(cell, Kind::Empty, 0)
            }
            (None, Some(digit @ b'1'..=b'9')) if digit - b'0' == board.state()[cell] => {}
            (None | Some(Kind::Entry | Kind::Hint), Some(digit @ b'1'..=b'9')) => {
                result.set(cell, kind.unwrap_or(Kind::Entry), digit - b'0')
            }
            (_, None) => {}
            _ => return None,
        }
    }
    Some(result)
}
