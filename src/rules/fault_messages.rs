//! The words for a line that breaks the format.

use super::{Code, Diagnostic, Related};
use crate::record::{Fault, Field, Kind, MAX_LINE_BYTES, Mismatch, Shape, Square, chars};
use crate::sudoku::Cell;
use crate::words::counted;

const LAYOUT: &str = "A board is Pattern|Type|State|Id";

pub fn code(fault: &Fault) -> Code {
    match fault {
        Fault::TooLong => Code::TooLarge,
        Fault::Blank => Code::BlankLine,
        Fault::NotABoard { .. } => Code::NotABoard,
        Fault::FieldCount(_) => Code::FieldCount,
        Fault::FieldLength { .. } => Code::FieldLength,
        Fault::InvalidCharacter { .. } => Code::InvalidCharacter,
        Fault::Mismatch { .. } => Code::TypeMismatch,
        Fault::InvalidId { .. } => Code::InvalidId,
    }
}

pub fn describe(fault: &Fault, line: usize, len: usize) -> Diagnostic {
    let at = |span, message: String| Diagnostic::new(code(fault), line, span, message);
    match fault.clone() {
        Fault::TooLong => at(
            0..1,
            format!(
                "This line is longer than {} KiB, so it is not read. A board takes about 250 characters.",
                MAX_LINE_BYTES / 1024
            ),
        ),
        Fault::Blank => {
            at(0..len, "This line is blank, but the game counts every line as a board.".into())
        }
        Fault::NotABoard { piece_of_board: true } => at(
            0..len,
            "This looks like a piece of a board that was broken over several lines.".into(),
        ),
        Fault::NotABoard { .. } => at(
            0..len,
            "This line is not a board. The game allows no titles, headers or comments.".into(),
        ),
        Fault::FieldCount(shape) => at(0..len, field_count(shape)),
        Fault::FieldLength { field, span, length } => at(span, field_length(field, length)),
        Fault::InvalidCharacter { field, span, found, cell, more } => {
            at(span, invalid_character(field, found, cell, more))
        }
        Fault::Mismatch { cell, square, mismatch, starts, more } => {
            let culprit = square.culprit(mismatch);
            let span = |field: Field| starts[field as usize]..starts[field as usize] + 1;
            let others = Field::ALL.into_iter().filter(|&field| field != culprit);
            let related = others.map(|field| Related {
                line,
                span: span(field),
                message: format!("{cell} in {field}"),
            });
            let mut message = type_mismatch(cell, square, mismatch);
            if more > 0 {
                message += &format!(" The fields also disagree on {}.", counted(more, "more cell"));
            }
            Diagnostic { related: related.collect(), ..at(span(culprit), message) }
        }
        Fault::InvalidId { span, found: None } => {
            at(span, "The id is missing: a number must follow the last '|'.".into())
        }
        Fault::InvalidId { span, found: Some(found) } => at(
            span,
            format!(
                "The id has {} in it, but may hold only the digits 0 to 9.",
                chars::name(found)
            ),
        ),
    }
}

fn field_count(shape: Shape) -> String {
    const IMPORT: &str = "`sudoku-lsp import` converts such files.";
    match shape {
        Shape::OtherSeparator(found) => {
            format!("The fields are separated by {}, but the game needs '|'.", chars::name(found))
        }
        Shape::BarAfterId => {
            "There is a '|' after the id, but the line must end with the id.".into()
        }
        Shape::RunTogether(boards) => {
            format!("{boards} boards are run together here. Each needs its own line.")
        }
        Shape::BarePuzzle => {
            format!(
                "This is a bare puzzle of 81 characters, as other sudoku programs write it. {LAYOUT}. {IMPORT}"
            )
        }
        Shape::GridRow => {
            format!("This looks like one row of a sudoku grid. {LAYOUT}, on one line. {IMPORT}")
        }
        Shape::Title => {
            "This looks like a title or a comment, but the game allows only boards.".into()
        }
        Shape::Separators(0) => {
            format!("This line has no '|', but needs 3. {LAYOUT}, on one line.")
        }
        Shape::Separators(found @ ..3) => {
            format!(
                "This line has {found} '|', but needs 3: a field is missing, or the board is broken over lines. {LAYOUT}."
            )
        }
        Shape::Separators(found) => {
            format!("This line has {found} '|', but needs exactly 3. {LAYOUT}.")
        }
    }
}

fn field_length(field: Field, length: usize) -> String {
    let difference = if length < 81 {
        format!("{} too few", 81 - length)
    } else {
        format!("{} too many", length - 81)
    };
    let spaces = if field == Field::Type { "" } else { " Spaces count: each is an empty cell." };
    format!(
        "{field} has {}, but needs 81, one for each cell ({difference}).{spaces}",
        counted(length, "character")
    )
}

fn invalid_character(field: Field, found: char, cell: Option<Cell>, more: usize) -> String {
    let place = cell.map_or(String::new(), |cell| format!(" in {cell}"));
    let expected = match field {
        Field::Type => "p (empty), w (given), u (entry) or h (hint), in lower case",
        _ => "a digit from 1 to 9, or a plain space for an empty cell",
    };
    let rest = if more > 0 {
        format!(" It has {} that it does not allow.", counted(more, "more character"))
    } else {
        String::new()
    };
    format!("{field} has {}{place}, but needs {expected}.{rest}", chars::name(found))
}

fn type_mismatch(cell: Cell, square: Square, mismatch: Mismatch) -> String {
    let (given, digit) = (square.given.unwrap_or(0), square.digit.unwrap_or(0));
    let kind = square.kind.unwrap_or(Kind::Empty);
    let says = format!("Type says '{}' ({})", kind.letter(), kind.noun());
    match mismatch {
        Mismatch::UnmarkedGiven => {
            format!(
                "Pattern has {given} in {cell}, but {says}. A given needs 'w', and the same digit in State."
            )
        }
        Mismatch::GivenNotInState => {
            format!("State is empty in {cell}, but must repeat the given {given} from Pattern.")
        }
        Mismatch::UnmarkedEntry => {
            format!("State has {digit} in {cell}, but {says}. An entry needs 'u'.")
        }
        Mismatch::MarkedButEmpty => {
            format!("{says} for {cell}, but the cell has no digit. An empty cell needs 'p'.")
        }
        Mismatch::DigitsDiffer => format!(
            "State has {digit} in {cell}, but Pattern has {given}. A given is the same in both."
        ),
        Mismatch::EntryInPattern => {
            format!("Pattern has {given} in {cell}, but {says}. Only givens ('w') go in Pattern.")
        }
        Mismatch::GivenNotInPattern => format!(
            "Pattern is empty in {cell}, but {says} and State has {digit}. A given goes in both."
        ),
    }
}
