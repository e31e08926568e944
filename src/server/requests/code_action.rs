//! Listing code actions.

use std::ops::Range;
use std::sync::Arc;

use serde_json::json;
use tower_lsp::lsp_types::{
    CodeAction, CodeActionContext, CodeActionDisabled, CodeActionKind, CodeActionOrCommand,
    CodeActionParams, Command, Diagnostic, NumberOrString,
};

use super::commands::{COPY_TEXT, Ticket, with_change};
use crate::ide::actions::boards::{COPY, PROMOTE_IN_PLACE};
use crate::ide::actions::moves::{HINT, NUDGE, RESET};
use crate::ide::actions::{Choice, Listing, SelectedLines};
use crate::messages::{say, words};
use crate::rules::codes::merge_conflict::MERGE;
use crate::rules::fixes::{FIX_ALL, REPAIR};
use crate::rules::{Action, Change, Finding, RULES, Rule};
use crate::server::abilities::Abilities;
use crate::server::history::SAVE_FOR_GAME;
use crate::server::open_file::FileText;
use crate::server::snapshot::{Snapshot, Work};

struct Menu {
    text: FileText,
    abilities: Arc<Abilities>,
    lines: Range<usize>,
    context: CodeActionContext,
}

pub fn list(
    file: &Snapshot,
    CodeActionParams { range, context, .. }: CodeActionParams,
) -> impl Work<Vec<CodeActionOrCommand>> + use<> {
    let lines = file.buffer.lines_in(range);
    let defer_hint = file.abilities.resolves_edits && file.abilities.resolves_commands;
    let selection = match defer_hint || file.abilities.applies_edits {
        true => SelectedLines::to_list(file.analysis, lines.clone()),
        false => SelectedLines::to_list_and_run(file.analysis, lines.clone()),
    };
    let menu = Menu { text: file.text.clone(), abilities: file.abilities.clone(), lines, context };
    let save = menu.save_for_game(&file.saved.findings);
    move |cancelled| {
        let (buffer, abilities) = (&menu.text.buffer, &menu.abilities);
        let is_possible = |kind: &str| kind != COPY.kind || abilities.has_command(COPY_TEXT);
        let is_wanted = |kind: &str| menu.wants(kind) && is_possible(kind);
        let listed = selection.list(buffer, is_wanted, defer_hint, cancelled);
        let entries = listed.into_iter().filter_map(|(choice, listing)| match listing {
            Listing::Deferred(_) if !menu.can_defer(choice.action) => {
                // Work on the whole file is too much for every move of the cursor.
                if choice.action.is_for_whole_file() && menu.context.only.is_none() {
                    return None;
                }
                let outcome = selection.run(buffer, choice, cancelled);
                menu.entry(choice, outcome.map_or_else(Listing::Refused, Listing::Ready))
            }
            // Only a request for its edit tells that Reset was chosen, and that the marks go too.
            Listing::Ready(change) if choice.action == &RESET && menu.has_marks() => {
                menu.entry(choice, Listing::Deferred(change.title))
            }
            listing => menu.entry(choice, listing),
        });
        entries.chain(save).collect()
    }
}

/// Whether a command may follow the action's edit.
fn has_command(action: &Action) -> bool {
    [&HINT, &NUDGE, &REPAIR, &MERGE, &COPY].contains(&action)
}

impl Menu {
    fn can_resolve(&self, action: &Action) -> bool {
        let Abilities { resolves_edits, resolves_commands, .. } = *self.abilities;
        resolves_edits && (resolves_commands || !has_command(action))
    }

    fn has_marks(&self) -> bool {
        self.abilities.commands.is_some() && self.can_defer(&RESET)
    }

    fn can_defer(&self, action: &Action) -> bool {
        self.can_resolve(action) || self.abilities.applies_edits && action != &COPY
    }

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
        match listing {
            Listing::Refused(reason) => {
                action.disabled = Some(CodeActionDisabled { reason: words(&reason) })
            }
            Listing::Ready(change)
                if change.edits.is_empty() && !self.abilities.action_literals =>
            {
                return with_change(action, change, &self.text, &self.abilities)
                    .command
                    .map(Into::into);
            }
            _ if !self.abilities.action_literals => {
                return self.abilities.applies_edits.then(|| ticket.command(action.title).into());
            }
            Listing::Ready(change) => {
                action.is_preferred =
                    self.preferred_if(change.is_safe && choice.action != &FIX_ALL);
                action = with_change(action, change, &self.text, &self.abilities);
            }
            _ if self.can_resolve(choice.action) => {
                action.data = Some(json!(ticket));
                // Helix says that it takes a command from `resolve`, but runs only the one sent here.
                if has_command(choice.action) && self.abilities.applies_edits {
                    action.command = Some(ticket.command(action.title.clone()));
                }
            }
            _ => action.command = Some(ticket.command(action.title.clone())),
        }
        Some(action.into())
    }

    fn preferred_if(&self, is_preferred: bool) -> Option<bool> {
        (is_preferred && self.abilities.preferred_actions).then_some(true)
    }

    fn shows_disabled(&self, action: &Action) -> bool {
        let is_asked_for =
            self.context.only.iter().flatten().any(|kind| kind.as_str() == action.kind);
        let is_understood =
            self.abilities.disabled_actions || is_asked_for && self.abilities.commands.is_some();
        // A plain quick fix answers a diagnostic; without one there is nothing to explain.
        is_understood
            && self.abilities.action_literals
            && action.kind != "quickfix"
            && (!action.is_for_whole_file() && action != &PROMOTE_IN_PLACE
                || self.context.only.is_some())
    }

    fn save_for_game(&self, on_disk: &[Finding]) -> Option<CodeActionOrCommand> {
        if !self.abilities.has_command(SAVE_FOR_GAME) || !self.wants("quickfix") {
            return None;
        }
        let title = say!("save-for-game", code = on_disk.first()?.rule.code);
        let diagnostics = self.diagnostics(|rule| on_disk.iter().any(|found| found.rule == rule));
        let arguments = Some(vec![json!(self.text.uri)]);
        let command = Command::new(title.clone(), SAVE_FOR_GAME.into(), arguments);
        if !self.abilities.action_literals {
            return Some(command.into());
        }
        let action = CodeAction {
            command: Some(command),
            title,
            kind: Some(CodeActionKind::QUICKFIX),
            is_preferred: self.preferred_if(diagnostics.is_some()),
            diagnostics,
            ..Default::default()
        };
        Some(action.into())
    }
}
