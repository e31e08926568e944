//! A whole source: which reader takes each stretch of it.

use std::borrow::Cow;

use super::found::{Doubt, Found, Puzzle};
use super::labels::Role;
use super::ledger::Ledger;
use super::lines::{LineCounter, end_of_line};
use super::text::Text;
use super::{companions, json, opensudoku};
use crate::record::{MAX_LINE_BYTES, repair};

/// How far into a line its JSON may start, after a name.
const LONGEST_NAME: usize = 100;

/// UTF-8, or what a byte order mark says.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Every puzzle in `text`, the game's own boards included, and all that could not be read.
pub fn read(text: &str) -> Found {
    let mut ledger = Ledger::default();
    if opensudoku::is_it(text) {
        opensudoku::read(text, &mut ledger);
    } else {
        read_lines(text, &mut ledger);
    }
    ledger.close_leftovers();
    let is_export = is_export(text, &ledger);
    companions::settle(ledger, is_export)
}

fn read_lines(text: &str, ledger: &mut Ledger) {
    let (mut lines, mut strings) = (Text::default(), Text::in_string());
    let (mut number, mut start, mut above) = (0, 0, "");
    // Text that failed as JSON is not tried again, which would take quadratic time.
    let mut json_from = 0;
    let (mut end, mut next) = end_of_line(text, 0);
    while start < text.len() && !ledger.is_full() {
        let (line, mut broken_json) = (&text[start..end], None);
        if let Some(opening) = json_start(line).filter(|opening| start + opening >= json_from) {
            let rest = &text[start + opening..];
            match json::length(rest) {
                Ok(length) if json::is_small(&rest[..length]) => {}
                Ok(length) => {
                    lines.read(number, &line[..opening], ledger);
                    lines.finish(ledger);
                    ledger.start_record(ledger.context.role, true);
                    json::read(&rest[..length], number, &mut strings, ledger);
                    number = LineCounter::new(&rest[..length], number).line_at(length);
                    start += opening + length;
                    start += usize::from(text[start..].starts_with(','));
                    if start > end {
                        (end, next) = end_of_line(text, start);
                    }
                    continue;
                }
                Err(broken) => {
                    json_from = start + opening + broken.offset;
                    broken_json = Some(broken.cause);
                }
            }
        }
        let (below_end, below_next) = end_of_line(text, next);
        let below = &text[next..below_end];
        if let Some(cause) = broken_json.filter(|_| line.len() > MAX_LINE_BYTES) {
            lines.finish(ledger);
            ledger.refuse(number, Doubt::BrokenJson(cause));
        } else if !line.is_empty() && repair::is_games_line([above, line, below].map(str::as_bytes))
        {
            lines.finish(ledger);
            read_games_board(number, line, ledger);
        } else {
            lines.read(number, line, ledger);
        }
        (number, above, start, end, next) = (number + 1, line, next, below_end, below_next);
    }
    lines.finish(ledger);
}

/// Where a bracket opens the line, or follows `name =`.
fn json_start(line: &str) -> Option<usize> {
    let indent = line.len() - line.trim_start().len();
    let head = &line.as_bytes()[indent..line.len().min(indent + LONGEST_NAME)];
    let opening = indent + memchr::memchr2(b'[', b'{', head)?;
    let name = line[..opening].trim();
    let is_comment = name.starts_with(['#', '/']);
    if name.is_empty() || name.ends_with('=') && !is_comment { Some(opening) } else { None }
}

fn read_games_board(number: usize, line: &str, ledger: &mut Ledger) {
    let Some(repair::Mended { board, .. }) = repair::safe(line.as_bytes()) else {
        return ledger.refuse(number, Doubt::DamagedBoard);
    };
    ledger.start_record(Role::GamesBoard, false);
    ledger.push(Puzzle {
        lines: number..number + 1,
        givens: *board.givens(),
        progress: if board.is_fresh() { None } else { Some(Box::new(board)) },
        context: ledger.context,
    });
}

/// Whether the text is laid out byte for byte as `write::lines` or `write::sdk` does it. Each grid was
/// then a board, however odd.
fn is_export(text: &str, ledger: &Ledger) -> bool {
    let grids = ledger.grids.len();
    ledger.unreadable.is_empty()
        && (text.len() == grids * 83 || text.len() + 2 == grids * 101)
        && text.ends_with("\r\n")
        && text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b'.' | b'\r' | b'\n'))
}
