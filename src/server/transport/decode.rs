//! From a body to a message that tower-lsp accepts, forgiving what real clients get wrong.

use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Id, Request, Response};

pub enum Incoming {
    /// A request or a notification.
    Call(Request),
    Answer(Response),
    /// Not JSON-RPC; holds the reply.
    Invalid(Response),
}

pub fn decode(body: &[u8]) -> Incoming {
    let parsed = serde_json::from_slice(body)
        .or_else(|_| serde_json::from_str(&without_bad_characters(body)));
    let parsed = parsed.inspect_err(|error| tracing::warn!(%error, "cannot parse a message"));
    let Ok(mut message): Result<Value, _> = parsed else {
        return Incoming::Invalid(Response::from_error(Id::Null, Error::parse_error()));
    };
    let mut take = |key: &str| message.get_mut(key).map(Value::take);
    let (id, method, params, result, error) =
        (take("id"), take("method"), take("params"), take("result"), take("error"));
    let id: Option<Id> =
        id.filter(|id| !id.is_null()).map(|id| serde_json::from_value(id).unwrap_or(Id::Null));
    match (method, id) {
        (Some(Value::String(method)), id) => {
            let params = forgive(&method, params.unwrap_or_default());
            let mut request = Request::build(method);
            if let Some(id) = id {
                request = request.id(id);
            }
            Incoming::Call(if params.is_null() {
                request.finish()
            } else {
                request.params(params).finish()
            })
        }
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

fn forgive(method: &str, mut params: Value) -> Value {
    match method {
        "shutdown" => Value::Null,
        // Handed on whole and read field by field, so that one odd field spoils nothing else.
        "initialize" => json!({ "capabilities": {}, "initializationOptions": params }),
        _ => {
            clamp_positions(&mut params);
            params
        }
    }
}

fn clamp_positions(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(clamp_positions),
        Value::Object(fields) => {
            for (key, value) in fields {
                match value.as_f64() {
                    Some(number)
                        if matches!(key.as_str(), "line" | "character" | "rangeLength") =>
                    {
                        *value = (number as u32).into();
                    }
                    _ => clamp_positions(value),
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
