//! JSON by its structure, whatever its keys: a list of cells is a row or a puzzle, and nine rows are a grid.

use std::fmt;

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Result};

use crate::exchange::collector::Collector;
use crate::exchange::found::{Doubt, Origin};
use crate::exchange::lines::Lines;
use crate::exchange::loose::{self, Loose, Node, Passage, Row, Slot};
use crate::record::MAX_LINE_BYTES;
use crate::sudoku::Grid;

const MAX_DEPTH: usize = 100;
/// How far into a line its JSON may start, after a name.
const LONGEST_NAME: usize = 100;
/// Under such a key, what is no grid is the player's notes, which come in too many shapes to read.
const NOTES: [&str; 7] = ["candidates", "pencil", "marks", "notes", "history", "moves", "steps"];

#[derive(Default)]
pub struct Reader {
    /// What is left after a text that failed as JSON. Trying that again would take quadratic time.
    after_failure: Option<usize>,
    objects: usize,
}

impl Reader {
    /// Takes the value that starts on this line, unless it is only a row of a grid in the lines around it.
    pub fn read(
        &mut self,
        lines: &mut Lines,
        loose: &mut Loose,
        collector: &mut Collector,
    ) -> bool {
        let is_new = |text: &&str| self.after_failure.is_none_or(|left| text.len() <= left);
        let Some(text) = opening(lines.rest).filter(is_new) else { return false };
        let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
        let (error, (value, rest)) =
            (values.next().and_then(Result::err), text.split_at(values.byte_offset()));
        let is_row = !value.get(1..).unwrap_or_default().contains(['[', '{'])
            && value.split_whitespace().map(str::len).sum::<usize>() < 81;
        if let Some(error) = error {
            let before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
            self.after_failure = Some(
                text.len().saturating_sub(before.map(str::len).sum::<usize>() + error.column()),
            );
            if lines.peek().is_some_and(|line| line.len() > MAX_LINE_BYTES) {
                collector.refuse(
                    lines.number,
                    Doubt::Broken { format: "JSON", cause: error.to_string() },
                );
                return lines.next().is_some();
            }
        }
        if value.len() < 81 || is_row {
            return false;
        }
        loose.finish(collector);
        if depth(value) > MAX_DEPTH {
            collector.refuse(lines.number, Doubt::TooMany);
        } else {
            let mut walk = Walk { lines, collector, objects: &mut self.objects };
            walk.all([("", value)].into_iter(), false);
            collector.object = 0;
        }
        lines.reach(rest.strip_prefix(',').unwrap_or(rest));
        true
    }
}

/// From the bracket that opens the line, or follows `name =`.
fn opening(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '\t']);
    let at = text.bytes().take(LONGEST_NAME).position(|byte| b"[{\r\n#/".contains(&byte))?;
    let name = text[..at].trim_end();
    Some(&text[at..])
        .filter(|rest| rest.starts_with(['[', '{']) && (name.is_empty() || name.ends_with('=')))
}

fn depth(value: &str) -> usize {
    let outside_strings = value.replace("\\\\", "").replace("\\\"", "");
    let depths =
        outside_strings.split('"').step_by(2).flat_map(str::bytes).scan(0, |depth, byte| {
            *depth =
                *depth + usize::from(b"[{".contains(&byte)) - usize::from(b"]}".contains(&byte));
            Some(*depth)
        });
    depths.max().unwrap_or(0)
}

struct Walk<'a, 'text> {
    lines: &'a mut Lines<'text>,
    collector: &'a mut Collector,
    objects: &'a mut usize,
}

impl Walk<'_, '_> {
    /// `value` is sound JSON.
    fn value(&mut self, value: &str) -> Node {
        let line = self.lines.reach(value);
        match value.as_bytes()[0] {
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(value).unwrap_or_default();
                let cells = self.all(items.iter().map(|item| ("", item.get())), false);
                loose::list(line, cells, self.collector)
            }
            b'{' => {
                let fields = serde::Deserializer::deserialize_map(
                    &mut Deserializer::from_str(value),
                    Fields,
                );
                let fields = fields.unwrap_or_default();
                let cells =
                    self.all(fields.iter().map(|(key, value)| (&key[..], value.get())), true);
                self.collector.pass_over_cells(line, &cells);
                Node::Entered
            }
            b'"' => loose::string(
                line,
                &serde_json::from_str::<String>(value).unwrap_or_else(|_| value.into()),
                self.collector,
            ),
            _ => loose::string(line, value, self.collector),
        }
    }

    /// Returns those that are single cells. Only the fields of an object belong together.
    fn all<'v>(
        &mut self,
        values: impl Iterator<Item = (&'v str, &'v str)>,
        is_object: bool,
    ) -> Vec<Slot> {
        let (outer, mut cells, mut rows) = (self.collector.object, Vec::new(), Passage::default());
        for (index, (key, value)) in values.enumerate() {
            // Numbered keys make the object a list.
            if index == 0 || !is_object || key.contains(char::is_numeric) {
                *self.objects += 1;
                self.collector.object = *self.objects;
            }
            let line = self.lines.reach(value);
            if key.len() >= 81 {
                loose::string(line, key, self.collector);
            }
            let is_notes = NOTES.iter().any(|stem| key.to_ascii_lowercase().contains(stem));
            match if is_notes { self.notes(line, value) } else { self.value(value) } {
                Node::Cell(slot) => cells.push(slot),
                Node::Row(row) => rows.push(Row { is_named: is_object, ..row }, self.collector),
                Node::Entered => {}
            }
        }
        self.collector.object = outer;
        rows.finish(self.collector);
        cells
    }

    /// They count as one grid of marks, which needs a puzzle beside it. A proper grid among them is one like any other.
    fn notes(&mut self, line: usize, value: &str) -> Node {
        let mut own = Collector::default();
        Walk { lines: self.lines, collector: &mut own, objects: self.objects }.value(value);
        own.close_leftovers();
        let (grids, others): (Vec<_>, Vec<_>) = own.grids.into_iter().partition(|it| {
            it.origin != Origin::Marks && loose::Proof::NoClash.holds_for(&it.givens)
        });
        if !others.is_empty() || !own.unreadable.is_empty() {
            self.collector.add_as(Origin::Marks, line..line + 1, Grid::EMPTY);
        }
        grids.into_iter().for_each(|grid| self.collector.add(grid.lines, grid.givens));
        Node::Entered
    }
}

/// A map would keep only the last of two fields with one name.
struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(
        self,
        mut object: A,
    ) -> std::result::Result<Self::Value, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose()).collect()
    }
}
