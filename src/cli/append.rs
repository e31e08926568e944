//! New boards for a file, under free ids, or for standard output.

use std::io::Write;
use std::path::Path;

use super::input::{Input, note_twin};
use super::outcome::Failure;
use super::output::Output;
use super::terminal::{self, Out};
use super::write::Writer;
use crate::document::container::{MAX_FILE_BYTES, MAX_LINES, game_bytes};
use crate::document::is_ours;
use crate::ide::collection::additions::Known;
use crate::messages::say;
use crate::record::text::Encoding;
use crate::record::{Board, Id, MAX_LINE_BYTES, repair};
use crate::rules::report;

/// Where new boards go.
pub struct Destination<'a> {
    command: &'a str,
    /// `None` for standard output.
    writer: Option<Writer>,
    /// `None` if there is no file yet.
    existing: Option<Input>,
    pub known: Known,
    encoding: Encoding,
    free_id: Id,
    line_count: usize,
    lacks_line_end: bool,
}

impl<'a> Destination<'a> {
    /// `into` is the value of `--into`.
    pub fn open(command: &'a str, into: Option<&Path>) -> Result<Destination<'a>, Failure> {
        if into == Some(Path::new("-")) {
            return Err(Failure::could_not_run(say!("into-needs-file")));
        }
        into.into_iter().for_each(note_twin);
        let mut destination = Destination {
            command,
            writer: into.map(|path| Writer::begin(path, command)).transpose()?,
            existing: None,
            known: Known::default(),
            encoding: Encoding::Plain,
            free_id: Id::FIRST,
            line_count: 0,
            lacks_line_end: false,
        };
        let Some(path) = into.filter(|path| path.try_exists().unwrap_or(true)) else {
            return Ok(destination);
        };
        let input = Input::read(path)?;
        let container = input.open()?;
        let lines = container.lines();
        if !is_ours(&lines) {
            return Err(input.not_ours());
        }
        if !report::of_bytes(&container).is_empty() {
            terminal::note(&say!("into-has-bad-bytes", file = input.name));
        }
        destination.known = Known::of(&lines);
        let highest = lines.iter().filter_map(|line| repair::likely_id(line)).max();
        destination.free_id = highest.map_or(Id::FIRST, |id| id.next());
        destination.encoding = container.encoding();
        destination.line_count = lines.len();
        destination.lacks_line_end = !matches!(container.text().last(), None | Some(b'\n' | b'\r'));
        destination.existing = Some(input);
        Ok(destination)
    }

    /// Adds all of `boards` or none. The bytes that the file has stay as they are.
    pub fn add(
        self,
        boards: impl ExactSizeIterator<Item = Board>,
        output: &Output,
    ) -> Result<(), Failure> {
        let (ids, count) = (self.free_id.onward(), boards.len());
        let records = boards.zip(ids).map(|(board, id)| game_bytes(&[board.line(&id)]));
        let Some(writer) = &self.writer else {
            if output.path().is_some() {
                return output.put_boards(self.command, &[], &Vec::from_iter(records.flatten()));
            }
            let mut out = Out::new();
            records.into_iter().try_for_each(|record| out.write_all(&record))?;
            return Ok(out.flush()?);
        };
        let file = &writer.file.path;
        if count == 0 {
            terminal::note(&say!("nothing-to-add", file));
            return Ok(());
        }
        let past = |limit: &str| Failure::problem(say!("would-be-too-large", file, limit));
        if self.line_count + count > MAX_LINES {
            return Err(past("lines"));
        }
        let old = self.existing.as_ref().map(Input::bytes);
        let mut new = old.unwrap_or_default().to_vec();
        let unit = match self.encoding {
            Encoding::Plain | Encoding::Utf8WithMark => None,
            Encoding::Utf16Le => Some(u16::to_le_bytes as fn(u16) -> [u8; 2]),
            Encoding::Utf16Be => Some(u16::to_be_bytes as _),
        };
        if unit.is_some() && !new.len().is_multiple_of(2) {
            return Err(Failure::problem(say!("half-a-character", file)));
        }
        let line_end = game_bytes(if self.lacks_line_end { &[""] } else { &[] });
        for text in [line_end].into_iter().chain(records) {
            match unit {
                Some(unit) => new.extend(text.iter().flat_map(|&byte| unit(byte.into()))),
                None => new.extend(&text),
            }
            if text.len() > MAX_LINE_BYTES + 2 {
                return Err(past("line"));
            }
            if new.len() > MAX_FILE_BYTES {
                return Err(past("bytes"));
            }
        }
        writer.write(old, &new)
    }
}
