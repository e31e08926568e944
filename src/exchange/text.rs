//! Plain text, line by line: whole puzzles and rows, among titles and comments.

use super::found::Doubt;
use super::labels::{self, Role};
use super::ledger::{Ledger, Proof};
use super::leftovers::Tally;
use super::passage::{BLANK_LINE, Passage, RULE};
use super::row::{NARROWEST_PUZZLE, Row};
use super::sheet::{Fields, Sheet};
use super::slots::Slot;
use super::tokens::{self, Token};
use super::typed::{self, Strip, Typed};
use super::{frame, one_line};
use crate::record::MAX_LINE_BYTES;
use crate::sudoku::FEWEST_GIVENS;

#[derive(Default)]
pub struct Text {
    passage: Passage,
    sheet: Sheet,
    header_width: usize,
    /// The lines are a JSON string, whose key and object say what its grids are.
    is_in_string: bool,
    /// How many rows of SadMan Sudoku's pencil marks or colours are still to come.
    notes_left: usize,
}

impl Text {
    pub fn in_string() -> Text {
        Text { is_in_string: true, ..Text::default() }
    }

    /// Ends the grid under way, if any.
    pub fn finish(&mut self, ledger: &mut Ledger) {
        self.passage.finish(ledger);
    }

    pub fn read(&mut self, number: usize, line: &str, ledger: &mut Ledger) {
        if line.trim().is_empty() && !line.contains('\t') {
            return self.passage.widen_gap(BLANK_LINE);
        }
        if line.len() > MAX_LINE_BYTES {
            self.finish(ledger);
            return ledger.refuse(number, Doubt::LongLine);
        }
        if let Some(grid) = one_line::plain(line) {
            self.start_line(Role::Unknown, ledger);
            ledger.add(number..number + 1, grid);
            return self.end_line(ledger);
        }
        if let Some(name) = section(line) {
            self.notes_left = if ["PencilMarks", "Colours"].contains(&name) { 9 } else { 0 };
            return self.title(number, line, ledger);
        }
        let words = tokens::split(line);
        if words.iter().any(one_line::is_whole) {
            self.whole_words(number, line, &words, ledger);
        } else if self.notes_left > 0 && line.matches(',').count() >= 8 {
            self.notes_left -= 1;
        } else if is_comment(line) && self.passage.is_inside_grid() {
            self.passage.widen_gap(BLANK_LINE);
            ledger.pass_over(number, Tally::of_text(line));
        } else if is_comment(line) {
            self.title(number, line, ledger);
        } else if let Some(code) = before_slashes(line) {
            self.cells(number, code, &tokens::split(code), ledger);
        } else if let Some(row) = self.row_before_comment(number, line) {
            self.passage.push(row, ledger);
        } else {
            self.cells(number, line, &words, ledger);
        }
    }

    fn whole_words(&mut self, number: usize, line: &str, words: &[Token], ledger: &mut Ledger) {
        let is_alone = words.iter().filter(|word| one_line::is_whole(word)).count() == 1;
        let role = match words {
            _ if is_comment(line) && !is_numbered(words) => Role::Comment,
            [name, ..] if is_alone && !name.is_cells => labels::role(name.text),
            _ => Role::Unknown,
        };
        self.start_line(role, ledger);
        if !is_alone && ledger.context.role == Role::Graded {
            ledger.context.role = Role::Unknown;
        }
        for run in words.chunk_by(|a, b| !one_line::is_whole(a) && !one_line::is_whole(b)) {
            if one_line::is_whole(&run[0]) {
                one_line::read_word(number, &run[0], ledger);
            } else if run.len() >= 9 && !line.starts_with(':') {
                // After a colon it is HoDoKu's library line, which goes on with lists of candidates.
                let mut strips = typed::strips(run);
                strips.retain(|strip| strip.slots.len() >= 60);
                read_strips(number, strips, ledger);
            }
        }
        self.end_line(ledger);
    }

    fn cells(&mut self, number: usize, line: &str, words: &[Token], ledger: &mut Ledger) {
        let slots = match frame::row(line).map(Fields::Cells).or_else(|| self.sheet.read(line)) {
            Some(Fields::Header(width)) => {
                self.header_width = width;
                return self.finish(ledger);
            }
            Some(Fields::Cells(slots)) if !is_letters(&slots) => slots,
            _ if is_spaced_puzzle(line) => {
                self.finish(ledger);
                return ledger.refuse(number, Doubt::SpacesForBlanks);
            }
            _ => return self.typed(number, line, words, ledger),
        };
        if slots.iter().skip(NARROWEST_PUZZLE).all(|&slot| slot == Slot::Blank) {
            let slots = slots[..slots.len().min(NARROWEST_PUZZLE)].to_vec();
            return self.passage.push(Row::new(number, slots), ledger);
        }
        self.start_line(Role::Unknown, ledger);
        one_line::read_record(number, &slots, slots.len() == self.header_width, ledger);
        self.end_line(ledger);
    }

