//! JSON by its structure, whatever its keys: a list of cells is a row or a puzzle, and nine rows are a grid.
//!
//! No tree is built, so memory goes with the puzzles found, not with the values.

use std::cell::Cell;
use std::{fmt, io};

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;

use super::found::{Doubt, Puzzle};
use super::labels::{self, Context, Role};
use super::ledger::{Ledger, Proof};
use super::leftovers::Tally;
use super::lines::LineCounter;
use super::passage::Passage;
use super::row::{NARROWEST_PUZZLE, Row};
use super::slots::Slot;
use super::text::Text;
use super::typed::{self, Typed};
use super::{one_line, tokens};
use crate::record::MAX_LINE_BYTES;
use crate::sudoku::Grid;

const MAX_DEPTH: usize = 100;
/// The cells of a flat list that are kept: 10,000 grids' worth.
const MAX_CELLS: usize = 810_000;

pub struct Broken {
    /// How far the text was JSON.
    pub offset: usize,
    pub cause: String,
}

/// The length of the value that `text` starts with.
pub fn length(text: &str) -> Result<usize, Broken> {
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let Some(Err(error)) = values.next() else { return Ok(values.byte_offset()) };
    let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines_before.map(str::len).sum::<usize>() + error.column();
    Err(Broken { offset, cause: error.to_string() })
}

/// Whether the value is at most one row, whose grid goes on in the lines around it.
pub fn is_small(value: &str) -> bool {
    let is_flat = || value.starts_with('[') && !value[1..].contains(['[', '{']);
    value.len() < 81 || is_flat() && value.split_whitespace().map(str::len).sum::<usize>() < 81
}

/// `value` has the `length` of one. `strings` is kept between values, as it is costly to build.
pub fn read(value: &str, first_line: usize, strings: &mut Text, ledger: &mut Ledger) {
    let taken = Cell::new(0);
    let lines = LineCounter::new(value, first_line);
    let mut walk = Walk { value, taken: &taken, lines, strings, ledger, depth: 0 };
    let mut parser = Deserializer::from_reader(Counted { bytes: value.as_bytes(), taken: &taken });
    match (&mut walk).deserialize(&mut parser) {
        Ok(Node::Row(row)) => {
            let mut passage = Passage::default();
            passage.push(row, walk.ledger);
            passage.finish(walk.ledger);
        }
        Ok(Node::Cell(_) | Node::Entered) => {}
        Err(error) => {
            let reason = if walk.depth > MAX_DEPTH {
                Doubt::DeepJson { levels: MAX_DEPTH }
            } else {
                Doubt::BrokenJson(error.to_string())
            };
            let line = walk.line();
            walk.ledger.refuse(line, reason);
        }
    }
    ledger.start_record(Role::Unknown, false);
}

/// Shows how far the parser has read, which it does not tell its visitor.
struct Counted<'a> {
    bytes: &'a [u8],
    taken: &'a Cell<usize>,
}

impl io::Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some(place), Some(&byte)) = (buffer.first_mut(), self.bytes.get(self.taken.get()))
        else {
            return Ok(0);
        };
        *place = byte;
        self.taken.set(self.taken.get() + 1);
        Ok(1)
    }
}

/// What a value leaves for the list or object around it to account for.
enum Node {
    Cell(Slot),
    Row(Row),
    Entered,
}

struct Walk<'a> {
    value: &'a str,
    taken: &'a Cell<usize>,
    lines: LineCounter<'a>,
    strings: &'a mut Text,
    ledger: &'a mut Ledger,
    depth: usize,
}

