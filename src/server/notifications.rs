//! What the client tells the server: edits, saves and settings.

use crate::messages::words;
use std::sync::Arc;

use serde_json::{Value, from_value, json};
use tower_lsp::lsp_types::*;

use super::open_file::OpenFile;
use super::session::Session;
use super::settings;
use super::settings::Settings;

/// Fails for parameters that cannot be read.
pub fn handle(session: &Arc<Session>, method: &str, mut params: Value) -> serde_json::Result<()> {
    let mut field = |name: &str| params.get_mut(name).map(Value::take).unwrap_or_default();
    match method {
        "initialized" => initialized(session),
        "textDocument/didOpen" => {
            let item: TextDocumentItem = from_value(field("textDocument"))?;
            let (uri, encoding) = (item.uri.clone(), session.state().abilities.encoding);
            let file = OpenFile::new(item, encoding);
            session.state().files.insert(uri.clone(), file);
            session.republish(uri);
        }
        "textDocument/didChange" => {
            let DidChangeTextDocumentParams { text_document: to, content_changes } =
                from_value(params)?;
            session.update(to.uri, |file| file.change(to.version, content_changes));
        }
        "textDocument/didSave" => {
            let TextDocumentIdentifier { uri } = from_value(field("textDocument"))?;
            session.update(uri, |file| file.saved.read());
        }
        "textDocument/didClose" => {
            let TextDocumentIdentifier { uri } = from_value(field("textDocument"))?;
            session.state().files.remove(&uri);
            session.republish(uri);
        }
        // A watcher may spell a URI differently from the editor, so every open file is looked at.
        "workspace/didChangeWatchedFiles" => {
            let mut changed = Vec::new();
            for (uri, file) in &mut session.state().files {
                if file.saved.read_if_changed() {
                    changed.push(uri.clone());
                }
            }
            changed.into_iter().for_each(|uri| session.republish(uri));
        }
        "workspace/didChangeConfiguration" => {
            session.state().settings_changes += 1;
            let pushed = settings::section(&params["settings"]);
            if session.state().abilities.configuration && !settings::has_any(pushed) {
                pull_configuration(session.clone());
            } else {
                configure(session, pushed);
            }
        }
        "sudoku/didChangeTheme" => session.state().theme = Some(from_value(field("theme"))?),
        "window/workDoneProgress/cancel" => {
            session.state().cancelled_progress = Some(from_value(field("token"))?)
        }
        _ if method.starts_with("$/") => {}
        _ => tracing::warn!(method, "dropped a notification: no such method"),
    }
    Ok(())
}

fn initialized(session: &Arc<Session>) {
    let abilities = session.state().abilities.clone();
    configure(session, &Value::Null);
    if abilities.configuration {
        pull_configuration(session.clone());
    }
    let register = |method: &str, options| {
        let registration = Registration {
            id: method.into(),
            method: method.into(),
            register_options: Some(options),
        };
        let client = session.client.clone();
        tokio::spawn(async move { client.register_capability(vec![registration]).await });
    };
    if abilities.registers_watchers {
        register(
            "workspace/didChangeWatchedFiles",
            json!({ "watchers": [{ "globPattern": "**/*.data" }] }),
        );
    }
    if abilities.registers_configuration {
        register("workspace/didChangeConfiguration", json!({ "section": "sudoku" }));
    }
}

/// Lays the workspace's settings over those given at the start.
fn configure(session: &Session, workspace: &Value) {
    let mut state = session.state();
    let settings = Settings::read(&[&state.initial_settings, workspace]);
    if settings == state.settings {
        return;
    }
    if settings.code_lens != state.settings.code_lens && state.abilities.refreshes_lenses {
        let client = session.client.clone();
        tokio::spawn(async move { client.code_lens_refresh().await });
    }
    for complaint in settings.complaints.iter().map(words) {
        let client = session.client.clone();
        tokio::spawn(async move { client.show_message(MessageType::WARNING, complaint).await });
    }
    state.settings = settings;
    let uris: Vec<Url> = state.files.keys().cloned().collect();
    drop(state);
    uris.into_iter().for_each(|uri| session.republish(uri));
}

/// The answer is dropped if the settings change again meanwhile.
fn pull_configuration(session: Arc<Session>) {
    let asked_at = session.state().settings_changes;
    let item = ConfigurationItem { scope_uri: None, section: Some("sudoku".into()) };
    tokio::spawn(async move {
        let Ok(answers) = session.client.configuration(vec![item]).await else { return };
        if session.state().settings_changes == asked_at {
            configure(&session, answers.first().map_or(&Value::Null, settings::section));
        }
    });
}
