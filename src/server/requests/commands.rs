//! Working out an action once it is chosen, and the server's commands.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{CodeAction, Command, ExecuteCommandParams, MessageType, Url};

use super::call::refusal;
use crate::disk::{self, TrackedFile};
use crate::ide::actions;
use crate::ide::actions::moves::RESET;
use crate::ide::actions::{Choice, SelectedLines};
use crate::messages::{say, words};
use crate::rules::fixes::{FIX_ALL, REPAIR};
use crate::rules::{Change, Earlier};
use crate::server::abilities::Abilities;
use crate::server::open_file::FileText;
use crate::server::progress::{self, Button};
use crate::server::session::{Session, in_background};
use crate::server::snapshot::{Snapshot, Work};
use crate::server::uri::path_of;

pub const SHOW_MESSAGE: &str = "sudoku.showMessage";
pub const APPLY_ACTION: &str = "sudoku.applyAction";
const SHOW_HINT: &str = "sudoku.showHint";
pub const COPY_TEXT: &str = "sudoku.copyText";

/// An action whose edit is worked out later.
#[derive(Serialize, Deserialize)]
pub struct Ticket {
    uri: Url,
    revision: u64,
    lines: Range<usize>,
    action: String,
    reading: Option<usize>,
}

impl Ticket {
    pub fn new(text: &FileText, lines: Range<usize>, Choice { action, reading }: Choice) -> Ticket {
        Ticket {
            uri: text.uri.clone(),
            revision: text.revision,
            lines,
            action: action.id.into(),
            reading,
        }
    }

    pub fn command(&self, title: String) -> Command {
        Command::new(title, APPLY_ACTION.into(), Some(vec![json!(self)]))
    }
}

pub fn with_change(
    action: CodeAction,
    change: Change,
    text: &FileText,
    abilities: &Abilities,
) -> CodeAction {
    let command = |name: &str, arguments: Vec<Value>| {
        Command::new(words(&change.title), name.into(), Some(arguments))
    };
    let copy = change.copied.map(|copied| command(COPY_TEXT, vec![json!(copied)]));
    let show = change.message.map(|message| match change.unexplained {
        Some((line, cell)) if abilities.has_command(SHOW_HINT) => {
            let place = [json!(text.uri), json!(line), json!(cell.index())];
            command(SHOW_HINT, place.into_iter().chain([json!(words(&message))]).collect())
        }
        Some(_) => command(SHOW_MESSAGE, vec![json!(say!("see-the-steps", hint = message))]),
        None => command(SHOW_MESSAGE, vec![json!(words(&message))]),
    });
    CodeAction {
        edit: if change.edits.is_empty() {
            None
        } else {
            Some(text.workspace_edit(&change.edits, abilities))
        },
        command: copy.or(show),
        ..action
    }
}

fn work_out(
    file: &Snapshot,
    lines: Range<usize>,
    choice: Choice,
    action: CodeAction,
) -> impl Work<Result<CodeAction>> + use<> {
    let mut selection = SelectedLines::to_run(file.analysis, lines, choice.action);
    let (text, abilities) = (file.text.clone(), file.abilities.clone());
    move |cancelled| {
        if choice.action == &REPAIR {
            let (file, bytes) =
                (path_of(&text.uri).map(|path| TrackedFile::at(&path)), text.buffer.bytes());
            if let Ok((content, boards)) = disk::open_for_repair(file.as_ref(), &bytes) {
                selection.earlier = Earlier { boards, is_cut: content.is_cut };
            }
        }
        match selection.run(&text.buffer, choice, cancelled) {
            Ok(change) => Ok(with_change(action, change, &text, &abilities)),
            // Editors run it on every save, where finding nothing to mend is no failure.
            Err(_) if choice.action == &FIX_ALL => {
                Ok(CodeAction { edit: Some(text.workspace_edit(&[], &abilities)), ..action })
            }
            Err(reason) => Err(refusal(words(&reason))),
        }
    }
}

/// Fails if the text has changed since the action was listed: its lines may now be other boards.
async fn redeem(session: &Session, ticket: &Value, action: CodeAction) -> Result<CodeAction> {
    let Ticket { uri, revision, lines, action: id, reading } =
        Ticket::deserialize(ticket).map_err(|error| Error::invalid_params(error.to_string()))?;
    let chosen = actions::all().iter().find(|action| action.id == id);
    let choice = Choice { action: chosen.ok_or_else(|| Error::invalid_params(id))?, reading };
    let is_current = |file: &Snapshot| file.text.revision == revision;
    let handler = |file: &Snapshot| {
        if is_current(file) && choice.action == &RESET {
            file.desk.lock().await_reset(lines.clone(), file.analysis);
        }
        is_current(file).then(|| work_out(file, lines, choice, action))
    };
    if let Some(work) = session.with_snapshot(&uri, handler).await.flatten() {
        let resolved =
            progress::showing(session, words(choice.action), Button::Cancel, in_background(work))
                .await?;
        if session.with_snapshot(&uri, is_current).await == Some(true) {
            return resolved;
        }
    }
    Err(Error { message: say!("action-is-stale").into(), ..Error::content_modified() })
}

pub async fn resolve(session: &Session, listed: CodeAction) -> Result<CodeAction> {
    let Some(ticket) = listed.data.clone() else { return Ok(listed) };
    let command = listed.command.clone();
    let resolved = redeem(session, &ticket, listed).await?;
    let mut state = session.state();
    state.resolved = Some((ticket, resolved.command.clone()));
    Ok(if state.abilities.resolves_commands {
        resolved
    } else {
        CodeAction { command, ..resolved }
    })
}

pub async fn execute(session: &Arc<Session>, params: ExecuteCommandParams) -> Result<()> {
    let argument = params.arguments.into_iter().next().unwrap_or_default();
    match params.command.as_str() {
        SHOW_MESSAGE => show(session, &argument).await,
        APPLY_ACTION => {
            let resolved = session.state().resolved.take_if(|(ticket, _)| *ticket == argument);
            // The client has made the edit that it resolved, so only the message is left.
            if let Some((_, command)) = resolved {
                follow(session, command).await;
                return Ok(());
            }
            if !session.state().abilities.applies_edits {
                return Err(refusal(say!("cannot-apply")));
            }
            let action = redeem(session, &argument, CodeAction::default()).await?;
            // On a task of its own, so that cancelling this request leaves someone to take the answer.
            tokio::spawn(apply(session.clone(), action));
        }
        unknown => {
            let command = format!("{unknown:?}");
            return Err(Error::invalid_params(say!("unknown-command", command)));
        }
    }
    Ok(())
}

async fn show(session: &Session, message: &Value) {
    session.client.show_message(MessageType::INFO, message.as_str().unwrap_or_default()).await;
}

/// Shows the message that an action's own command would have shown.
async fn follow(session: &Session, command: Option<Command>) {
    let command = command.filter(|command| command.command != COPY_TEXT);
    if let Some(message) = command.and_then(|command| command.arguments?.pop()) {
        show(session, &message).await;
    }
}

async fn apply(session: Arc<Session>, action: CodeAction) {
    let Some(edit) = action.edit else { return follow(&session, action.command).await };
    let cause = match session.client.apply_edit(edit).await {
        Ok(answer) if answer.applied => return follow(&session, action.command).await,
        Ok(answer) => answer.failure_reason,
        Err(error) => Some(error.message.into_owned()),
    };
    let message = say!("not-applied", cause);
    session.client.show_message(MessageType::WARNING, message).await;
}