impl Walk<'_> {
    fn line(&mut self) -> usize {
        self.lines.line_at(self.taken.get().saturating_sub(1))
    }

    fn descend<E: de::Error>(&mut self) -> Result<(), E> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(E::custom("too deep")) } else { Ok(()) }
    }

    fn string(&mut self, text: &str) -> Node {
        let line = self.line();
        let slot = Slot::of(text.trim());
        if text.len() < 9 && slot == Slot::Blank {
            return Node::Cell(Slot::Symbol('.'));
        }
        if slot.is_symbol() && text.len() != 9 {
            return Node::Cell(slot);
        }
        let is_spaced = text.len() <= MAX_LINE_BYTES && tokens::has_spaces_for_blanks(text);
        let text = if is_spaced { &format!("\"{text}\"") } else { text };
        if text.len() < NARROWEST_PUZZLE && !text.contains('\n') {
            let words = tokens::split(text);
            match typed::read(line, &words) {
                _ if words.iter().any(one_line::is_whole) => {}
                Typed::Row(row) if slot == Slot::Number && row.slots.len() < 8 => {
                    return Node::Cell(slot);
                }
                Typed::Row(row) => return Node::Row(row),
                _ => {
                    self.ledger.pass_over(line, Tally::of_text(text));
                    return Node::Cell(Slot::Word);
                }
            }
        }
        text.lines().for_each(|part| self.strings.read(line, part, self.ledger));
        self.strings.finish(self.ledger);
        Node::Entered
    }

    /// However they are laid out, notes count as one grid of marks, which needs a puzzle beside it.
    fn notes<'de, A: MapAccess<'de>>(&mut self, object: &mut A) -> Result<Node, A::Error> {
        let line = self.line();
        let outer = std::mem::take(self.ledger);
        let node = object.next_value_seed(&mut *self);
        let mut notes = std::mem::replace(self.ledger, outer);
        notes.close_leftovers();
        let (grids, others): (Vec<_>, Vec<_>) = notes.grids.into_iter().partition(|grid| {
            grid.context.role != Role::Marks && Proof::NoClash.holds_for(&grid.givens)
        });
        if !others.is_empty() || !notes.unreadable.is_empty() {
            self.ledger.add_marks(line..line + 1, Grid::EMPTY);
        }
        // A proper grid among them may be another puzzle, so it is judged like any other.
        let context = Context { role: Role::Unknown, ..self.ledger.context };
        grids.into_iter().for_each(|grid| self.ledger.push(Puzzle { context, ..grid }));
        node.map(|_| Node::Entered)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Walk<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<Node, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Walk<'_> {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Cell(Slot::Symbol('.')))
    }

    fn visit_bool<E>(self, is_set: bool) -> Result<Node, E> {
        Ok(Node::Cell(Slot::Symbol(if is_set { '1' } else { '0' })))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Node, E> {
        let digit = u32::try_from(number).ok().and_then(|number| char::from_digit(number, 10));
        Ok(Node::Cell(digit.map_or(Slot::Number, Slot::Symbol)))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Node, E> {
        Ok(Node::Cell(Slot::of(&number.to_string())))
    }

    /// A puzzle written as a number is too long for one, so its digits are taken from the text.
    fn visit_f64<E>(self, number: f64) -> Result<Node, E> {
        if number < 1e29 {
            return Ok(Node::Cell(Slot::of(&number.to_string())));
        }
        let is_in_number = |symbol: char| symbol.is_ascii_digit() || "eE+.".contains(symbol);
        let before = self.value.get(..self.taken.get() - 1).unwrap_or_default();
        Ok(self.string(before.rsplit(|symbol| !is_in_number(symbol)).next().unwrap_or_default()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(self.string(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        self.descend()?;
        let (line, context) = (self.line(), self.ledger.context);
        let (mut slots, mut cells, mut rows) = (Vec::new(), 0, Passage::default());
        loop {
            // The items of a list are not fields of one record.
            self.ledger.start_record(context.role, true);
            match list.next_element_seed(&mut *self)? {
                Some(Node::Cell(slot)) => {
                    cells += 1;
                    if cells <= MAX_CELLS {
                        slots.push(slot);
                    }
                }
                Some(Node::Row(row)) => rows.push(row, self.ledger),
                Some(Node::Entered) => {}
                None => break,
            }
        }
        self.depth -= 1;
        self.ledger.context = context;
        rows.finish(self.ledger);
        if slots.iter().filter(|&&slot| slot == Slot::Word).count() * 2 >= slots.len() {
            slots.iter().for_each(|&slot| self.ledger.pass_over(line, Tally::of_slot(slot)));
        } else if cells > MAX_CELLS {
            self.ledger.refuse(line, Doubt::PuzzleLength { cells, may_have_lost_zeros: false });
        } else if cells >= NARROWEST_PUZZLE {
            one_line::read_cells(line, &slots, Proof::None, self.ledger);
        } else {
            return Ok(Node::Row(Row::new(line, slots)));
        }
        Ok(Node::Entered)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Node, A::Error> {
        self.descend()?;
        let outer = self.ledger.context;
        // A difficulty names the object, not each grid in it.
        let role = if outer.role == Role::Graded { Role::Unknown } else { outer.role };
        self.ledger.start_record(role, true);
        let (context, mut rows) = (self.ledger.context, Passage::default());
        while let Some(key) = object.next_key::<String>()? {
            let role = match labels::role(&key) {
                Role::Unknown => context.role,
                role => role,
            };
            self.ledger.context = Context { role, ..context };
            if key.len() >= NARROWEST_PUZZLE {
                self.string(&key);
            }
            // Numbered keys make the object a list.
            if key.contains(char::is_numeric) {
                self.ledger.start_record(role, true);
            }
            let node = if labels::names_notes(&key) {
                self.notes(&mut object)?
            } else {
                object.next_value_seed(&mut *self)?
            };
            match node {
                Node::Cell(slot) => {
                    let line = self.line();
                    self.ledger.pass_over(line, Tally::of_slot(slot));
                }
                Node::Row(row) => rows.push(Row { is_named: true, ..row }, self.ledger),
                Node::Entered => {}
            }
        }
        self.depth -= 1;
        self.ledger.context = outer;
        rows.finish(self.ledger);
        Ok(Node::Entered)
    }
}
