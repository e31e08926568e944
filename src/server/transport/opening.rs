//! `didOpen`, the one large message. Its text stays undecoded until the file's own thread takes it, so
//! the messages behind it do not wait. It is then decoded in pieces, and never held whole a second time.

use std::ops::Range;

use rayon::prelude::*;
use ropey::Rope;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::characters::without_bad_characters;

const PIECE_BYTES: usize = 64 * 1024;

pub struct Opening {
    /// As the client spelled it.
    pub uri: String,
    pub version: i32,
    body: Vec<u8>,
    /// Where the text is in `body`, inside its quotes.
    text: Range<usize>,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    method: String,
    #[serde(borrow)]
    params: Params<'a>,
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

impl Opening {
    /// Gives any other message back.
    pub fn of(body: Vec<u8>) -> Result<Opening, Vec<u8>> {
        if memchr::memmem::find(&body, b"didOpen").is_none() {
            return Err(body);
        }
        Opening::read(body).or_else(|body| Opening::read(without_bad_characters(&body).into()))
    }

    fn read(body: Vec<u8>) -> Result<Opening, Vec<u8>> {
        let Ok(Envelope { method, params }) = serde_json::from_slice(&body) else {
            return Err(body);
        };
        let Item { uri, version, text } = params.text_document;
        if method != "textDocument/didOpen" || !text.get().starts_with('"') {
            return Err(body);
        }
        let start = text.get().as_ptr().addr() - body.as_ptr().addr();
        let text = start + 1..start + text.get().len() - 1;
        Ok(Opening { uri, version, body, text })
    }

    pub fn bytes(&self) -> usize {
        self.body.len()
    }

    pub fn into_text(self) -> serde_json::Result<Rope> {
        let mut rest = &self.body[self.text];
        let pieces =
            std::iter::from_fn(|| rest.split_off(..piece_end(rest)).filter(|it| !it.is_empty()));
        let ropes = pieces.collect::<Vec<_>>().into_par_iter().map(decoded);
        let mut whole = Rope::new();
        ropes
            .collect::<serde_json::Result<Vec<Rope>>>()?
            .into_iter()
            .for_each(|it| whole.append(it));
        Ok(whole)
    }
}

/// Just past an `n` that follows a backslash. Whichever that backslash belongs to, no character, escape or CRLF is cut in two.
fn piece_end(text: &[u8]) -> usize {
    let end = memchr::memmem::find(text.get(PIECE_BYTES..).unwrap_or_default(), br"\n");
    end.map_or(text.len(), |at| PIECE_BYTES + at + 2)
}

fn decoded(piece: &[u8]) -> serde_json::Result<Rope> {
    let quoted = [&b"\""[..], piece, b"\""].concat();
    let text: String = serde_json::from_slice(&quoted)
        .or_else(|_| serde_json::from_str(&without_bad_characters(&quoted)))?;
    Ok(Rope::from_str(&text))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const PIECES: [&str; 13] = [
        r"\n",
        r"\r\n",
        r"\r",
        r"\\",
        "n",
        r"\\n",
        r#"\""#,
        "ż",
        "😀",
        r"\ud83d\ude00",
        r"\ud83d",
        r"\u000a",
        "123",
    ];

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 40,
            rng_seed: RngSeed::Fixed(81),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_text_decoded_in_pieces_is_the_text_decoded_whole(
            motif in prop::collection::vec(prop::sample::select(&PIECES[..]), 1..12),
        ) {
            let text = format!("\"{}\"", motif.concat().repeat(3 * PIECE_BYTES / motif.concat().len()));
            let item = format!(r#"{{"text":{text},"uri":"untitled:a","version":3}}"#);
            let body = format!(r#"{{"params":{{"textDocument":{item}}},"method":"textDocument/didOpen"}}"#);
            let whole: String = serde_json::from_str(&without_bad_characters(text.as_bytes())).unwrap();
            let rope = Opening::of(body.into()).unwrap().into_text().unwrap();
            prop_assert!(rope == whole && rope.len_lines() == Rope::from_str(&whole).len_lines());
        }
    }
}
