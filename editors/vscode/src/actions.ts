import * as vscode from "vscode";
import { type CodeAction, CodeActionResolveRequest, CodeActionTriggerKind } from "vscode-languageclient/node";
import { activeSudokuEditor, applyEdit } from "./documents";
import { t } from "./language";
import { tell } from "./notifications";
import type { Server } from "./server";

/** The server's code actions that are also in the command palette. */
export const BOARD_ACTIONS = [
  { command: "sudoku.solve", kind: "refactor.rewrite.solve" },
  { command: "sudoku.hint", kind: "refactor.rewrite.hint" },
  { command: "sudoku.nudge", kind: "refactor.nudge" },
  { command: "sudoku.renormalize", kind: "quickfix.renormalize" },
  { command: "sudoku.copyPuzzle", kind: "refactor.copy" },
];

/** Applies the action to the selection, or says why it cannot. */
export async function applyAction(server: Server, { kind }: { kind: string }): Promise<void> {
  const { document, selection } = activeSudokuEditor();
  const { version } = document;
  const client = await server.runningClient();
  const offered = await server.request<CodeAction[] | null>("textDocument/codeAction", document.uri, {
    range: client.code2ProtocolConverter.asRange(selection),
    context: { diagnostics: [], only: [kind], triggerKind: CodeActionTriggerKind.Invoked },
  });
  const listed = offered?.find((each) => each.kind === kind);
  if (!listed || listed.disabled) return void tell({ text: listed?.disabled?.reason ?? t("no-board-here") });

  const action = !listed.edit && listed.data !== undefined ? await client.sendRequest(CodeActionResolveRequest.type, listed) : listed;
  if (action.disabled) return void tell({ text: action.disabled.reason });
  const edit = await client.protocol2CodeConverter.asWorkspaceEdit(action.edit);
  if (document.version !== version || (edit && !(await applyEdit(document, edit)))) throw new Error(t("text-changed"));
  // The lightbulb shows the title, with what the action drops or assumes, before it is chosen. The palette does not.
  if (action.command) await vscode.commands.executeCommand(action.command.command, ...((action.command.arguments ?? []) as unknown[]));
  else void tell({ text: t("done", { action: action.title }) });
}
