import * as vscode from "vscode";
import { applyEdit, LANGUAGE } from "./documents";

/** `files.eol` covers a file that is born as sudoku, but not an untitled one that is given the language later. */
export function startNewFilesWithCrlf(): vscode.Disposable {
  vscode.workspace.textDocuments.forEach(useCrlfIfUntitled);
  // A change of language also counts as opening.
  return vscode.workspace.onDidOpenTextDocument(useCrlfIfUntitled);
}

function useCrlfIfUntitled(document: vscode.TextDocument): void {
  if (document.languageId !== LANGUAGE || !document.isUntitled || document.eol === vscode.EndOfLine.CRLF) return;
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, [vscode.TextEdit.setEndOfLine(vscode.EndOfLine.CRLF)]);
  void applyEdit(document, edit);
}
