//! The characters that other programs and people write for a cell.

use crate::sudoku::Grid;

/// The digit that `symbol` stands for, 0 being an empty cell.
pub fn digit(symbol: char) -> Option<u8> {
    match symbol {
        '0'..='9' => Some(symbol as u8 - b'0'),
        '.' | '_' | 'x' | 'X' | '*' | '-' | '·' => Some(0),
        _ => None,
    }
}

pub fn digits(word: &str) -> Option<Vec<u8>> {
    word.chars().map(digit).collect()
}

pub fn grid(digits: &[u8]) -> Option<Grid> {
    let digits: &[u8; 81] = digits.try_into().ok()?;
    Some(Grid::from_fn(|cell| digits[cell.index()]))
}

/// Whether `symbol` may stand between or around cells without meaning anything.
pub fn is_decoration(symbol: char) -> bool {
    symbol.is_whitespace() || "|!+:,;/[](){}\"'`\u{feff}".contains(symbol) || is_frame(symbol)
}

pub fn is_frame(symbol: char) -> bool {
    matches!(symbol, '\u{2500}'..='\u{257f}')
}

/// The fields of a line that a spreadsheet saved, or of a Markdown table, without their quotes.
pub fn fields(line: &str) -> Option<Vec<&str>> {
    let (count, separator) =
        [',', ';', '\t', '|'].map(|mark| (line.matches(mark).count(), mark)).into_iter().max()?;
    // Fewer bars than this rule off boxes, not cells.
    if count < if separator == '|' { 8 } else { 1 } {
        return None;
    }
    let is_padding = |symbol: char| symbol.is_whitespace() || "\"'[](){}".contains(symbol);
    let line = match line.trim_end().strip_suffix(',') {
        Some(list) if list.ends_with([']', '}', ')']) => list,
        _ => line,
    };
    Some(line.split(separator).map(|field| field.trim_matches(is_padding)).collect())
}
