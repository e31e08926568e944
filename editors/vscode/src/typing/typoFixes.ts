// VS Code shrinks a typo's fix to one character in Pattern and one in State. The typing aid would take that for a
// typed given, and put it on a new board without the entries. So the fix is applied by a command, as plain text.

import * as vscode from "vscode";

export const FIX_TYPO = "sudoku.fixTypo";

const TYPO_CODES: unknown[] = ["given-conflict", "no-solution", "multiple-solutions"];

type Action = vscode.Command | vscode.CodeAction;

export interface TypoFix {
  document: vscode.TextDocument;
  version: number;
  edit: vscode.WorkspaceEdit;
}

/** `version` is the document's when the action was asked for. */
export function bypassingTypingAid(action: Action, document: vscode.TextDocument, version: number): Action {
  if (!(action instanceof vscode.CodeAction) || !action.edit || action.command) return action;
  if (!action.diagnostics?.some(({ code }) => TYPO_CODES.includes(typeof code === "object" ? code.value : code))) return action;
  const fix: TypoFix = { document, version, edit: action.edit };
  action.command = { command: FIX_TYPO, title: action.title, arguments: [fix] };
  action.edit = undefined;
  return action;
}
