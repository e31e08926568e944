//! The message loop. It replaces tower-lsp's own, which hangs or quits on input that real editors send.

mod decode;
mod did_open;
pub mod frames;
mod output;

use std::collections::HashMap;
use std::io::BufReader;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use futures::future::{AbortHandle, abortable, poll_fn};
use futures::{FutureExt, SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tower_lsp::jsonrpc::{Error, ErrorCode, Id, Request, Result};
use tower_lsp::{ClientSocket, LanguageServer, LspService};
use tower_service::Service;

use decode::Incoming;
pub use did_open::DidOpen;
pub use output::{Output, Reply, reply};

/// How long requests that are under way may still take once the client has said its last.
const LAST_ANSWERS: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    New,
    Serving,
    ShutDown,
}

/// Returns the exit status. `service` is given `initialize` and `shutdown`, and `answer` every other request.
pub async fn serve<F: Future<Output = Result<Reply>> + Send + 'static>(
    (mut service, socket): (LspService<impl LanguageServer>, ClientSocket),
    output: Arc<Output>,
    notify: impl Fn(&str, Value) -> serde_json::Result<()>,
    open: impl Fn(DidOpen),
    answer: impl Fn(String, Value) -> F,
) -> u8 {
    let (calls_to_client, mut answers) = socket.split();
    let to_client = output.clone();
    tokio::spawn(calls_to_client.map(move |call| to_client.send(&call)).collect::<()>());
    let mut requests =
        Requests { output: output.clone(), tasks: JoinSet::new(), handles: HashMap::new() };
    let (mut input, mut stage) = (read_in_background(), Stage::New);
    while let Some(message) = input.recv().await {
        match message {
            Incoming::Invalid(reply) => {
                tracing::warn!("dropped a message: it is not JSON-RPC");
                output.send(&reply);
            }
            // tower-lsp panics on an answer that nobody awaits any more.
            Incoming::Answer(answer) => {
                drop(AssertUnwindSafe(answers.send(answer)).catch_unwind().await)
            }
            Incoming::Open(opened) if stage == Stage::Serving => {
                tracing::debug!(method = "textDocument/didOpen", "notification");
                output.note_spelling(&opened.uri);
                drop(catch_unwind(AssertUnwindSafe(|| open(opened))));
            }
            Incoming::Open(_) => {
                tracing::warn!("dropped a didOpen: before initialize or after shutdown")
            }
            Incoming::Notification { method, params } => {
                tracing::debug!(method, "notification");
                match &*method {
                    "exit" => break,
                    "$/cancelRequest" => requests.cancel(&params["id"]),
                    _ if stage != Stage::Serving => {
                        tracing::warn!(
                            method,
                            "dropped a notification: before initialize or after shutdown"
                        )
                    }
                    _ => {
                        if let Ok(Err(error)) =
                            catch_unwind(AssertUnwindSafe(|| notify(&method, params)))
                        {
                            tracing::warn!(
                                method,
                                "dropped a notification: {:?}",
                                error.to_string()
                            );
                        }
                    }
                }
            }
            Incoming::Request { id, method, params } => {
                tracing::debug!(method, ?id, "request");
                match (stage, &*method) {
                    (Stage::New, "initialize") => {
                        // Handed on whole and read field by field, so that one odd field spoils nothing else.
                        let params = json!({ "capabilities": {}, "initializationOptions": params });
                        call(
                            &mut service,
                            Request::build(method).id(id).params(params).finish(),
                            &output,
                        )
                        .await;
                        stage = Stage::Serving;
                    }
                    (Stage::Serving, "shutdown") => {
                        call(&mut service, Request::build(method).id(id).finish(), &output).await;
                        stage = Stage::ShutDown;
                    }
                    (Stage::New, _) => output.answer(id, Err(not_initialized())),
                    (Stage::ShutDown, _) | (_, "initialize") => {
                        output.answer(id, Err(Error::invalid_request()))
                    }
                    (Stage::Serving, _) => requests.start(id, answer(method, params)),
                }
            }
        }
    }
    tokio::task::yield_now().await;
    let _ = tokio::time::timeout(LAST_ANSWERS, requests.tasks.join_all()).await;
    u8::from(stage != Stage::ShutDown)
}

fn not_initialized() -> Error {
    Error { message: "Server not initialized".into(), ..Error::new(ErrorCode::ServerError(-32002)) }
}

/// The queue has no bound, so a client that writes before it reads cannot deadlock us.
fn read_in_background() -> mpsc::UnboundedReceiver<Incoming> {
    let (sender, receiver) = mpsc::unbounded_channel();
    std::thread::spawn(move || {
        let mut stdin = BufReader::with_capacity(1 << 16, std::io::stdin().lock());
        let log = |error: &std::io::Error| tracing::error!("cannot read on: {error}");
        while let Ok(Some(body)) = frames::read_frame(&mut stdin).inspect_err(log)
            && sender.send(decode::decode(body)).is_ok()
        {}
    });
    receiver
}

async fn call(service: &mut LspService<impl LanguageServer>, request: Request, output: &Output) {
    let _ = poll_fn(|context| service.poll_ready(context)).await;
    if let Ok(Some(response)) = service.call(request).await {
        output.send(&response);
    }
}

/// Those that are under way.
struct Requests {
    output: Arc<Output>,
    tasks: JoinSet<Id>,
    handles: HashMap<Id, AbortHandle>,
}

impl Requests {
    fn start(&mut self, id: Id, handler: impl Future<Output = Result<Reply>> + Send + 'static) {
        while let Some(Ok(finished)) = self.tasks.try_join_next() {
            self.handles.remove(&finished);
        }
        let (answer, handle) = with_one_answer(handler);
        let mut answer = Box::pin(answer);
        // Running each handler up to its first wait here keeps edits and snapshots in order.
        if let Some(result) = (&mut answer).now_or_never() {
            return self.output.answer(id, result);
        }
        self.handles.insert(id.clone(), handle);
        let output = self.output.clone();
        self.tasks.spawn(async move {
            let (result, answered) = (answer.await, id.clone());
            // A large one takes time to write out.
            let _ = tokio::task::spawn_blocking(move || output.answer(answered, result)).await;
            id
        });
    }

    fn cancel(&self, id: &Value) {
        let id = serde_json::from_value(id.clone()).unwrap_or(Id::Null);
        self.handles.get(&id).inspect(|handle| handle.abort());
    }
}

/// It gives an error if `handler` is cancelled or panics.
fn with_one_answer<T>(
    handler: impl Future<Output = Result<T>>,
) -> (impl Future<Output = Result<T>>, AbortHandle) {
    let (outcome, handle) = abortable(AssertUnwindSafe(handler).catch_unwind());
    let answer = outcome.map(|outcome| {
        outcome.map_err(|_| Error::request_cancelled())?.map_err(|_| Error::internal_error())?
    });
    (answer, handle)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_in_a_handler_becomes_an_error_reply() {
        let (answer, _) = with_one_answer::<()>(async { panic!("a bug in a handler") });
        assert_eq!(answer.await, Err(Error::internal_error()));
    }
}
