//! `didOpen`, the one large message. Its text stays undecoded until the file's own thread takes it, so
//! the messages behind it do not wait, and it is never copied into a string of its own.

use std::fmt;

use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::characters::without_bad_characters;

const METHOD: &str = "textDocument/didOpen";

pub struct Opening {
    /// As the client spelled it.
    pub uri: String,
    pub version: i32,
    body: Vec<u8>,
}

#[derive(Deserialize)]
struct Envelope {
    method: String,
    params: Params,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Params {
    text_document: Item,
}

#[derive(Deserialize)]
struct Item {
    uri: String,
    version: i32,
    #[serde(rename = "text")]
    _text: IgnoredAny,
}

impl Opening {
    /// Gives any other message back.
    pub fn of(body: Vec<u8>) -> Result<Opening, Vec<u8>> {
        if memchr::memmem::find(&body, b"didOpen").is_none() {
            return Err(body);
        }
        match serde_json::from_slice(&body) {
            Ok(Envelope { method, params }) if method == METHOD => Ok(Opening {
                uri: params.text_document.uri,
                version: params.text_document.version,
                body,
            }),
            _ => Err(body),
        }
    }

    pub fn bytes(&self) -> usize {
        self.body.len()
    }

    pub fn read_text(self, mut take: impl FnMut(&str)) -> serde_json::Result<()> {
        let mut read = |body: &[u8]| {
            let text = Text { path: &["params", "textDocument", "text"], take: &mut take };
            text.deserialize(&mut serde_json::Deserializer::from_slice(body))
        };
        read(&self.body).or_else(|_| read(without_bad_characters(&self.body).as_bytes()))
    }
}

/// Lends the string at `path` to `take`.
struct Text<'a> {
    path: &'a [&'a str],
    take: &'a mut dyn FnMut(&str),
}

impl<'de> DeserializeSeed<'de> for Text<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        if self.path.is_empty() {
            deserializer.deserialize_str(self)
        } else {
            deserializer.deserialize_map(self)
        }
    }
}

impl<'de> Visitor<'de> for Text<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the text of a document")
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        (self.take)(text);
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if key == self.path[0] {
                map.next_value_seed(Text { path: &self.path[1..], take: self.take })?;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }
}
