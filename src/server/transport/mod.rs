//! The message loop. It replaces tower-lsp's own, which hangs or quits on input that real editors send.

mod characters;
mod decode;
pub mod frames;
mod opening;
mod output;

use std::io::BufReader;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use futures::future::poll_fn;
use futures::{FutureExt, SinkExt, StreamExt};
use serde_json::Value;
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tower_lsp::jsonrpc::{Error, ErrorCode, Request, Response};
use tower_lsp::{ClientSocket, LanguageServer, LspService};
use tower_service::Service;

use decode::Incoming;
pub use opening::Opening;
use output::Output;

/// How long requests that are under way may still take once the client has said its last.
const LAST_ANSWERS: Duration = Duration::from_millis(500);

/// Returns the exit status. Notifications go to `notify`, since tower-lsp would drop a malformed one without a word.
/// A reply that has to wait is finished on `replies`, since a large one takes time to write out.
pub async fn serve(
    mut service: LspService<impl LanguageServer>,
    socket: ClientSocket,
    notify: impl Fn(&str, Value) -> serde_json::Result<()>,
    open: impl Fn(Opening),
    replies: &Handle,
) -> u8 {
    let output = Arc::new(Output::default());
    let (mut calls_to_client, mut answers) = socket.split();
    tokio::spawn({
        let output = output.clone();
        async move {
            while let Some(call) = calls_to_client.next().await {
                output.send(&call);
            }
        }
    });
    let mut input = read_in_background();
    let mut under_way = JoinSet::new();
    let (mut is_initialized, mut is_shut_down) = (false, false);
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
            Incoming::Open(_) if !is_initialized || is_shut_down => {
                tracing::warn!("dropped a didOpen: before initialize or after shutdown")
            }
            Incoming::Open(opening) => {
                tracing::debug!(method = "textDocument/didOpen", "notification");
                output.note_spelling(&opening.uri);
                drop(catch_unwind(AssertUnwindSafe(|| open(opening))));
            }
            Incoming::Call(request) if request.method() == "exit" => break,
            Incoming::Call(call) if call.id().is_none() && call.method() != "$/cancelRequest" => {
                let (method, _, params) = call.into_parts();
                let method = &*method;
                tracing::debug!(method, "notification");
                let handle = AssertUnwindSafe(|| notify(method, params.unwrap_or_default()));
                if !is_initialized || is_shut_down {
                    tracing::warn!(
                        method,
                        "dropped a notification: before initialize or after shutdown"
                    );
                } else if let Ok(Err(error)) = catch_unwind(handle) {
                    tracing::warn!(method, "dropped a notification: {:?}", error.to_string());
                }
            }
            Incoming::Call(request)
                if request.id().is_some()
                    && (is_shut_down || !is_initialized && request.method() != "initialize") =>
            {
                let error = if is_shut_down { Error::invalid_request() } else { not_initialized() };
                output
                    .send(&Response::from_error(request.id().cloned().unwrap_or_default(), error));
            }
            Incoming::Call(request) => {
                tracing::debug!(method = request.method(), id = ?request.id(), "request");
                is_initialized |= request.method() == "initialize";
                is_shut_down |= request.method() == "shutdown";
                let (reply, output) = (dispatch(&mut service, request).await, output.clone());
                let mut reply = Box::pin(
                    reply.map(move |reply| reply.iter().for_each(|reply| output.send(reply))),
                );
                // Running each handler up to its first wait here keeps edits and snapshots in order.
                if futures::poll!(&mut reply).is_pending() {
                    under_way.spawn_on(reply, replies);
                }
                while under_way.try_join_next().is_some() {}
            }
        }
    }
    tokio::task::yield_now().await;
    let _ = tokio::time::timeout(LAST_ANSWERS, under_way.join_all()).await;
    u8::from(!is_shut_down)
}

fn not_initialized() -> Error {
    Error { message: "Server not initialized".into(), ..Error::new(ErrorCode::ServerError(-32002)) }
}

/// The queue has no bound, so a client that writes before it reads cannot deadlock us.
fn read_in_background() -> mpsc::UnboundedReceiver<Incoming> {
    let (sender, receiver) = mpsc::unbounded_channel();
    std::thread::spawn(move || {
        let mut stdin = BufReader::with_capacity(1 << 16, std::io::stdin().lock());
        while let Ok(Some(body)) = frames::read_frame(&mut stdin) {
            if sender.send(decode::decode(body)).is_err() {
                break;
            }
        }
    });
    receiver
}

/// Hands the call to its handler. The returned future sees to it that a request gets one reply.
async fn dispatch<S: LanguageServer>(
    service: &mut LspService<S>,
    request: Request,
) -> impl Future<Output = Option<Response>> + use<S> {
    let id = request.id().cloned();
    let _ = poll_fn(|context| service.poll_ready(context)).await;
    let call = catch_unwind(AssertUnwindSafe(|| service.call(request)));
    async move {
        let outcome = match call {
            Ok(call) => AssertUnwindSafe(call).catch_unwind().await,
            Err(panic) => Err(panic),
        };
        match outcome {
            Ok(Ok(Some(reply))) => Some(reply),
            Ok(_) => id.map(|id| Response::from_error(id, Error::method_not_found())),
            Err(_) => id.map(|id| Response::from_error(id, Error::internal_error())),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tower_lsp::jsonrpc::Result;
    use tower_lsp::lsp_types::{InitializeParams, InitializeResult};

    use super::*;

    struct Faulty;

    #[tower_lsp::async_trait]
    impl LanguageServer for Faulty {
        async fn initialize(&self, _: InitializeParams) -> Result<InitializeResult> {
            Ok(InitializeResult::default())
        }

        async fn shutdown(&self) -> Result<()> {
            Ok(())
        }
    }

    impl Faulty {
        async fn fail(&self) -> Result<()> {
            panic!("a bug in a handler")
        }
    }

    #[tokio::test]
    async fn a_panic_in_a_handler_gets_an_error_reply_and_the_server_goes_on() {
        let (mut service, _socket) =
            LspService::build(|_| Faulty).custom_method("fail", Faulty::fail).finish();
        let mut call =
            async |request: Request| dispatch(&mut service, request).await.await.unwrap();
        call(Request::build("initialize").id(1).params(json!({ "capabilities": {} })).finish())
            .await;
        assert_eq!(
            call(Request::build("fail").id(2).finish()).await.error(),
            Some(&Error::internal_error())
        );
        assert!(call(Request::build("shutdown").id(3).finish()).await.is_ok());
    }
}
