//! The language server: a thin shell that turns protocol messages into calls on the core.

mod abilities;
mod buffer;
mod capabilities;
mod desk;
mod diagnostics;
mod history;
mod lifecycle;
mod notifications;
mod open_file;
mod progress;
mod publisher;
mod rater;
mod requests;
mod saved;
mod session;
mod settings;
mod snapshot;
mod transport;
mod uri;
mod verdicts;
mod watchdog;

use std::sync::Arc;

use tower_lsp::LspService;
use tracing::level_filters::LevelFilter;
pub use transport::frames::read_frame;

use lifecycle::Lifecycle;
use transport::Output;

/// Serves on standard input and output until the client says `exit` or goes away.
/// Returns the exit status. `language` overrules the client's locale.
pub fn run(language: Option<String>) -> std::io::Result<u8> {
    start_log();
    // One thread runs the handlers, so they see messages in order; heavy work goes to others.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let status = runtime.block_on(async {
        let output = Arc::new(Output::default());
        let (service, socket) = LspService::new(|client| Lifecycle::new(client, output.clone()));
        let session = service.inner().session.clone();
        session.state().locale = language;
        let notify = |method: &str, params| notifications::handle(&session, method, params);
        let open = |opened| notifications::open(&session, opened);
        let answer = |method, params| requests::answer(session.clone(), method, params);
        let status = transport::serve((service, socket), output, notify, open, answer).await;
        session.followers.finish();
        status
    });
    runtime.shutdown_background();
    Ok(status)
}

fn start_log() {
    const VARIABLE: &str = "SUDOKU_LSP_LOG";
    let asked = std::env::var(VARIABLE).ok().filter(|level| !level.is_empty());
    let level = asked.as_ref().map_or(Ok(LevelFilter::WARN), |level| level.parse());
    let log =
        tracing_subscriber::fmt().with_writer(std::io::stderr).without_time().with_target(false);
    // A closed standard error is no reason to stop serving.
    log.with_max_level(level.clone().unwrap_or(LevelFilter::WARN))
        .log_internal_errors(false)
        .init();
    if level.is_err() {
        tracing::warn!(asked, "{VARIABLE} is not off, error, warn, info, debug or trace");
    }
    tracing::info!("sudoku-lsp {} started", env!("CARGO_PKG_VERSION"));
}
