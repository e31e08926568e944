//! OpenSudoku's XML: a `game` element for each puzzle.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::found::Doubt;
use super::{Found, Puzzle, Unreadable, symbols};
use crate::sudoku::Grid;

pub fn is_it(lines: &[&[u8]]) -> bool {
    let first = lines.iter().map(|line| line.trim_ascii()).find(|line| !line.is_empty());
    first.is_some_and(|line| line.starts_with(b"<"))
        && lines.iter().any(|line| memchr::memmem::find(line, b"<opensudoku").is_some())
}

pub fn read(lines: &[&[u8]]) -> Found {
    let text = String::from_utf8_lossy(&lines.join(&b'\n')).into_owned();
    let ends: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let line_at = |at: u64| ends.partition_point(|&end| (end as u64) < at).min(lines.len() - 1);
    let mut reader = Reader::from_str(&text);
    // A slip in a title is no reason to lose the puzzles after it.
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_dangling_amp = true;
    let mut found = Found::default();
    loop {
        let line = line_at(reader.buffer_position());
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.name().0 == "game" => {
                let lines = line..line_at(reader.buffer_position()) + 1;
                let puzzle = givens(&tag).map(|givens| Puzzle { lines, givens });
                found.add(puzzle.map_err(|reason| Unreadable::new(line, reason)));
            }
            Ok(Event::Eof) => return found,
            Ok(_) => {}
            Err(error) => {
                found.unreadable.push(Unreadable::new(line, Doubt::BrokenXml(error.to_string())));
                return found;
            }
        }
    }
}

fn givens(game: &BytesStart) -> Result<Grid, Doubt> {
    let mut attributes = game.attributes();
    let data = attributes.with_checks(false).map_while(Result::ok).find(|a| a.key.0 == "data");
    let data = data.ok_or(Doubt::NoData)?.value;
    match data.trim().strip_prefix("version:") {
        Some(saved) => saved_givens(saved).ok_or(Doubt::UnknownLayout),
        None => symbols::digits(data.trim())
            .and_then(|digits| symbols::grid(&digits))
            .ok_or(Doubt::DataLength),
    }
}

/// After the version and a line break, each cell is `digit|notes|editable|`. Givens are not editable.
fn saved_givens(saved: &str) -> Option<Grid> {
    let cells = saved.trim_start().trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let cells = ["&#10;", "&#xA;", "&#xa;"].iter().fold(cells, |c, end| c.trim_start_matches(end));
    let fields: Vec<&str> = cells.trim().trim_end_matches('|').split('|').collect();
    let given = |cell: &[&str]| match (&symbols::digits(cell[0])?[..], *cell.get(2)?) {
        (&[digit], "0") => Some(digit),
        ([_], "1") => Some(0),
        _ => None,
    };
    symbols::grid(&fields.chunks(3).map(given).collect::<Option<Vec<u8>>>()?)
}
