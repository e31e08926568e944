//! From a body to a message, with what real clients get wrong put right.

use serde_json::Value;
use tower_lsp::jsonrpc::{Error, Id, Response};

use super::did_open::DidOpen;
use crate::server::uri;

pub enum Incoming {
    Request {
        id: Id,
        method: String,
        params: Value,
    },
    Notification {
        method: String,
        params: Value,
    },
    Open(DidOpen),
    Answer(Response),
    /// Not JSON-RPC; holds the reply.
    Invalid(Response),
}

pub fn decode(body: Vec<u8>) -> Incoming {
    let read = |body: &[u8]| match DidOpen::of(body) {
        Some(opened) => Ok(Incoming::Open(opened)),
        None => serde_json::from_slice(body).map(classified),
    };
    read(&body).or_else(|_| read(without_bad_characters(&body).as_bytes())).unwrap_or_else(
        |error| {
            tracing::warn!(%error, "cannot parse a message");
            Incoming::Invalid(Response::from_error(Id::Null, Error::parse_error()))
        },
    )
}

fn classified(mut message: Value) -> Incoming {
    let mut take = |key: &str| message.get_mut(key).map(Value::take);
    let (id, method, mut params, result, error) = (
        take("id"),
        take("method"),
        take("params").unwrap_or_default(),
        take("result"),
        take("error"),
    );
    let id: Option<Id> =
        id.filter(|id| !id.is_null()).map(|id| serde_json::from_value(id).unwrap_or(Id::Null));
    mend_positions_and_uris(&mut params);
    match (method, id) {
        (Some(Value::String(method)), Some(id)) => Incoming::Request { id, method, params },
        (Some(Value::String(method)), None) => Incoming::Notification { method, params },
        (None, id) if result.is_some() || error.is_some() => {
            let error = error.filter(|error| !error.is_null());
            let error = error.map(|error| {
                serde_json::from_value(error).unwrap_or_else(|_| Error::internal_error())
            });
            Incoming::Answer(Response::from_parts(
                id.unwrap_or(Id::Null),
                error.map_or(Ok(result.unwrap_or_default()), Err),
            ))
        }
        (_, id) => Incoming::Invalid(Response::from_error(
            id.unwrap_or(Id::Null),
            Error::invalid_request(),
        )),
    }
}

/// Clamps positions, and keeps URIs from being refused or changed.
fn mend_positions_and_uris(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(mend_positions_and_uris),
        Value::Object(fields) => {
            for (key, value) in fields {
                let mended: Option<Value> = match key.as_str() {
                    "line" | "character" | "rangeLength" => {
                        value.as_f64().map(|number| (number as u32).into())
                    }
                    "uri" => value.as_str().and_then(uri::stand_in).map(Value::from),
                    _ => None,
                };
                match mended {
                    Some(mended) => *value = mended,
                    None => mend_positions_and_uris(value),
                }
            }
        }
        _ => {}
    }
}

/// With U+FFFD for invalid UTF-8 and for each escaped half of a surrogate pair that stands alone.
fn without_bad_characters(body: &[u8]) -> String {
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
