//! What the client tells the server: edits, saves and settings.

use std::sync::Arc;

use serde_json::{Value, from_value, json};
use tokio::sync::mpsc::UnboundedReceiver;
use tower_lsp::lsp_types::*;

use super::desk::SharedDesk;
use super::history::{Message, News};
use super::open_file::{FileText, OpenFile, are_large};
use super::session::{Session, SharedFile};
use super::settings;
use super::settings::Settings;
use super::transport::DidOpen;
use crate::messages::{self, words};

/// Fails for parameters that cannot be read.
pub fn handle(session: &Arc<Session>, method: &str, mut params: Value) -> serde_json::Result<()> {
    let mut field = |name: &str| params.get_mut(name).map(Value::take).unwrap_or_default();
    match method {
        "initialized" => initialized(session),
        // A sound one goes to `open` instead.
        "textDocument/didOpen" => drop(from_value::<TextDocumentItem>(field("textDocument"))?),
        "textDocument/didChange" => {
            let DidChangeTextDocumentParams { text_document: to, content_changes } =
                from_value(params)?;
            let is_large = are_large(&content_changes);
            let is_long = move |file: &OpenFile| {
                is_large
                    || file.refusal.is_some()
                    || file.desk.lock().is_waiting()
                    || file.saved.has_changed()
            };
            let followers = session.followers.clone();
            session.update(to.uri, is_long, move |file| {
                file.change(to.version, content_changes);
                followers.send(&file.text.uri, Message::Changed(file.text.clone()));
            });
        }
        "textDocument/didSave" => {
            let TextDocumentIdentifier { uri } = from_value(field("textDocument"))?;
            tell_follower(session, &uri, Message::Saved);
            session.update(uri, |_| true, |file| file.saved.read());
        }
        "textDocument/didClose" => {
            let TextDocumentIdentifier { uri } = from_value(field("textDocument"))?;
            tell_follower(session, &uri, Message::Closed);
            let closed = session.state().files.remove(&uri);
            forget(closed);
            session.republish(uri);
        }
        // A watcher may spell a URI differently from the editor, so every open file is looked at.
        "workspace/didChangeWatchedFiles" => {
            for uri in session.open_uris() {
                session.update(
                    uri,
                    |file| file.saved.has_changed(),
                    |file| file.saved.read_if_changed(),
                );
            }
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
            let token = from_value(field("token"))?;
            session.cancelled_progress.send_if_modified(|cancelled| cancelled.insert(token));
        }
        _ if method.starts_with("$/") => {}
        _ => tracing::warn!(method, "dropped a notification: no such method"),
    }
    Ok(())
}

pub fn open(session: &Arc<Session>, DidOpen { uri, version, text }: DidOpen) {
    /// About 130 boards.
    const SMALL_BYTES: usize = 32 * 1024;
    let Some(uri) = super::uri::parse(&uri) else {
        return tracing::warn!(?uri, "dropped a didOpen: its URI cannot be read");
    };
    let mut state = session.state();
    let new_desk = SharedDesk::new(uri.clone(), state.former_marks.clone());
    let desk = state.desks.entry(uri.clone()).or_insert(new_desk).clone();
    let file = OpenFile::new(uri.clone(), version, state.abilities.encoding, desk);
    let replaced = state.files.insert(uri.clone(), Arc::new(file.into()));
    drop(state);
    forget(replaced);
    let is_long = text.len_bytes() > SMALL_BYTES;
    let followers = session.followers.clone();
    let load = move |file: &mut OpenFile| {
        file.load(text);
        followers.send(&file.text.uri, Message::Opened(file.text.clone()));
    };
    session.update(uri, move |_| is_long, load);
}

fn tell_follower(session: &Arc<Session>, uri: &Url, message: fn(FileText) -> Message) {
    let followers = session.followers.clone();
    if session.file(uri).is_some() {
        session.update(
            uri.clone(),
            |_| false,
            move |file| followers.send(&file.text.uri, message(file.text.clone())),
        );
    }
}

enum NeedsSync {}

impl notification::Notification for NeedsSync {
    type Params = Value;
    const METHOD: &str = "sudoku/needsSync";
}

/// Tells the client what the followers have seen. No editor watches every file, so the diagnostics follow these too.
pub async fn pass_on(session: Arc<Session>, mut news: UnboundedReceiver<News>) {
    while let Some(News { uri, notices }) = news.recv().await {
        let has_changed = session
            .file(&uri)
            .is_some_and(|it| it.try_lock().ok().is_none_or(|it| it.saved.has_changed()));
        if has_changed {
            session.update(uri.clone(), |_| true, |file| file.saved.read_if_changed());
        }
        if session.state().abilities.syncs {
            session
                .client
                .send_notification::<NeedsSync>(json!({ "textDocument": { "uri": uri } }))
                .await;
        }
        for notice in notices {
            let kind = if notice.warning { MessageType::WARNING } else { MessageType::INFO };
            session
                .client
                .show_message(kind, [vec![notice.text], notice.details].concat().join("\n"))
                .await;
        }
    }
}

/// Freeing a large file takes a while.
fn forget(file: Option<SharedFile>) {
    if file.is_some() {
        tokio::task::spawn_blocking(move || drop(file));
    }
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
            json!({ "watchers": [{ "globPattern": "**/*.[dD][aA][tT][aA]" }] }),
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
    if settings == *state.settings {
        return;
    }
    let is_reworded = messages::speak(settings.language.as_deref().or(state.locale.as_deref()));
    let lenses_change = settings.code_lens != state.settings.code_lens || is_reworded;
    if lenses_change && state.abilities.refreshes_lenses {
        let client = session.client.clone();
        tokio::spawn(async move { client.code_lens_refresh().await });
    }
    if is_reworded && state.abilities.refreshes_inlay_hints {
        let client = session.client.clone();
        tokio::spawn(async move { client.inlay_hint_refresh().await });
    }
    for complaint in settings.complaints.iter().map(words) {
        let client = session.client.clone();
        tokio::spawn(async move { client.show_message(MessageType::WARNING, complaint).await });
    }
    state.settings = Arc::new(settings);
    drop(state);
    session.open_uris().into_iter().for_each(|uri| session.republish(uri));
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
