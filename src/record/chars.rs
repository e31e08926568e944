//! The characters of a line that need not be UTF-8.

use valuable::Valuable;

use super::Span;
use crate::facts::shown_as;

/// Each character with its bytes. A byte that is not UTF-8 is read as Windows-1250, which is what
/// Notepad calls ANSI on the game's home ground.
pub fn spanned(bytes: &[u8]) -> impl Iterator<Item = (Span, char)> + '_ {
    let sized = bytes.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(|character| (character.len_utf8(), character));
        valid.chain(chunk.invalid().iter().map(|&byte| (1, windows_1250(byte))))
    });
    sized.scan(0, |end, (size, character)| {
        *end += size;
        Some((*end - size..*end, character))
    })
}

fn windows_1250(byte: u8) -> char {
    let bytes = [byte];
    let (text, _) = encoding_rs::WINDOWS_1250.decode_without_bom_handling(&bytes);
    text.chars().next().unwrap_or(char::REPLACEMENT_CHARACTER)
}

pub fn of(bytes: &[u8]) -> impl Iterator<Item = char> + '_ {
    spanned(bytes).map(|(_, character)| character)
}

pub fn count(bytes: &[u8]) -> usize {
    if bytes.is_ascii() { bytes.len() } else { spanned(bytes).count() }
}

pub fn is_blank(bytes: &[u8]) -> bool {
    of(bytes).all(char::is_whitespace)
}

/// Without whitespace or invisible characters at either end.
pub fn trim(bytes: &[u8]) -> &[u8] {
    let mut kept = spanned(bytes).filter(|&(_, character)| !is_invisible(character));
    let Some((first, _)) = kept.next() else { return &[] };
    let end = kept.last().map_or(first.end, |(last, _)| last.end);
    &bytes[first.start..end]
}

/// Whether a reader would see nothing, or something other than the character itself.
pub fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}'..='\u{206f}' | '\u{feff}')
}

pub fn is_type_letter(character: char) -> bool {
    matches!(character.to_ascii_lowercase(), 'p' | 'w' | 'u' | 'h')
}

/// No word has this many Type letters in a row. UTF-16 puts a NUL after each.
pub fn has_type_letters(line: &[u8]) -> bool {
    let runs = line.split(|&byte| byte != 0 && !is_type_letter(char::from(byte)));
    runs.filter(|run| run.len() >= 9).any(|run| run.iter().filter(|&&it| it != 0).count() >= 9)
}

/// A character, in a form that is safe to print anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Valuable)]
pub enum Character {
    Space,
    Tab,
    NoBreakSpace,
    SoftHyphen,
    ZeroWidthSpace,
    ByteOrderMark,
    Unreadable,
    Invisible(CodePoint),
    Ascii(char),
    /// The number tells a Cyrillic р from a Latin p.
    Other {
        character: char,
        number: CodePoint,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodePoint(char);

shown_as!(CodePoint, |point: &CodePoint| format!("U+{:04X}", point.0 as u32));

pub fn name(character: char) -> Character {
    match character {
        ' ' => Character::Space,
        '\t' => Character::Tab,
        '\u{a0}' => Character::NoBreakSpace,
        '\u{ad}' => Character::SoftHyphen,
        '\u{200b}' => Character::ZeroWidthSpace,
        '\u{feff}' => Character::ByteOrderMark,
        char::REPLACEMENT_CHARACTER => Character::Unreadable,
        _ if is_invisible(character) => Character::Invisible(CodePoint(character)),
        _ if character.is_ascii() => Character::Ascii(character),
        _ => Character::Other { character, number: CodePoint(character) },
    }
}

/// The first `most` characters, with a stand-in for each run of those that cannot be seen.
pub fn shown(bytes: &[u8], most: usize) -> String {
    let visible = |found: char| {
        if found != ' ' && is_invisible(found) { char::REPLACEMENT_CHARACTER } else { found }
    };
    let mut shown: Vec<char> = of(bytes).take(most + 1).map(visible).collect();
    if let Some(last) = shown.get_mut(most) {
        *last = '…';
    }
    shown.dedup_by(|a, b| a == b && *a == char::REPLACEMENT_CHARACTER);
    shown.into_iter().collect()
}
