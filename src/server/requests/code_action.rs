//! Listing code actions.

use std::ops::Range;
use std::sync::Arc;

use serde_json::json;
use tower_lsp::lsp_types::{
    self as lsp, CodeAction, CodeActionContext, CodeActionDisabled, CodeActionKind,
    CodeActionOrCommand, Command, Diagnostic, NumberOrString,
};

use super::commands::{COPY_TEXT, Ticket, with_change};
use crate::ide::actions::boards::{COPY, PROMOTE_IN_PLACE};
use crate::ide::actions::moves::NUDGE;
use crate::ide::actions::{Choice, Listing, Selection};
use crate::messages::{say, words};
use crate::rules::fixes::{FIX_ALL, REPAIR};
use crate::rules::{Action, Change, Finding, RULES, Rule};
use crate::server::abilities::Abilities;
use crate::server::open_file::FileText;
use crate::server::snapshot::{Snapshot, Work};

const SAVE_FOR_GAME: &str = "sudoku.saveForGame";

struct Menu {
    text: FileText,
    abilities: Arc<Abilities>,
    lines: Range<usize>,
    context: CodeActionContext,
}

pub fn list(
    file: &Snapshot,
    range: lsp::Range,
    context: CodeActionContext,
) -> impl Work<Vec<CodeActionOrCommand>> + use<> {
    let lines = file.buffer.lines_in(range);
    let selection = Selection::to_list(file.analysis, lines.clone());
    let menu = Menu { text: file.text.clone(), abilities: file.abilities.clone(), lines, context };
    let save = menu.save_for_game(&file.saved.findings);
    move |cancelled| {
        let defer_hint = menu.abilities.resolves_edits && menu.abilities.resolves_commands;
        let is_possible = |kind: &str| kind != COPY.kind || menu.abilities.has_command(COPY_TEXT);
        let is_wanted = |kind: &str| menu.wants(kind) && is_possible(kind);
        let listed = selection.list(&menu.text.buffer, is_wanted, defer_hint, cancelled);
        let entries =
            listed.into_iter().filter_map(|(choice, listing)| menu.entry(choice, listing));
        entries.chain(save.map(CodeActionOrCommand::from)).collect()
    }
}

impl Menu {
    fn wants(&self, kind: &str) -> bool {
        let covers = |wanted: &CodeActionKind| {
            kind.strip_prefix(wanted.as_str())
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('.') || rest == kind)
        };
        self.context.only.as_ref().is_none_or(|only| only.is_empty() || only.iter().any(covers))
    }

    /// Those that the client sent along, of the `chosen` rules.
    fn diagnostics(&self, chosen: impl Fn(&Rule) -> bool) -> Option<Vec<Diagnostic>> {
        let code = |rule: &Rule| Some(NumberOrString::String(rule.code.into()));
        let codes: Vec<_> =
            RULES.iter().filter(|rule| chosen(rule)).map(|rule| code(rule)).collect();
        let sent = self.context.diagnostics.iter().filter(|it| codes.contains(&it.code));
        Some(sent.cloned().collect::<Vec<_>>()).filter(|all| !all.is_empty())
    }

    fn entry(&self, choice: Choice, listing: Listing) -> Option<CodeActionOrCommand> {
        let ticket = Ticket::new(&self.text, self.lines.clone(), choice);
        let title = match &listing {
            Listing::Refused(_) if !self.shows_disabled(choice.action) => return None,
            Listing::Refused(_) => words(choice.action),
            Listing::Ready(Change { title, .. }) | Listing::Deferred(title) => words(title),
        };
        let diagnostics = self.diagnostics(|rule| rule.fixes.contains(&choice.action));
        let mut action = CodeAction {
            title,
            kind: Some(choice.kind().into()),
            diagnostics,
            ..Default::default()
        };
        let Abilities { resolves_edits, resolves_commands, .. } = *self.abilities;
        match listing {
            Listing::Refused(reason) => {
                action.disabled = Some(CodeActionDisabled { reason: words(&reason) })
            }
            _ if !self.abilities.action_literals => {
                return Some(ticket.command(action.title).into());
            }
            Listing::Ready(change) => {
                action.is_preferred = (change.is_safe && choice.action != &FIX_ALL).then_some(true);
                action = with_change(action, change, &self.text, &self.abilities);
            }
            _ if resolves_edits
                && (resolves_commands || ![&NUDGE, &REPAIR].contains(&choice.action)) =>
            {
                action.data = Some(json!(ticket))
            }
            _ => action.command = Some(ticket.command(action.title.clone())),
        }
        Some(action.into())
    }

    fn shows_disabled(&self, action: &Action) -> bool {
        let is_asked_for =
            self.context.only.iter().flatten().any(|kind| kind.as_str() == action.kind);
        let is_understood =
            self.abilities.disabled_actions || is_asked_for && self.abilities.commands.is_some();
        // A plain quick fix answers a diagnostic; without one there is nothing to explain.
        is_understood
            && action.kind != "quickfix"
            && (!action.is_for_whole_file() && action != &PROMOTE_IN_PLACE
                || self.context.only.is_some())
    }

    fn save_for_game(&self, on_disk: &[Finding]) -> Option<CodeAction> {
        if !self.abilities.has_command(SAVE_FOR_GAME) || !self.wants("quickfix") {
            return None;
        }
        let title = say!("save-for-game", code = on_disk.first()?.rule.code);
        let diagnostics = self.diagnostics(|rule| on_disk.iter().any(|found| found.rule == rule));
        let arguments = Some(vec![json!(self.text.uri)]);
        Some(CodeAction {
            command: Some(Command::new(title.clone(), SAVE_FOR_GAME.into(), arguments)),
            title,
            kind: Some(CodeActionKind::QUICKFIX),
            is_preferred: diagnostics.is_some().then_some(true),
            diagnostics,
            ..Default::default()
        })
    }
}