    fn typed(&mut self, number: usize, line: &str, words: &[Token], ledger: &mut Ledger) {
        match typed::read(number, words) {
            Typed::Puzzles(strips) => {
                self.start_line(Role::Unknown, ledger);
                read_strips(number, strips, ledger);
                self.end_line(ledger);
            }
            Typed::Row(row) => self.passage.push(row, ledger),
            Typed::Rule => self.passage.widen_gap(RULE),
            Typed::Text => self.title(number, line, ledger),
        }
    }

    /// A whole row before a sign that starts a comment there, but may be an empty cell elsewhere.
    fn row_before_comment(&mut self, number: usize, line: &str) -> Option<Row> {
        let signs = ["#", " -- ", "<-", "%"].into_iter().filter_map(|it| line.find(it));
        let dash =
            line.rfind(" - ").filter(|&at| line[at..].matches(char::is_alphabetic).count() > 2);
        let start = signs.chain(dash).min()?;
        let (cells, comment) = line.split_at(start);
        if may_hold_row(comment) || comment.trim_end() == "#" {
            return None;
        }
        let fields = frame::row(cells).map(Fields::Cells).or_else(|| self.sheet.read(cells));
        let row = match (fields, typed::read(number, &tokens::split(cells))) {
            (Some(Fields::Cells(slots)), _) => Row::new(number, slots),
            (_, Typed::Row(row)) => row,
            _ => return None,
        };
        // `#` may stand for the empty cell as well.
        let has_more_marks = comment.starts_with('#') && !comment.contains(char::is_alphabetic);
        let is_cut = has_more_marks && row.slots.last() == Some(&Slot::Blank);
        if (9..NARROWEST_PUZZLE).contains(&row.slots.len()) && !is_cut { Some(row) } else { None }
    }

    fn title(&mut self, number: usize, line: &str, ledger: &mut Ledger) {
        self.finish(ledger);
        ledger.pass_over(number, Tally::of_text(line));
        if !self.is_in_string {
            ledger.start_record(labels::role(line), false);
        }
    }

    /// Its grids are one record, under the role of its own label or else of the title above.
    fn start_line(&mut self, role: Role, ledger: &mut Ledger) {
        self.finish(ledger);
        if !self.is_in_string {
            ledger
                .start_record(if role == Role::Unknown { ledger.context.role } else { role }, true);
        }
    }

    fn end_line(&self, ledger: &mut Ledger) {
        if !self.is_in_string {
            ledger.start_record(Role::Unknown, false);
        }
    }
}

fn read_strips(number: usize, strips: Vec<Strip>, ledger: &mut Ledger) {
    for Strip { slots, is_even, .. } in strips {
        if !is_even && slots.len().is_multiple_of(81) {
            ledger.refuse_cells(number, Doubt::UnevenGroups, &slots);
        } else {
            one_line::read_cells(number, &slots, Proof::None, ledger);
        }
    }
}

/// The line without its comment, if it has one as in C.
fn before_slashes(line: &str) -> Option<&str> {
    let (code, comment) = line.split_at(line.find("//").or_else(|| line.find("/*"))?);
    let is_set_off = code.ends_with([' ', '\t', ',', ';', ']', '}', ')']);
    if is_set_off && !may_hold_row(comment) { Some(code) } else { None }
}

fn may_hold_row(comment: &str) -> bool {
    comment.matches(|symbol: char| symbol.is_numeric() || symbol == '.').count() >= 9
}

/// The letters that name a sheet's columns.
fn is_letters(slots: &[Slot]) -> bool {
    slots.windows(3).any(|run| {
        run == ['A', 'B', 'C'].map(Slot::Symbol) || run == ['a', 'b', 'c'].map(Slot::Symbol)
    })
}

/// With no quotes to show where it ends, it may as well be a field of the game's own, in box order.
fn is_spaced_puzzle(line: &str) -> bool {
    let digits = line.matches(char::is_numeric).count();
    (60..=81).contains(&line.len())
        && tokens::has_spaces_for_blanks(line)
        && digits >= FEWEST_GIVENS
        && line.split_whitespace().count() != 9
}

/// A line of several `#` and no letter may be a row.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"']);
    let is_row = line.matches('#').count() > 1 && !line.contains(char::is_alphabetic);
    line.starts_with("//") || line.starts_with('#') && !is_row
}

/// `#12` numbers a puzzle.
fn is_numbered(words: &[Token]) -> bool {
    words[0].text.strip_prefix('#').is_some_and(|number| number.parse::<u32>().is_ok())
}

/// The name in a heading like SadMan Sudoku's `[Puzzle]`.
fn section(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    let is_name = name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    if is_name && !name.starts_with(['x', 'X']) { Some(name) } else { None }
}
