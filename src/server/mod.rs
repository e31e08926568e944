//! The language server: a thin shell that turns protocol messages into calls on the core.

mod abilities;
mod backend;
mod buffer;
mod capabilities;
mod desk;
mod explanations;
mod history;
mod log;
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

use tower_lsp::LspService;
pub use transport::frames::read_frame;

use backend::Backend;

/// Serves on standard input and output until the client says `exit` or goes away.
/// Returns the exit status. `language` overrules the client's locale.
pub fn run(language: Option<String>) -> std::io::Result<u8> {
    log::start();
    // One thread runs the handlers, so they see messages in order; heavy work goes to others.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let replies =
        tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_time().build()?;
    let status = runtime.block_on(async {
        let (service, socket) = LspService::build(Backend::new)
            .custom_method("sudoku/styledHover", Backend::styled_hover)
            .custom_method("sudoku/mend", Backend::mend)
            .custom_method("sudoku/merge", Backend::merge)
            .custom_method("sudoku/sync", Backend::sync)
            .custom_method("sudoku/history", Backend::history)
            .custom_method("sudoku/version", Backend::version)
            .custom_method("sudoku/board", Backend::board)
            .custom_method("sudoku/play", Backend::play)
            .custom_method("sudoku/newBoard", Backend::new_board)
            .custom_method("sudoku/words", Backend::words)
            .custom_method("sudoku/step", Backend::step)
            .custom_method("sudoku/typos", Backend::typos)
            .custom_method("sudoku/list", Backend::list)
            .custom_method("sudoku/arrange", Backend::arrange)
            .custom_method("sudoku/guide", Backend::guide)
            .custom_method("sudoku/print", Backend::print)
            .custom_method("sudoku/explain", Backend::explain)
            .custom_method("sudoku/convertFile", Backend::convert_file)
            .custom_method("sudoku/fileEncoding", Backend::file_encoding)
            .finish();
        let session = service.inner().session.clone();
        session.state().locale = language;
        let notify = |method: &str, params| notifications::handle(&session, method, params);
        let open = |opening| notifications::open(&session, opening);
        let status = transport::serve(service, socket, notify, open, replies.handle()).await;
        session.followers.finish();
        status
    });
    runtime.shutdown_background();
    replies.shutdown_background();
    Ok(status)
}
