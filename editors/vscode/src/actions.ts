import * as vscode from "vscode";
import {
  type CodeAction,
  CodeActionRequest,
  CodeActionResolveRequest,
  CodeActionTriggerKind,
  Command,
  type LanguageClient,
} from "vscode-languageclient/node";
import { activeSudokuEditor, applyEdit } from "./documents";
import { t } from "./language";
import type { Server } from "./server";

/** A code action of the server that is also in the command palette. */
export interface BoardAction {
  command: string;
  kind: string;
  whenAbsent: () => string;
}

export const BOARD_ACTIONS: BoardAction[] = [
  { command: "sudoku.solve", kind: "refactor.rewrite.solve", whenAbsent: () => t("There is no board to solve here.") },
  { command: "sudoku.hint", kind: "refactor.rewrite.hint", whenAbsent: () => t("There is no board to give a hint for here.") },
  { command: "sudoku.nudge", kind: "refactor.nudge", whenAbsent: () => t("There is no board to give a nudge for here.") },
  { command: "sudoku.renormalize", kind: "quickfix.renormalize", whenAbsent: () => t("There is nothing to renormalize here.") },
  { command: "sudoku.copyPuzzle", kind: "refactor.copy", whenAbsent: () => t("There is no board to copy here.") },
];

/** Applies the action to the selection, or says why it cannot. */
export async function applyAction(server: Server, { kind, whenAbsent }: BoardAction): Promise<void> {
  const { document, selection } = activeSudokuEditor();
  const { version } = document;
  const client = await server.runningClient();
  const action = await requestAction(client, document, selection, kind);
  if (!action || action.disabled) {
    void vscode.window.showInformationMessage(action?.disabled?.reason ?? whenAbsent());
    return;
  }

  await applyEditOf(client, action, document, version);
  // The lightbulb shows the title, with what the action drops or assumes, before it is chosen. The palette does not.
  if (action.command) {
    await vscode.commands.executeCommand(action.command.command, ...((action.command.arguments ?? []) as unknown[]));
  } else {
    void vscode.window.showInformationMessage(t("Done: {0}", action.title));
  }
}

/** `version` is the document's when the action was asked for. */
async function applyEditOf(client: LanguageClient, action: CodeAction, document: vscode.TextDocument, version: number): Promise<void> {
  const edit = await client.protocol2CodeConverter.asWorkspaceEdit(action.edit);
  if (document.version !== version) throw new Error(t("The file changed meanwhile, so nothing was done. Try again."));
  if (edit && !(await applyEdit(document, edit))) throw new Error(t('VS Code could not apply "{0}".', action.title));
}

async function requestAction(
  client: LanguageClient,
  document: vscode.TextDocument,
  range: vscode.Range,
  kind: string,
): Promise<CodeAction | undefined> {
  const offered = await client.sendRequest(CodeActionRequest.type, {
    textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
    range: client.code2ProtocolConverter.asRange(range),
    context: { diagnostics: [], only: [kind], triggerKind: CodeActionTriggerKind.Invoked },
  });
  const action = offered?.find((each): each is CodeAction => !Command.is(each) && each.kind === kind);
  const needsResolving = action && !action.disabled && !action.edit && action.data !== undefined;
  return needsResolving ? client.sendRequest(CodeActionResolveRequest.type, action) : action;
}
