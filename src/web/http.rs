//! Serving the page, and who gets in.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};

use super::app::SharedApp;
use super::requests::{self, Call};
use crate::document::container::MAX_FILE_BYTES;
use crate::messages::{speaking, words};
use crate::play::Refusal;
use crate::render;

/// Each file's name, such as `page/main.js`, and its text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);

/// The one inline style is that of the page to print.
static POLICY: LazyLock<String> = LazyLock::new(|| {
    let printed = STANDARD.encode(Sha256::digest(render::page::STYLE.replace("\r\n", "\n")));
    format!(
        "default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{printed}'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
});

pub struct Page {
    listener: TcpListener,
    gate: Arc<Gate>,
}

struct Gate {
    host: String,
    secret: String,
    app: SharedApp,
    /// Counted in looks and not by the clock, which runs on while the computer sleeps.
    idle_looks: AtomicU64,
}

impl Page {
    /// Without a `file`, the first of the usual places that has one.
    pub fn bind(file: Option<PathBuf>, port: u16) -> io::Result<Page> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let mut secret = [0; 18];
        getrandom::fill(&mut secret).map_err(io::Error::other)?;
        let (host, secret) = (listener.local_addr()?.to_string(), URL_SAFE_NO_PAD.encode(secret));
        let gate =
            Gate { host, secret, app: SharedApp::looking_for(file), idle_looks: AtomicU64::new(0) };
        Ok(Page { listener, gate: Arc::new(gate) })
    }

    pub fn address(&self) -> String {
        format!("http://{}/{}/", self.gate.host, self.gate.secret)
    }

    /// Returns once no tab has asked anything for so long.
    pub fn serve(self, patience: Duration) -> io::Result<()> {
        let Page { listener, gate } = self;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let router = axum::Router::new().fallback(answer).with_state(gate.clone());
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        std::thread::spawn(move || runtime.block_on(axum::serve(listener, router).into_future()));
        loop {
            let mut app = gate.app.lock();
            app.file.follow();
            if BETWEEN_LOOKS * gate.idle_looks.fetch_add(1, Ordering::Relaxed) as u32 > patience {
                // No later request may begin a write.
                std::mem::forget(app);
                return Ok(());
            }
            drop(app);
            std::thread::sleep(BETWEEN_LOOKS);
        }
    }
}

async fn answer(State(gate): State<Arc<Gate>>, request: Request) -> Response {
    let mut response = match gate.admit(&request) {
        None => StatusCode::FORBIDDEN.into_response(),
        Some(name) => {
            gate.idle_looks.store(0, Ordering::Relaxed);
            match (request.method(), name.strip_prefix("api/")) {
                (&Method::POST, Some(name)) => call(&gate, name.into(), request).await,
                (&Method::GET, None) => file(&name),
                _ => StatusCode::METHOD_NOT_ALLOWED.into_response(),
            }
        }
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY.as_str()),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

impl Gate {
    /// The path after the secret.
    fn admit(&self, request: &Request) -> Option<String> {
        let (secret, name) = request.uri().path().strip_prefix('/')?.split_once('/')?;
        let is_own_origin = |origin: &HeaderValue| *origin == format!("http://{}", self.host);
        // Hashes take no longer to compare when their texts start alike.
        let is_admitted = Sha256::digest(secret) == Sha256::digest(&self.secret)
            && request.headers().get(header::HOST).is_some_and(|host| *host == self.host)
            && request.headers().get(header::ORIGIN).is_none_or(is_own_origin);
        is_admitted.then(|| name.into())
    }
}

fn file(name: &str) -> Response {
    let name = if name.is_empty() { "page/index.html" } else { name };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    match FILES.iter().find(|file| file.0 == name) {
        Some((_, text)) => ([(header::CONTENT_TYPE, kind)], *text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// The answer is JSON, or with an error status a message for the user.
async fn call(gate: &Gate, name: String, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let field = |name: &str| {
        let value = head.headers.get(name).and_then(|value| value.to_str().ok());
        percent_decode_str(value.unwrap_or_default()).decode_utf8_lossy().into_owned()
    };
    let language = field("sudoku-language");
    let is_too_large =
        field("content-length").parse().is_ok_and(|length: u64| length > MAX_FILE_BYTES as u64);
    let body = if is_too_large { None } else { to_bytes(body, MAX_FILE_BYTES).await.ok() };
    let Some(body) = body else {
        return (
            StatusCode::PAYLOAD_TOO_LARGE,
            speaking(&language, || words(&Refusal::TooManyBytes)),
        )
            .into_response();
    };
    let call = Call {
        name,
        tab: field("sudoku-tab"),
        file: field("sudoku-file"),
        upload: field("sudoku-upload"),
        body: body.into(),
    };
    let app = gate.app.clone();
    match tokio::task::spawn_blocking(move || speaking(&language, || requests::answer(&app, call)))
        .await
    {
        Ok(Ok(json)) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Ok(Err(message)) => (StatusCode::UNPROCESSABLE_ENTITY, message).into_response(),
        Err(panic) => (StatusCode::INTERNAL_SERVER_ERROR, panic.to_string()).into_response(),
    }
}
