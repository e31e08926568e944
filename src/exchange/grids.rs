//! Gathering rows into grids. Rows are never made up, nor borrowed from the next grid.

use super::found::Doubt;
use super::row::{Content, Row, Slot};
use super::{Found, Puzzle, Unreadable, columns};

/// The lines since the last title or other text.
#[derive(Default)]
pub struct Passage {
    lines: Vec<(usize, Content)>,
    has_dash_cells: bool,
}

impl Passage {
    pub fn push(&mut self, index: usize, line: &str, content: Content) {
        self.has_dash_cells |= matches!(content, Content::Row(_)) && line.contains('-');
        self.lines.push((index, content));
    }

    /// Reads its grids into `found`, and starts afresh.
    pub fn finish(&mut self, found: &mut Found) {
        let mut blocks = std::mem::take(self).blocks();
        // Stray blank lines and comments do not break up the only nine rows there are.
        let rows = blocks.iter().flatten();
        if rows.clone().count() == 9 && !rows.clone().any(|row| row.is_blank() || is_heading(row)) {
            blocks = vec![blocks.concat()];
        }
        let mut blocks = blocks.into_iter().peekable();
        while let Some(mut rows) = blocks.next() {
            // Blank lines may set off the bands of a grid, or every row.
            let size = rows.len();
            if size == 1 && is_heading(&rows[0]) && blocks.peek().is_some_and(|b| b.len() > 1) {
                continue;
            }
            let band = if size == 4 && is_heading(&rows[0]) { 3 } else { size };
            while matches!(band, 1 | 3)
                && let Some(more) = blocks.next_if(|next| next.len() == band)
            {
                rows.extend(more);
            }
            // Its real first row may be among those that were just refused.
            let last_read = found.puzzles.last().map(|puzzle| puzzle.lines.start);
            if rows.len() == 9
                && rows[0].is_blank()
                && found.unreadable.last().map(|fault| fault.line) > last_read
            {
                found.unreadable.push(miscounted(&rows));
                continue;
            }
            // Grids with bands have only their count to part them, so one fault spoils them all.
            match grids(&rows) {
                Ok(grids) => grids.into_iter().for_each(|grid| found.add(grid)),
                Err(fault) => found.unreadable.push(fault),
            }
        }
    }

    /// The runs of rows between blank lines.
    fn blocks(self) -> Vec<Vec<Row>> {
        let row = |(line, content): &(usize, Content)| match content {
            Content::Row(slots) => Some(Row { line: *line, slots: slots.clone() }),
            _ => None,
        };
        let rows: Vec<Row> = self.lines.iter().filter_map(row).collect();
        let blanks_are_cells = rows.iter().any(Row::has_gap);
        let is_trimmed =
            blanks_are_cells && rows.iter().all(|row| row.slots.last() != Some(&Slot::Blank));
        let span = rows.first().zip(rows.last()).map_or(0, |(a, b)| b.line - a.line + 1);
        let inside = rows.first().map_or(0..0, |first| first.line..first.line + span);
        let mut blocks = vec![Vec::new()];
        for (line, content) in self.lines {
            let slots = match content {
                Content::Row(slots) => Some(slots)
                    .filter(|slots| blanks_are_cells || slots.iter().any(|&s| s != Slot::Blank)),
                Content::Dashes if self.has_dash_cells => Some(vec![Slot::Digit(0); 9]),
                Content::Dashes | Content::Rule => continue,
                Content::LoneDigit(digit) if is_trimmed => Some(vec![Slot::Digit(digit)]),
                Content::Empty if is_trimmed && span == 9 && inside.contains(&line) => Some(vec![]),
                Content::LoneDigit(_) | Content::Empty | Content::Text => None,
            };
            match (slots, blocks.last_mut()) {
                (Some(slots), Some(block)) => block.push(Row { line, slots }),
                (None, Some(block)) if block.is_empty() => {}
                _ => blocks.push(Vec::new()),
            }
        }
        blocks.retain(|block| !block.iter().all(Row::is_blank));
        blocks
    }
}

/// Whether the row could number the columns.
fn is_heading(row: &Row) -> bool {
    let names = row.slots.iter().copied().filter(|slot| matches!(slot, Slot::Digit(_)));
    columns::is_numbering(names)
}

type Attempt = Result<Puzzle, Unreadable>;

/// An error here is about the count of rows, and an inner one about a single grid.
fn grids(rows: &[Row]) -> Result<Vec<Attempt>, Unreadable> {
    let first = rows.iter().position(|row| !row.is_blank()).unwrap_or(0);
    if !rows.get(first).is_some_and(is_heading) {
        return Ok(nines(rows)?.into_iter().map(puzzle).collect());
    }
    // A real row of 1 to 9 clashes with nothing below it.
    if let Ok(nines) = nines(rows)
        && columns::grid(nines[0]).is_ok_and(|grid| grid.conflicts().is_empty())
    {
        return Ok(nines.into_iter().map(puzzle).collect());
    }
    if rows.len() == first + 1 {
        return Ok(Vec::new());
    }
    Ok(nines(&rows[first + 1..])?.into_iter().map(puzzle).collect())
}

fn puzzle(rows: &[Row]) -> Attempt {
    Ok(Puzzle { lines: rows[0].line..rows[8].line + 1, givens: columns::grid(rows)? })
}

/// The rows of each grid: at least one.
fn nines(rows: &[Row]) -> Result<Vec<&[Row]>, Unreadable> {
    if rows.len() == 9 || rows.len().is_multiple_of(9) && !rows.iter().any(Row::is_blank) {
        return Ok(rows.chunks(9).collect());
    }
    // In a spreadsheet, blank rows lie around grids as well as in them.
    let (mut nines, mut rest) = (Vec::new(), rows);
    while let Some(start) = rest.iter().position(|row| !row.is_blank()) {
        rest = &rest[start..];
        let ends_clearly = rest.get(8).is_some_and(|last| !last.is_blank())
            && rest.get(9).is_none_or(Row::is_blank);
        if !ends_clearly {
            return Err(miscounted(rows));
        }
        nines.push(&rest[..9]);
        rest = &rest[9..];
    }
    if nines.is_empty() { Err(miscounted(rows)) } else { Ok(nines) }
}

fn miscounted(all: &[Row]) -> Unreadable {
    let first = all.iter().find(|row| !row.is_blank()).unwrap_or(&all[0]).line;
    let last = all[all.len() - 1].line;
    let is_short = |row: &&Row| row.slots.len() < 9;
    if !all.iter().any(Row::has_gap)
        && let Some(row) = all.iter().find(is_short)
    {
        return columns::miscounted(row, 0);
    }
    let reason = match all {
        _ if all.iter().any(Row::is_blank) => Doubt::BlankRows { last_line: last + 1 },
        [row] if row.slots.len() != 9 => Doubt::LoneRow { cells: row.slots.len() },
        _ => Doubt::RowCount(all.len()),
    };
    Unreadable::new(first, reason)
}
