//! Making JSON readable when an editor sends text that is not Unicode.

/// With U+FFFD for invalid UTF-8 and for each escaped half of a surrogate pair that stands alone.
pub fn without_bad_characters(body: &[u8]) -> String {
    let text = String::from_utf8_lossy(body);
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut mended = String::with_capacity(text.len());
    let mut rest = &*text;
    while let Some(at) = rest.find('\\') {
        mended += &rest[..at];
        rest = &rest[at..];
        let (length, replacement) = match (unit(rest), rest.get(6..).and_then(unit)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => (12, None),
            (Some(0xd800..=0xdfff), _) => (6, Some("\u{fffd}")),
            _ => (if rest.starts_with("\\\\") { 2 } else { 1 }, None),
        };
        mended += replacement.unwrap_or(&rest[..length]);
        rest = &rest[length..];
    }
    mended + rest
}
