//! Every request, and the handler that answers it.

mod board;
mod call;
mod code_action;
mod collection;
pub mod commands;
mod completion;
mod history;
mod hover;
mod mend;
mod merge;
mod navigation;
mod outline;
mod saved_file;
pub mod semantic_tokens;

use std::sync::Arc;

use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Result};

use super::session::{Session, in_background};
use super::transport::{Reply, reply};
use crate::ide::guide;
use crate::messages::{self, say};
use call::Call;

pub async fn answer(session: Arc<Session>, method: String, params: Value) -> Result<Reply> {
    let call = Call::new(&session, params);
    Ok(match method.as_str() {
        "codeAction/resolve" => reply(commands::resolve(&session, call.params()?).await?),
        "textDocument/codeAction" => reply(call.later(code_action::list).await?),
        "textDocument/codeLens" => reply(call.at_once(outline::lenses).await?),
        "textDocument/completion" => reply(call.at_once(completion::complete).await?),
        "textDocument/definition" => reply(call.at_once(navigation::definition).await?),
        "textDocument/documentHighlight" => reply(call.at_once(navigation::highlights).await?),
        "textDocument/documentSymbol" => reply(call.later(outline::symbols).await?),
        "textDocument/formatting" | "textDocument/rangeFormatting" => {
            reply(call.with_progress(say!("formatting")).later(mend::format).await?)
        }
        "textDocument/hover" => reply(call.later(hover::hover).await?),
        "textDocument/inlayHint" => reply(call.later(outline::inlay_hints).await?),
        "textDocument/onTypeFormatting" => reply(call.at_once(mend::on_type).await?),
        "textDocument/prepareRename" => reply(call.at_once(navigation::prepare_rename).await?),
        "textDocument/rename" => reply(call.at_once(navigation::rename).await?.transpose()?),
        "textDocument/semanticTokens/range" => {
            reply(call.at_once(semantic_tokens::in_range).await?)
        }
        "workspace/executeCommand" => reply(commands::execute(&session, call.params()?).await?),

        "sudoku/arrange" => {
            reply(call.with_progress(say!("rating")).or_refuse(collection::arrange).await??)
        }
        "sudoku/board" => reply(call.with_file_locked(board::look).await?),
        "sudoku/convertFile" => reply(saved_file::convert(&session, call.uri()?).await?),
        "sudoku/explain" => reply(explain(call.params()?)?),
        "sudoku/fileEncoding" => reply(call.on_disk(saved_file::encoding).await?),
        "sudoku/guide" => reply(guide::guide()),
        "sudoku/history" => reply(call.on_disk(history::history).await??),
        "sudoku/list" => reply(call.or_refuse(collection::list).await?),
        "sudoku/mend" => reply(call.or_refuse(mend::mend).await??),
        "sudoku/merge" => {
            reply(call.with_progress(say!("merging")).or_refuse(merge::merge).await??)
        }
        "sudoku/newBoard" => reply(board::add_new(&call).await?),
        "sudoku/play" => reply(call.with_file_locked(board::play).await?),
        "sudoku/print" => {
            reply(call.with_progress(say!("printing")).or_refuse(collection::print).await??)
        }
        "sudoku/step" => reply(in_background(call.with_file_locked(board::step).await?).await?),
        "sudoku/styledHover" => reply(call.later(hover::styled).await?),
        "sudoku/sync" => reply(history::sync(&session, call.uri()?, call.params()?).await?),
        "sudoku/typos" => reply(call.or_refuse(board::typos).await?),
        "sudoku/version" => reply(call.on_disk(history::version).await??),
        "sudoku/words" => reply(words(call.params()?)?),
        _ => return Err(Error::method_not_found()),
    })
}

fn explain(params: Value) -> Result<Value> {
    let code = params["code"].as_str().unwrap_or_default();
    let unknown = || Error::invalid_params(say!("unknown-code", code = format!("{code:?}")));
    let markdown = guide::explanation(code).ok_or_else(unknown)?;
    Ok(json!({ "html": guide::html(&markdown), "markdown": markdown }))
}

fn words(params: Value) -> Result<Value> {
    let words = messages::words_of(params["of"].as_str().unwrap_or_default());
    Ok(json!(words.ok_or_else(|| Error::invalid_params("`of` is board, vscode or neovim"))?))
}
