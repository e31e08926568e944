//! The log, on standard error.

use tracing::level_filters::LevelFilter;

const VARIABLE: &str = "SUDOKU_LSP_LOG";

pub fn start() {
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
