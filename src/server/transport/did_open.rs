//! `didOpen`, the one large message. Its text goes straight into a rope, in pieces and on all cores, so it is
//! never held whole a second time.

use rayon::prelude::*;
use ropey::Rope;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

const PIECE_BYTES: usize = 64 * 1024;

pub struct DidOpen {
    /// As the client spelled it.
    pub uri: String,
    pub version: i32,
    pub text: Rope,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Params<'a> {
    #[serde(borrow)]
    text_document: Item<'a>,
}

#[derive(Deserialize)]
struct Item<'a> {
    uri: String,
    version: i32,
    #[serde(borrow)]
    text: &'a RawValue,
}

#[derive(Deserialize)]
struct Message<'a> {
    id: Option<IgnoredAny>,
    method: String,
    #[serde(borrow)]
    params: Params<'a>,
}

impl DidOpen {
    /// `None` for any other message.
    pub fn of(body: &[u8]) -> Option<DidOpen> {
        // Spares every other message a second parse.
        memchr::memmem::find(body, b"didOpen")?;
        let message = serde_json::from_slice(body).ok();
        let message = message
            .filter(|it: &Message| it.method == "textDocument/didOpen" && it.id.is_none())?;
        let Item { uri, version, text } = message.params.text_document;
        let mut rest = text.get().strip_prefix('"')?.strip_suffix('"')?.as_bytes();
        let pieces =
            std::iter::from_fn(|| rest.split_off(..piece_end(rest)).filter(|it| !it.is_empty()));
        let ropes: Option<Vec<Rope>> =
            Vec::from_iter(pieces).into_par_iter().map(decoded).collect();
        let mut text = Rope::new();
        ropes?.into_iter().for_each(|piece| text.append(piece));
        Some(DidOpen { uri, version, text })
    }
}

/// Just past an `n` that follows a backslash. Whichever that backslash belongs to, no character, escape or CRLF is cut in two.
fn piece_end(text: &[u8]) -> usize {
    let end = memchr::memmem::find(text.get(PIECE_BYTES..).unwrap_or_default(), br"\n");
    end.map_or(text.len(), |at| PIECE_BYTES + at + 2)
}

fn decoded(piece: &[u8]) -> Option<Rope> {
    let text: String = serde_json::from_slice(&[b"\"", piece, b"\""].concat()).ok()?;
    Some(Rope::from_str(&text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_decoded_in_pieces_is_the_text_decoded_whole() {
        let motif = r#"\r\n\\nż\"\ud83d\ude00😀\u000a\\\n1"#;
        for shift in 0..motif.len() {
            let text =
                format!("\"{}{}\"", "x".repeat(shift), motif.repeat(3 * PIECE_BYTES / motif.len()));
            let item = format!(r#"{{"text":{text},"uri":"untitled:a","version":3}}"#);
            let body = format!(
                r#"{{"params":{{"textDocument":{item}}},"method":"textDocument/didOpen"}}"#
            );
            let whole: String = serde_json::from_str(&text).unwrap();
            let rope = DidOpen::of(body.as_bytes()).unwrap().text;
            assert!(rope == whole && rope.len_lines() == Rope::from_str(&whole).len_lines());
        }
    }
}
