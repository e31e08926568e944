//! Listing code actions, resolving them, and the server commands that go with them.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{
    CodeAction, CodeActionContext, CodeActionDisabled, CodeActionKind, CodeActionOrCommand,
    CodeActionParams, Command, Diagnostic, ExecuteCommandParams, MessageType, NumberOrString, Url,
};

use super::refusal;
use crate::ide::actions::{Change, Listing, Selection, Verb};
use crate::rules::Code;
use crate::server::capabilities::Abilities;
use crate::server::session::{Session, Snapshot, in_background};

pub const SHOW_MESSAGE: &str = "sudoku.showMessage";
pub const APPLY_ACTION: &str = "sudoku.applyAction";
const COPY_TEXT: &str = "sudoku.copyText";
const SAVE_FOR_GAME: &str = "sudoku.saveForGame";

/// An action whose edit is worked out later.
#[derive(Serialize, Deserialize)]
pub struct Ticket {
    uri: Url,
    revision: u64,
    lines: Range<usize>,
    verb: Verb,
}

impl Ticket {
    pub fn new(snapshot: &Snapshot, lines: Range<usize>, verb: Verb) -> Ticket {
        Ticket { uri: snapshot.uri.clone(), revision: snapshot.revision, lines, verb }
    }

    pub fn command(&self, title: &str) -> Command {
        Command::new(title.into(), APPLY_ACTION.into(), Some(vec![json!(self)]))
    }
}

struct Menu {
    snapshot: Snapshot,
    abilities: Arc<Abilities>,
    lines: Range<usize>,
    context: CodeActionContext,
}

pub async fn list(
    session: &Session,
    params: CodeActionParams,
) -> Result<Option<Vec<CodeActionOrCommand>>> {
    let found = session.read(&params.text_document.uri, |file, state| {
        let lines = file.snapshot.buffer.lines_in(params.range);
        let selection = Selection::to_list(&file.document, lines.clone());
        let menu = Menu {
            snapshot: file.snapshot.clone(),
            abilities: state.abilities.clone(),
            lines,
            context: params.context,
        };
        (
            menu,
            selection,
            file.saved.diagnostics.iter().map(|diagnostic| diagnostic.code).collect::<Vec<_>>(),
        )
    });
    let Some((menu, selection, faults_on_disk)) = found else { return Ok(None) };
    in_background(move |cancelled| {
        let defer_hint = menu.abilities.resolves_edits && menu.abilities.resolves_commands;
        let is_possible =
            |kind: &str| kind != Verb::Copy.kind() || menu.abilities.has_command(COPY_TEXT);
        let listed = selection.list(
            &menu.snapshot.buffer,
            |kind| menu.wants(kind) && is_possible(kind),
            defer_hint,
            cancelled,
        );
        let mut actions: Vec<_> =
            listed.into_iter().filter_map(|(verb, listing)| menu.entry(verb, listing)).collect();
        actions.extend(menu.save_for_game(&faults_on_disk).map(CodeActionOrCommand::from));
        Some(actions)
    })
    .await
}

impl Menu {
    fn wants(&self, kind: &str) -> bool {
        let covers = |wanted: &CodeActionKind| {
            kind.strip_prefix(wanted.as_str())
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('.') || rest == kind)
        };
        self.context.only.as_ref().is_none_or(|only| only.is_empty() || only.iter().any(covers))
    }

    fn diagnostics(&self, codes: &[Code]) -> Option<Vec<Diagnostic>> {
        let has_code = |diagnostic: &&Diagnostic| matches!(&diagnostic.code, Some(NumberOrString::String(name)) if codes.iter().any(|code| code.name() == name));
        Some(self.context.diagnostics.iter().filter(has_code).cloned().collect::<Vec<_>>())
            .filter(|all| !all.is_empty())
    }

    fn entry(&self, verb: Verb, listing: Listing) -> Option<CodeActionOrCommand> {
        let ticket = Ticket::new(&self.snapshot, self.lines.clone(), verb);
        let action = CodeAction {
            kind: Some(verb.kind().into()),
            diagnostics: self.diagnostics(verb.cures()),
            ..Default::default()
        };
        let action = match listing {
            Listing::Refused(reason) => {
                let disabled = self
                    .shows_disabled(verb)
                    .then(|| CodeActionDisabled { reason: reason.into() })?;
                CodeAction { title: verb.name().into(), disabled: Some(disabled), ..action }
            }
            Listing::Ready(Change { title, .. }) | Listing::Deferred(title)
                if !self.abilities.action_literals =>
            {
                return Some(ticket.command(&title).into());
            }
            Listing::Ready(change) => {
                let is_preferred = (change.is_safe && verb != Verb::FixAll).then_some(true);
                let action = CodeAction { title: change.title.clone(), is_preferred, ..action };
                with_change(action, change, &self.snapshot, &self.abilities)
            }
            Listing::Deferred(title)
                if self.abilities.resolves_edits
                    && (self.abilities.resolves_commands || verb != Verb::Nudge) =>
            {
                CodeAction { title, data: Some(json!(ticket)), ..action }
            }
            Listing::Deferred(title) => {
                CodeAction { command: Some(ticket.command(&title)), title, ..action }
            }
        };
        Some(action.into())
    }

    fn shows_disabled(&self, verb: Verb) -> bool {
        let is_asked_for =
            self.context.only.iter().flatten().any(|kind| kind.as_str() == verb.kind());
        let is_understood =
            self.abilities.disabled_actions || is_asked_for && self.abilities.commands.is_some();
        // A plain quick fix answers a diagnostic; without one there is nothing to explain.
        is_understood
            && verb.kind() != "quickfix"
            && (!matches!(verb, Verb::FixAll | Verb::PromoteInPlace) || self.context.only.is_some())
    }

    fn save_for_game(&self, faults: &[Code]) -> Option<CodeAction> {
        let title = match faults
            .first()
            .filter(|_| self.abilities.has_command(SAVE_FOR_GAME) && self.wants("quickfix"))?
        {
            Code::Encoding => "Save as plain text with CRLF line ends",
            Code::ByteOrderMark => "Save without the byte order mark, with CRLF line ends",
            _ => "Save with CRLF line ends",
        };
        let diagnostics = self.diagnostics(faults);
        Some(CodeAction {
            title: title.into(),
            kind: Some(CodeActionKind::QUICKFIX),
            is_preferred: diagnostics.is_some().then_some(true),
            diagnostics,
            command: Some(Command::new(
                title.into(),
                SAVE_FOR_GAME.into(),
                Some(vec![json!(self.snapshot.uri)]),
            )),
            ..Default::default()
        })
    }
}

