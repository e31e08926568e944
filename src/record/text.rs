//! A file's bytes as text, and that as lines.

use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Plain,
    Utf8WithMark,
    Utf16Le,
    Utf16Be,
}

/// Each line and its end: CRLF, LF, CR, or nothing on the last.
pub fn lines_with_ends(mut rest: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, after) =
            rest.split_at(memchr::memchr2(b'\r', b'\n', rest).unwrap_or(rest.len()));
        let end;
        (end, rest) =
            after.split_at(if after.starts_with(b"\r\n") { 2 } else { after.len().min(1) });
        Some((line, end))
    })
}

/// The text without its byte order mark. Only UTF-16 is changed, so that any other bytes are written back as they were.
pub fn decode(bytes: &[u8]) -> (Cow<'_, [u8]>, Encoding) {
    let (encoding, source) = match bytes {
        [0xff, 0xfe, ..] | [1..128, 0, 1..128, 0, ..] => (Encoding::Utf16Le, encoding_rs::UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..128, 0, 1..128, ..] => (Encoding::Utf16Be, encoding_rs::UTF_16BE),
        [0xef, 0xbb, 0xbf, rest @ ..] => return (rest.into(), Encoding::Utf8WithMark),
        _ => return (bytes.into(), Encoding::Plain),
    };
    (source.decode(bytes).0.into_owned().into_bytes().into(), encoding)
}
