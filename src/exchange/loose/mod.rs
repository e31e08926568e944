//! The general reader, for grids in loose text.
//!
//! A line is cut into cells by its `frame`, as a `sheet`, or by its `words`. With enough of them it is a
//! `whole` puzzle, and otherwise a `row`. A `passage` of rows is parted into `stacks` of nine, in which
//! `columns` finds the grid. The rest is `leftovers`, which are named if they could hold a puzzle.

mod columns;
mod frame;
mod leftovers;
mod passage;
mod row;
mod sheet;
mod slots;
mod stacks;
mod typed;
mod whole;
mod words;

pub use leftovers::{Leftovers, Tally};
pub use passage::Passage;
pub use row::Row;
pub use slots::{Proof, Slot};
pub use whole::plain;

use super::collector::Collector;
use super::found::{Doubt, Origin};
use crate::record::MAX_LINE_BYTES;
use passage::{BLANK_LINE, RULE};
use row::NARROWEST_PUZZLE;
use sheet::Fields;
use typed::Typed;

#[derive(Default)]
pub struct Loose {
    passage: Passage,
    header_width: usize,
}

impl Loose {
    /// Ends the grid under way, if any.
    pub fn finish(&mut self, collector: &mut Collector) {
        self.passage.finish(collector);
    }

    pub fn read(&mut self, number: usize, line: &str, collector: &mut Collector) {
        if line.trim().is_empty() && !line.contains('\t') {
            return self.passage.widen_gap(BLANK_LINE);
        }
        let code = without_comment(line);
        let typed = match plain(line) {
            Some(grid) => {
                self.finish(collector);
                return collector.add(number..number + 1, grid);
            }
            None if line.len() > MAX_LINE_BYTES => {
                self.finish(collector);
                return collector.refuse(number, Doubt::LongLine);
            }
            None if whole::is_on(line) => {
                self.finish(collector);
                let origin = collector.origin;
                collector.origin =
                    if code.is_empty() && !is_numbered(line) { Origin::Comment } else { origin };
                whole::read_line(number, line, collector);
                return collector.origin = origin;
            }
            None if code.is_empty() && self.passage.is_inside_grid() => {
                self.passage.widen_gap(BLANK_LINE);
                return collector.pass_over(number, Tally::of_text(line));
            }
            None if code.is_empty() => Typed::Text,
            None => self.cells(number, code),
        };
        match typed {
            Typed::Row(row) => self.passage.push(row, collector),
            Typed::Rule => self.passage.widen_gap(RULE),
            Typed::Text => {
                self.finish(collector);
                collector.pass_over(number, Tally::of_text(line));
            }
            Typed::Puzzles(strips) => {
                self.finish(collector);
                strips.iter().for_each(|strip| whole::read_strip(number, strip, collector));
            }
        }
    }

    fn cells(&mut self, number: usize, line: &str) -> Typed {
        match frame::row(line).map(Fields::Cells).or_else(|| sheet::read(line)) {
            Some(Fields::Header(width)) => {
                self.header_width = width;
                Typed::Puzzles(Vec::new())
            }
            Some(Fields::Cells(slots))
                if slots.iter().skip(NARROWEST_PUZZLE).any(|&it| it != Slot::Blank) =>
            {
                Typed::Puzzles(sheet::puzzles(&slots, slots.len() == self.header_width))
            }
            Some(Fields::Cells(mut slots)) => {
                slots.truncate(NARROWEST_PUZZLE);
                Typed::Row(Row::new(number, slots))
            }
            None => typed::read(number, line),
        }
    }
}

/// A sign starts a comment at the start of a line, or after a whole row. Elsewhere it may be an empty cell.
fn without_comment(line: &str) -> &str {
    let start = line.trim_start_matches([' ', '\t', '"']);
    let is_row = start.matches('#').count() > 1 && !start.contains(char::is_alphabetic);
    if start.starts_with("//") || start.starts_with('#') && !is_row {
        return "";
    }
    let starts_comment = |sign: &str| {
        let (code, comment) = line.split_at(line.find(sign)?);
        let cells = comment.matches(|it: char| it.is_numeric() || it == '.').count();
        let has_words = comment.matches(char::is_alphabetic).count() > 1;
        let is_set_off =
            code.ends_with([' ', '\t', ',', ';', ']', '}', ')']) || sign.starts_with(' ');
        let is_after_row = || match sheet::read(code) {
            Some(Fields::Cells(slots)) => slots.len() >= 9,
            _ => code.matches(|it: char| it != ' ' && slots::is_cell(it)).count() >= 9,
        };
        let is_comment = sign.starts_with('/')
            || has_words
            || !code.contains(sign.trim()) && comment.trim().len() > sign.len() && is_after_row();
        (is_set_off && cells < 9 && is_comment).then_some(code)
    };
    let codes = ["//", "/*", "#", " -- ", "<-", "%"].into_iter().filter_map(starts_comment);
    let dash = line.rsplit_once(" - ").filter(|it| {
        it.1.matches(char::is_alphabetic).count() > 2 && !it.1.contains(char::is_numeric)
    });
    codes.chain(dash.map(|it| it.0)).min_by_key(|code| code.len()).unwrap_or(line)
}

/// `#12` numbers a puzzle.
fn is_numbered(line: &str) -> bool {
    words::split(line)[0].text.strip_prefix('#').is_some_and(|number| number.parse::<u32>().is_ok())
}

/// What a JSON value leaves for the list or object around it to account for.
pub enum Node {
    Cell(Slot),
    Row(Row),
    Entered,
}

/// A JSON string, or the text of a number or a constant.
pub fn string(line: usize, text: &str, collector: &mut Collector) -> Node {
    match Slot::of(text.trim()) {
        Slot::Blank if text.len() < 9 => return Node::Cell(Slot::Symbol('.')),
        slot @ Slot::Symbol(_) if text.len() != 9 || slot == Slot::Symbol('.') => {
            return Node::Cell(slot);
        }
        Slot::Number if text.len() < 8 => return Node::Cell(Slot::Number),
        _ => {}
    }
    let text = if words::has_spaces_for_blanks(text) { &format!("\"{text}\"") } else { text };
    if text.len() < NARROWEST_PUZZLE && !text.contains('\n') && !whole::is_on(text) {
        let Typed::Row(row) = typed::read(line, text) else {
            collector.pass_over(line, Tally::of_text(text));
            return Node::Cell(Slot::Word);
        };
        return Node::Row(row);
    }
    let mut loose = Loose::default();
    text.lines().for_each(|part| loose.read(line, part, collector));
    loose.finish(collector);
    Node::Entered
}

/// The cells of a JSON list.
pub fn list(line: usize, cells: Vec<Slot>, collector: &mut Collector) -> Node {
    if cells.iter().filter(|&&slot| slot == Slot::Word).count() * 2 >= cells.len() {
        collector.pass_over_cells(line, &cells);
    } else if cells.len() >= NARROWEST_PUZZLE {
        whole::read_cells(line, &cells, collector);
    } else {
        return Node::Row(Row::new(line, cells));
    }
    Node::Entered
}