fn with_change(
    action: CodeAction,
    change: Change,
    snapshot: &Snapshot,
    abilities: &Abilities,
) -> CodeAction {
    let command = |name: &str, text: String| {
        Command::new(change.title.clone(), name.into(), Some(vec![json!(text)]))
    };
    let copy = change.copied.map(|text| command(COPY_TEXT, text));
    CodeAction {
        edit: (!change.edits.is_empty()).then(|| snapshot.workspace_edit(&change.edits, abilities)),
        command: copy.or(change.message.map(|message| command(SHOW_MESSAGE, message))),
        ..action
    }
}

/// Fails if the text has changed since the action was listed: its lines may now be other boards.
async fn redeem(session: &Session, ticket: Value, action: CodeAction) -> Result<CodeAction> {
    let ticket: Ticket =
        serde_json::from_value(ticket).map_err(|error| Error::invalid_params(error.to_string()))?;
    let changed = || Error {
        message: "The file has changed since this action was offered.".into(),
        ..Error::content_modified()
    };
    let is_current =
        || session.read(&ticket.uri, |file, _| file.snapshot.revision) == Some(ticket.revision);
    let found = session.read(&ticket.uri, |file, state| {
        (
            file.snapshot.clone(),
            state.abilities.clone(),
            Selection::to_run(&file.document, ticket.lines.clone(), ticket.verb),
        )
    });
    let (snapshot, abilities, selection) = found.filter(|_| is_current()).ok_or_else(changed)?;
    let resolved = in_background(move |cancelled| {
        let change = match selection.run(&snapshot.buffer, ticket.verb, cancelled) {
            // Editors run it on every save, where finding nothing to mend is no failure.
            Err(_) if ticket.verb == Verb::FixAll => {
                return Ok(CodeAction {
                    edit: Some(snapshot.workspace_edit(&[], &abilities)),
                    ..action
                });
            }
            outcome => outcome.map_err(refusal)?,
        };
        Ok(with_change(action, change, &snapshot, &abilities))
    });
    resolved.await?.and_then(|action| if is_current() { Ok(action) } else { Err(changed()) })
}

pub async fn resolve(session: &Session, action: CodeAction) -> Result<CodeAction> {
    match action.data.clone() {
        Some(ticket) => redeem(session, ticket, action).await,
        None => Ok(action),
    }
}

pub async fn execute(session: &Arc<Session>, params: ExecuteCommandParams) -> Result<()> {
    let argument = params.arguments.into_iter().next().unwrap_or_default();
    match params.command.as_str() {
        SHOW_MESSAGE => show(session, &argument).await,
        APPLY_ACTION => {
            let action = redeem(session, argument, CodeAction::default()).await?;
            // On a task of its own, so that cancelling this request leaves someone to take the answer.
            tokio::spawn(apply(session.clone(), action));
        }
        unknown => return Err(Error::invalid_params(format!("unknown command {unknown:?}"))),
    }
    Ok(())
}

async fn show(session: &Session, message: &Value) {
    session.client.show_message(MessageType::INFO, message.as_str().unwrap_or_default()).await;
}

async fn apply(session: Arc<Session>, action: CodeAction) {
    let is_applied = match action.edit {
        Some(edit) => session.client.apply_edit(edit).await.is_ok_and(|answer| answer.applied),
        None => true,
    };
    if is_applied {
        for message in action.command.and_then(|command| command.arguments).unwrap_or_default() {
            show(&session, &message).await;
        }
    }
}
