//! Writing messages to the client.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};
use tower_lsp::jsonrpc::{Error, Id, Response, Result};

use crate::server::uri;

/// A request's result. It becomes JSON on the thread that writes it.
pub struct Reply(Box<dyn FnOnce() -> serde_json::Result<Box<RawValue>> + Send>);

pub fn reply(result: impl Serialize + Send + 'static) -> Reply {
    Reply(Box::new(move || to_raw_value(&result)))
}

#[derive(Default)]
pub struct Output {
    /// lsp-types rewrites a URI with a raw space or a Polish letter, and a client would not know
    /// its document by the new spelling. This maps it back.
    spellings: Mutex<HashMap<String, String>>,
}

impl Output {
    fn spellings(&self) -> MutexGuard<'_, HashMap<String, String>> {
        self.spellings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note_spelling(&self, sent: &str) {
        match uri::parse(sent) {
            Some(parsed) if parsed.as_str() != sent => {
                self.spellings().insert(parsed.into(), sent.into())
            }
            _ => self.spellings().remove(sent),
        };
    }

    pub fn answer(&self, id: Id, result: Result<Reply>) {
        #[derive(Serialize)]
        struct Success {
            jsonrpc: &'static str,
            id: Id,
            result: Box<RawValue>,
        }
        match result.and_then(|Reply(json)| json().map_err(|_| Error::internal_error())) {
            Ok(result) => self.send(&Success { jsonrpc: "2.0", id, result }),
            Err(error) => self.send(&Response::from_error(id, error)),
        }
    }

    pub fn notify(&self, method: &str, params: impl Serialize) {
        #[derive(Serialize)]
        struct Notification<'a, P> {
            jsonrpc: &'a str,
            method: &'a str,
            params: P,
        }
        self.send(&Notification { jsonrpc: "2.0", method, params });
    }

    /// A client that has gone is noticed on the input, so a failed write is ignored.
    pub fn send(&self, message: &impl Serialize) {
        let Ok(mut body) = serde_json::to_string(message) else { return };
        for (ours, theirs) in self.spellings().iter() {
            body = body.replace(&json!(ours).to_string(), &json!(theirs).to_string());
        }
        body.insert_str(0, &format!("Content-Length: {}\r\n\r\n", body.len()));
        let mut stdout = std::io::stdout().lock();
        let _ = stdout.write_all(body.as_bytes()).and_then(|()| stdout.flush());
    }
}
