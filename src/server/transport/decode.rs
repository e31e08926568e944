//! From a body to a message that tower-lsp accepts, forgiving what real clients get wrong.

use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Id, Request, Response};

use super::characters::without_bad_characters;
use super::opening::Opening;
use crate::server::uri;

pub enum Incoming {
    /// A request or a notification.
    Call(Request),
    Open(Opening),
    Answer(Response),
    /// Not JSON-RPC; holds the reply.
    Invalid(Response),
}

pub fn decode(body: Vec<u8>) -> Incoming {
    let body = match Opening::of(body) {
        Ok(opening) => return Incoming::Open(opening),
        Err(body) => body,
    };
    let parsed = serde_json::from_slice(&body)
        .or_else(|_| serde_json::from_str(&without_bad_characters(&body)));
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
            mend_fields(&mut params);
            params
        }
    }
}

/// Clamps positions, and keeps URIs from being refused or changed.
fn mend_fields(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(mend_fields),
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
                    None => mend_fields(value),
                }
            }
        }
        _ => {}
    }
}
